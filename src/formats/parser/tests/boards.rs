//! Tests for boards: the ways of drawing them, legends, and malformed boards.

use proptest::prelude::*;

use super::{any_game, first_error, parse_all, parsed_moves, saved_variants};
use crate::engine::{
    Cell, Color, Column, Game, Palette,
    diagram::Diagram,
    strategies::{seeded_config, unfinished_game},
};
use crate::formats::parser::{Ambiguity, Notation, ParseError, ParseOptions, parse};

/// The final board of `game` in many notations.
fn board_notations(game: Game) -> Vec<String> {
    let symbol = |symbols: [&'static str; 3], cell| {
        game.board().get(cell).map_or(symbols[0], |color| symbols[1 + color as usize])
    };
    let rows = |symbols, separator: &str, line: &dyn Fn(u8, String) -> String| {
        let row = |row| {
            line(
                row,
                Column::ALL
                    .map(|column| symbol(symbols, Cell::new(column, row).unwrap()))
                    .join(separator),
            )
        };
        (1..=Cell::ROWS).rev().map(row).collect::<Vec<_>>()
    };
    let bare = |symbols, separator| rows(symbols, separator, &|_, cells| cells).join("\n");
    let numbers = ["0", "1", "2"];
    vec![
        bare([".", "x", "o"], ""),
        rows([".", "x", "o"], "", &|_, cells| format!("# {cells}")).join("\n"),
        rows([".", "x", "o"], " ", &|_, cells| format!("// {cells}")).join("\n"),
        rows([".", "x", "o"], " ", &|row, cells| format!("12:00:0{row} INFO {cells}")).join("\n"),
        rows([".", "x", "o"], "", &|row, cells| format!("    \"{cells}\",  // row {row}"))
            .join("\n"),
        bare([".", "x", "o"], " ") + "  a good one\n0 1 2 3 4 5 6",
        format!("Visits: 3 5 21 44 12 6 1\n{}\n-2 -1 0 1 0 -1 -2", bare([".", "x", "o"], " ")),
        format!("1 1 1 7 7 7 7\n{}", bare([".", "x", "o"], " ")),
        rows([" ", "R", "G"], "|", &|_, cells| format!("|{cells}|")).join("\n"),
        bare([".", "X", "Z"], " "),
        bare([".", "\x1b[31mX\x1b[0m", "\x1b[1;34mO\x1b[0m"], " "),
        bare(["·", "\x1b[91m●\x1b[0m", "\x1b[93m●\x1b[0m"], " "),
        bare(["\x1b[37mO \x1b[0m", "\x1b[31mO \x1b[0m", "\x1b[33mO \x1b[0m"], ""),
        format!("\"{}\"", bare([".", "x", "o"], "").replace('\n', "\\n")),
        format!("{{\"board\": [\"{}\"]}}", bare([".", "x", "o"], "").replace('\n', "\", \"")),
        format!(
            "{{'grid': [[{}]]}}",
            bare(["None", "'red'", "'yellow'"], ", ").replace('\n', "],\n[")
        ),
        format!("id,board\n7,{}", bare(numbers, "").replace('\n', "")),
        format!(
            "{}\n{}",
            (1..=42).map(|index| format!("pos_{index:02},")).collect::<String>() + "winner",
            bare(["0.0", "1.0", "-1.0"], ",").replace('\n', ",") + ",1.0"
        ),
        rows(["1", "r", "y"], "", &|_, cells| cells.replace("1111111", "7")).join("/")
            + [" r", " y"][game.moves().len() % 2],
        bare(["-", "R", "Y"], " ") + "\n-------------\n1 2 3 4 5 6 7",
        bare(["_", "X", "O"], "") + "\n=======",
        bare(numbers, " "),
        bare(numbers, ""),
        bare([".", "1", "2"], ""),
        bare(["0", "1", "-1"], ", ").replace("\n-1,", "\n -1,").replacen("-1,", " -1,", 1),
        bare(["⚪", "🔴", "🟡"], "") + "\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣",
        bare(["0", "1", "-1"], "\t"),
        bare([".", "A", "B"], " "),
        bare([":white_circle:", ":red_circle:", ":yellow_circle:"], ""),
        format!(
            "board = array([[{}]])",
            rows(["0.", "1.", "2."], " ", &|_, cells| cells).join("]\n [")
        ),
        rows([" ", "x", "o"], "", &|_, cells| format!("> |{cells}|")).join("\n"),
        rows([" ", "x", "o"], " ", &|_, cells| format!("| {cells} |")).join("\n"),
        bare(["⬛", "🟠", "🔵"], ""),
        bare(["⚫", "🔴", "⚪"], ""),
        format!(
            "  a b c d e f g\n{}",
            rows([".", "X", "O"], " ", &|row, cells| format!("{row} {cells}")).join("\n")
        ),
        rows([" ", "X", "O"], " | ", &|_, cells| format!("| {cells} |"))
            .join("\n+---+---+---+---+---+---+---+\n"),
        rows([" ", "X", "O"], "][", &|_, cells| format!("[{cells}]")).join("\n"),
        format!("[[{}]]", rows(numbers, ",", &|_, cells| cells).join("],[")),
        format!("{{\"mark\": 1, \"board\": [{}]}}", bare(numbers, ", ").replace('\n', ",\n")),
        Cell::all().map(|cell| symbol(["b", "x", "o"], cell)).collect::<Vec<_>>().join(",")
            + ",draw",
        Cell::all().map(|cell| format!("{cell},")).collect::<String>()
            + "class\n"
            + &Cell::all().map(|cell| symbol(["b,", "x,", "o,"], cell)).collect::<String>()
            + "win",
    ]
}

