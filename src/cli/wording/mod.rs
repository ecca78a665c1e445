//! The engine's and the reader's facts in the command line's English. Scripts read it, so it stays as released.

mod pictures;

pub use pictures::{explanation, idea, moment};

use crate::{
    engine::{
        Color, Forecast, Game, Outcome, Score,
        coach::{
            grade::Grade,
            judgement::Judgement,
            reason::{Reason, moves_to_win},
            summary::{Accuracy, Verdict},
        },
        diagram::{Diagram, Flaw},
    },
    reading::{Doubt, Fault, Problem, SIZE_LIMIT},
};

fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

pub fn forecast(forecast: Forecast) -> String {
    match forecast {
        Forecast::Draw => "a draw".into(),
        Forecast::Win { winner, moves: 0 } => format!("{winner} has won"),
        Forecast::Win { winner, moves: count } => format!("{winner} wins in {}", moves(count)),
    }
}

pub fn reason(it: &Judgement) -> Option<String> {
    let (mover, other) = (it.mover(), !it.mover());
    let spell = |from: Game, line: Game| {
        format!(
            "a win in {}: {}",
            moves(moves_to_win(from, line)),
            line.spelt_from(from.moves().len())
        )
    };
    Some(match it.reason? {
        Reason::MissedWin { cell } => format!("{mover} missed a win on {cell}."),
        Reason::LeftWinOpen { cell } => {
            format!("{mover} left {cell} open, where {other} can win at once.")
        }
        Reason::PlayedUnder { cell } => {
            format!("{mover} played under {cell}, where {other} can now win.")
        }
        Reason::AllowedDoubleThreat { reply, cells: [first, second] } => format!(
            "{mover} allowed a double threat: {other} plays column {reply}, and threatens both {first} and {second}."
        ),
        Reason::ForcedLoss { line } => format!("{other} can now force {}.", spell(it.after, line)),
        Reason::MissedForcedWin { line } => {
            format!("{mover} could have forced {}.", spell(it.before, line))
        }
    })
}

pub fn advice(it: &Judgement) -> String {
    let mut columns: Vec<_> = it.scores.best_columns().map(|column| column.to_string()).collect();
    let last = columns.pop().unwrap_or_default();
    if columns.is_empty() {
        format!("Best for {} was column {last}.", it.mover())
    } else {
        format!("Best for {} were columns {} and {last}.", it.mover(), columns.join(", "))
    }
}

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Turned { by, is_finished, easier } => {
            let (number, mover, column) = (by.number(), by.mover(), by.column);
            let when = if is_finished {
                format!("Move {number} decided the game")
            } else {
                format!("The outcome last changed at move {number}")
            };
            let from = if by.best_score > Score::DRAW { "a win" } else { "a draw" };
            let to = if by.grade == Grade::Mistake { "a draw" } else { "a loss" };
            let lesson = match easier {
                _ if !by.is_deep() => String::new(),
                Some(number) => format!(" That was hard to see, so start with move {number}."),
                None => " That was hard to see.".into(),
            };
            format!("{when}: {mover}’s column {column} turned {from} into {to}.{lesson}")
        }
        Verdict::Unchanged(Outcome::Win(winner)) => {
            format!("No move changed the outcome: {winner} stood to win throughout.")
        }
        Verdict::Unchanged(Outcome::Draw) => {
            "No move changed the outcome: it was drawn throughout.".into()
        }
        Verdict::NoMoves => "There are no moves to review.".into(),
    }
}

pub fn accuracy(accuracy @ Accuracy { kept, counted }: Accuracy) -> String {
    match accuracy.percent() {
        Some(percent) => format!("kept the outcome in {percent}% of moves ({kept} of {counted})"),
        None => "never had a win or a draw to keep".into(),
    }
}

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::TooLarge => format!("it is over the limit of {} MB", SIZE_LIMIT / 1_000_000),
        Problem::NoGame => "it holds no moves and no board".into(),
        Problem::NoColumn => {
            "it holds no moves and no board: its table has no column of them, such as `moves`"
                .into()
        }
        Problem::NoMoves => "it has no moves (the empty board is `start`)".into(),
        Problem::Fields(row, header) => {
            format!("the row's fields do not match the header's: it has {row}, not {header}")
        }
        Problem::BrokenData => "the JSON is cut short or malformed".into(),
        Problem::OtherGame => "it is not a game of four in a row on 7 columns and 6 rows".into(),
        Problem::Inconsistent => "the episode's actions do not lead to its last board".into(),
        Problem::MixedCounting => {
            "the columns fit neither way of counting: there is both a 0 and a 7".into()
        }
        Problem::Move { legal, fault: cause } => {
            format!("move {}: {}", legal.moves().len() + 1, fault(cause))
        }
        Problem::Misnumbered(number) => format!("the moves are numbered out of order, at {number}"),
        Problem::Rows(rows) => {
            format!("a board has 6 rows of 7 cells, and this has {rows} such rows")
        }
        Problem::Cells(cells) => format!("a board has 42 cells, and this has {cells}"),
        Problem::Colors => "the board has more than two kinds of disc".into(),
        Problem::Impossible(diagram, cause) => flaw(*diagram, *cause),
    }
}

