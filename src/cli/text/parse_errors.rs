//! English text for the parser's errors and ambiguities.

use crate::engine::{
    Color, Game,
    diagram::{Diagram, DiagramError},
};
use crate::formats::parser::{Ambiguity, MoveError, ParseError, SIZE_LIMIT};

pub fn parse_error(error: &ParseError) -> String {
    use ParseError::*;
    match error {
        TooLarge => format!("it is over the limit of {} MB", SIZE_LIMIT / 1_000_000),
        NoGame => "it holds no moves and no board".into(),
        NoGameColumn => {
            "it holds no moves and no board: its table has no column of them, such as `moves`"
                .into()
        }
        NoMoves => "it has no moves (the empty board is `start`)".into(),
        FieldCount(row, header) => {
            format!("the row's fields do not match the header's: it has {row}, not {header}")
        }
        InvalidJson => "the JSON is cut short or malformed".into(),
        OtherGame => "it is not a game of four in a row on 7 columns and 6 rows".into(),
        InconsistentEpisode => "the episode's actions do not lead to its last board".into(),
        MixedCounting => {
            "the columns fit neither way of counting: there is both a 0 and a 7".into()
        }
        Move { legal, cause } => {
            format!("move {}: {}", legal.moves().len() + 1, move_error(*legal, cause))
        }
        Misnumbered(number) => format!("the moves are numbered out of order, at {number}"),
        RowCount(rows) => format!("a board has 6 rows of 7 cells, and this has {rows} such rows"),
        CellCount(cells) => format!("a board has 42 cells, and this has {cells}"),
        TooManyColors => "the board has more than two kinds of disc".into(),
        NotACell(text) => format!("{text:?} is neither a disc nor an empty cell"),
        AmbiguousOrientation => {
            "the board fits more than one orientation (name its cells a1 to g6 in a header, or draw it in six rows)".into()
        }
        RoundedBySpreadsheet => {
            "a spreadsheet took the moves for a number and rounded it, so the last ones are lost (use the original file, or load that column as text)".into()
        }
        TooManyPlayers(names) => {
            format!("the game has more than two players, so a name may be misspelled: {names}")
        }
        ImpossibleBoard(diagram, cause) => board_error(*diagram, *cause),
    }
}

/// Describes an ambiguity, as a phrase to follow a subject such as "line 3".
pub fn ambiguity_note(ambiguity: Ambiguity) -> String {
    match ambiguity {
        Ambiguity::Counting(game) => format!(
            "has no 0 and no 7, so its columns were counted from 1. With --from-zero it is {game}"
        ),
        Ambiguity::FirstPlayer { symbol, game } => format!(
            "has a board that either side could have begun. With --began {symbol} it is {game}"
        ),
        Ambiguity::Orientation(game) => format!(
            "has a board that fits more than one orientation. The usual one was taken, and in another it is {}",
            game.to_notation()
        ),
        Ambiguity::LegendMismatch => {
            "has a board whose legend does not fit its discs. The discs were believed".into()
        }
    }
}

fn board_error(diagram: Diagram, error: DiagramError) -> String {
    let cells: Vec<_> =
        diagram.offending_cells(error).iter().map(|cell| cell.to_string()).collect();
    let counts = |more: Color| {
        format!("one side has {} discs and the other {}", diagram.count(more), diagram.count(!more))
    };
    let cause = match error {
        DiagramError::Floating(_) => return format!("{} has nothing under it", cells[0]),
        DiagramError::TooMany(color) => counts(color),
        DiagramError::DidNotBegin(color) => counts(!color),
        DiagramError::BothWon(_) => "both sides have four in a row".into(),
        DiagramError::PlayedOn(..) => "play went on after four in a row".into(),
        DiagramError::NoOrder(_) => format!("no order of turns gets to {}", cells.join(", ")),
    };
    format!("no game reaches this board: {cause}")
}

/// Describes an invalid move. `legal` is the game up to that move.
fn move_error(mut legal: Game, error: &MoveError) -> String {
    match error {
        MoveError::NoSuchColumn(text) => format!("no such column: {text}"),
        MoveError::StrayChar(character) => format!("stray character {character:?}"),
        MoveError::OutOfTurn => "the same colour moves twice".into(),
        MoveError::Unplayable(column) => match legal.play(*column) {
            Ok(cell) => format!("the disc would land on {cell}"),
            Err(illegal) => illegal.to_string(),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::parser;

    #[test]
    fn each_parse_error_has_a_message_that_names_its_cause() {
        let board = |bottom: &str| ".......\n".repeat(6 - bottom.lines().count()) + bottom;
        for (text, message) in [
            ("4 0 7", "the columns fit neither way of counting"),
            ("12121212", "move 8: the game was already won"),
            ("1. 4 4 2. 5 3 4. 6 6", "the moves are numbered out of order, at 4"),
            ("1. d1 d2 hmm 2. e1", "move 3: stray character 'h'"),
            ("0 0 0 2 2 2 0\n0 1 2 1 1 1 0", "a board has 6 rows of 7 cells, and this has 2"),
            (&"0 0 0 0 1 2\n".repeat(7), "a board has 6 rows of 7 cells"),
            ("4483", "move 3: no such column: 8"),
            ("4 4 10 3", "move 3: no such column: 10"),
            ("44x3", "move 3: stray character 'x'"),
            ("4444444", "move 7: column 4 is full"),
            ("d1 d3", "move 2: the disc would land on d2"),
            ("D_Red, D_Yellow, E_Yellow", "move 3: the same colour moves twice"),
            (&board("..o....\n...x..."), "c2 has nothing under it"),
            (&board("...x...\n...x...\n...o..."), "no game reaches this board"),
            (&board("x.....o\nx.....o\nx.....o\nx.....o"), "no game reaches this board"),
            (&board("xxx.o.."), "no game reaches this board: one side has 3 discs and the other 1"),
            (&board("xory..."), "the board has more than two kinds of disc"),
            (".......\n...x...", "a board has 6 rows of 7 cells, and this has 2"),
            (
                &format!("{{\"board\": [{}1]}}", "0, ".repeat(40)),
                "a board has 42 cells, and this has 41",
            ),
            (&"\0".repeat(84), "it holds no moves and no board"),
            ("Hello there\n", "it holds no moves and no board"),
            (&"4".repeat(SIZE_LIMIT + 1), "it is over the limit of 1 MB"),
        ] {
            let read = parser::check_size(text.len())
                .and_then(|()| parser::parse(text, Default::default(), &|_| ()));
            let actual =
                parse_error(&read.and_then(|mut entries| entries.remove(0).game).unwrap_err());
            assert!(actual.starts_with(message), "{text}: {actual}");
        }
    }
}