proptest! {
    #![proptest_config(seeded_config(30))]

    #[test]
    fn a_board_round_trips_with_all_its_moves_marked_as_set_up(game in any_game()) {
        for text in board_notations(game) {
            for saved in saved_variants(&text) {
                let entries = parse_all(&saved);
                let found: Vec<_> = entries.iter().map(|entry| (entry.notation, entry.setup_moves, entry.game.clone().map(|game| game.board()))).collect();
                prop_assert_eq!(found, [(Notation::Board, game.moves().len(), Ok(game.board()))], "{}", saved);
            }
        }
    }

    #[test]
    fn an_array_may_list_rows_from_the_bottom_or_columns(game in unfinished_game(5..20)) {
        let cell = |column, row| game.board().get(Cell::new(column, row).unwrap()).map(|color| color as u8 + 1);
        let rows: Vec<_> = (1..=6).map(|row| Column::ALL.map(|column| cell(column, row).unwrap_or(0))).collect();
        let columns = Column::ALL.map(|column| (1..=6).map(|row| cell(column, row)).collect::<Vec<_>>());
        let stacks = columns.clone().map(|cells| cells.into_iter().flatten().map(|disc| ["x", "o"][disc as usize - 1]).collect::<Vec<_>>());
        for board in [serde_json::json!(rows), serde_json::json!(columns), serde_json::json!(stacks)] {
            for text in [format!("{board}"), format!("{:#}", serde_json::json!({"board": board}))] {
                let found: Vec<_> = parse_all(&text).into_iter().map(|entry| entry.game.map(|game| game.board())).collect();
                prop_assert_eq!(found, [Ok(game.board())], "{}", text);
            }
        }
    }
}

/// Pads the given bottom rows with empty rows to make a full board.
fn draw_board(bottom: &str) -> String {
    ".......\n".repeat(6 - bottom.lines().count()) + bottom
}