/// It follows "line 3".
pub fn doubt(doubt: Doubt) -> String {
    match doubt {
        Doubt::Counting(game) => format!(
            "has no 0 and no 7, so its columns were counted from 1. With --from-zero it is {game}"
        ),
        Doubt::Starter { symbol, game } => {
            format!(
                "has a board that either side could have begun. With --began {symbol} it is {game}"
            )
        }
        Doubt::Legend => {
            "has a board whose legend does not fit its discs. The discs were believed".into()
        }
    }
}

fn flaw(diagram: Diagram, flaw: Flaw) -> String {
    let cells: Vec<_> = diagram.blamed(flaw).iter().map(|cell| cell.to_string()).collect();
    let counts = |more: Color| {
        format!("one side has {} discs and the other {}", diagram.count(more), diagram.count(!more))
    };
    let cause = match flaw {
        Flaw::Floating(_) => return format!("{} has nothing under it", cells[0]),
        Flaw::TooMany(color) => counts(color),
        Flaw::DidNotBegin(color) => counts(!color),
        Flaw::BothWon(_) => "both sides have four in a row".into(),
        Flaw::PlayedOn(..) => "play went on after four in a row".into(),
        Flaw::NoOrder(_) => format!("no order of turns gets to {}", cells.join(", ")),
    };
    format!("no game reaches this board: {cause}")
}

fn fault(fault: &Fault) -> String {
    match fault {
        Fault::NoSuchColumn(written) => format!("no such column: {written}"),
        Fault::Stray(character) => format!("stray character {character:?}"),
        Fault::LandsOn(cell) => format!("the disc would land on {cell}"),
        Fault::OutOfTurn => "the same colour moves twice".into(),
        Fault::Illegal(illegal) => illegal.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Book, Solver},
        reading,
    };

    fn review(moves: &str, from: usize) -> Vec<Judgement> {
        let mut solver = Solver::new(16 << 20).unwrap().with_book(Book::built_in());
        solver.review(moves.parse().unwrap(), from)
    }

    #[test]
    fn each_kind_of_error_is_put_in_words() {
        for (moves, sentence) in [
            ("4455661", "Red missed a win on c1."),
            ("121217", "Yellow left a4 open, where Red can win at once."),
            ("334475752", "Red played under b2, where Yellow can now win."),
            (
                "4455",
                "Yellow allowed a double threat: Red plays column 3, and threatens both b1 and f1.",
            ),
            ("1", "Yellow can now force a win in 20 moves: 4 "),
            ("3", "Red could have forced a win in 21 moves: 4 "),
        ] {
            let said = reason(&review(moves, moves.len() - 1)[0]).unwrap();
            assert!(said.starts_with(sentence), "{said}");
        }
        assert_eq!(reason(&review("1144554", 6)[0]), None);
        assert_eq!(advice(&review("1", 0)[0]), "Best for Red was column 4.");
    }

    #[test]
    fn a_review_is_summed_up() {
        for (moves, part) in [
            ("1212121", "Move 6 decided the game: Yellow’s column 2 turned"),
            ("121212", "The outcome last changed at move 6: "),
            ("14142424", "That was hard to see, so start with move 7."),
            ("44", "No move changed the outcome: Red stood to win throughout."),
        ] {
            let said = verdict(Verdict::of(&review(moves, 0)));
            assert!(said.contains(part), "{said}");
        }
        assert_eq!(accuracy(Accuracy { kept: 0, counted: 0 }), "never had a win or a draw to keep");
        assert_eq!(
            accuracy(Accuracy { kept: 2, counted: 3 }),
            "kept the outcome in 67% of moves (2 of 3)"
        );
    }

    #[test]
    fn each_fault_is_named() {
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
            let read = reading::check_size(text.len())
                .and_then(|()| reading::read(text, Default::default(), &|_| ()));
            let said = problem(&read.and_then(|mut entries| entries.remove(0).game).unwrap_err());
            assert!(said.starts_with(message), "{text}: {said}");
        }
    }
}