#[test]
fn a_board_with_equal_disc_counts_is_ambiguous_unless_the_first_player_is_given() {
    let board = draw_board("..o.x..\n..o.x..");
    let entry = parse_all(&board).remove(0);
    let alternative = Ambiguity::FirstPlayer { symbol: 'o', game: "3535".parse().unwrap() };
    assert_eq!((parsed_moves(&board).as_str(), entry.ambiguity), ("5353", Some(alternative)));
    let overridden =
        parse(&board, ParseOptions { counting: None, first_player: Some('o') }, &|_| ())
            .unwrap()
            .remove(0);
    assert_eq!((overridden.game, overridden.ambiguity), (Ok("3535".parse().unwrap()), None));

    for legend in [
        "O is the first player",
        "o began.",
        "First player: O",
        "O goes first, and X second",
        "X is the second player",
        "O to move",
        "It's O's turn!",
        "Next: O",
        "Player 2 (O) to play",
        "Turn: O",
    ] {
        for text in [
            format!("{legend}\n{board}"),
            format!("{board}\n1234567\n\n{legend}"),
            format!("{board}  {legend}"),
        ] {
            let found: Vec<_> = parse_all(&text)
                .into_iter()
                .map(|entry| (entry.game, entry.palette, entry.ambiguity))
                .collect();
            assert_eq!(
                found,
                [(Ok("3535".parse().unwrap()), Palette::YellowFirst, None)],
                "{text}"
            );
        }
    }
    let rows: Vec<_> = board.lines().collect();
    assert_eq!(parsed_moves(format!("{{\"to_move\": \"O\", \"board\": {rows:?}}}")), "3535");
}

#[test]
fn each_of_many_boards_has_its_own_legend() {
    let board = draw_board("..o.x..");
    assert_eq!(
        parsed_moves(format!("o to move\n{board}\nx to move\n{board}\nNo legend\n{board}")),
        "35 / 53 / 53"
    );
    assert_eq!(parsed_moves(format!("{board}\no to move\n{board}\nx to move")), "35 / 53");
    assert_eq!(parsed_moves(format!("o began\n{board}\nAnd again\n{board}")), "35 / 35");
    assert_eq!(parsed_moves(format!("{board}\n").repeat(50)), ["53"; 50].join(" / "));
}

#[test]
fn disc_counts_override_a_legend_and_discs_keep_their_colours() {
    let entry = parse_all(draw_board("..yry..") + "\nYellow to move").remove(0);
    assert_eq!(
        (entry.palette, entry.ambiguity),
        (Palette::YellowFirst, Some(Ambiguity::LegendMismatch))
    );
    let discs =
        Diagram::from_game(entry.game.unwrap(), entry.palette).discs().map(|(_, color)| color);
    assert!(discs.eq([Color::Yellow, Color::Red, Color::Yellow]));
}

#[test]
fn moves_beside_their_diagram_keep_their_order_and_a_game_above_it_stays_a_game() {
    let beside = "\t    a b c d e f g\n1) e1 b1\t\t6   . . . . . . .\n2) f1 f2\t\t5   . . . . . . .\n\
        3) a1\t\t4   . . . . . . .\n\t3   . . . . . . .\n\t2   . . . . . o .\n\t1   x o . . x x .";
    assert_eq!(parsed_moves(beside), "52661");
    let above = "3 4 5 4 4 2 3\n".to_owned() + &draw_board("...x...\n..xo...\n.oxox..");
    assert!(parsed_moves(above).starts_with("3454423 / "));
}

#[test]
fn blanks_between_bars_are_empty_even_among_zeros_and_ones() {
    let text = "|               |\n".repeat(4) + "|       1       |\n|     0 0       |";
    assert_eq!(parsed_moves(text), "443");
}

#[test]
fn a_board_that_cannot_be_read_whole_gives_no_game() {
    let side_by_side: String =
        draw_board("..xo...").lines().map(|row| format!("{row}   {row}\n")).collect();
    assert!(parse_all(side_by_side).iter().all(|entry| entry.game.is_err()));
    assert_eq!(first_error("[[0, 0, 0], [0, 1, 0], [2, 0, 0]]"), Some(ParseError::RowCount(0)));
    assert_eq!(first_error("0".repeat(40) + "121"), Some(ParseError::CellCount(43)));
}
