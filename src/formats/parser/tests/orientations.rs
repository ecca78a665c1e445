//! Tests for detecting a board's orientation, with each cell order and each kind of header.

use proptest::prelude::*;

use super::{any_game, first_error, parse_all, parsed_moves};
use crate::engine::{Cell, Column, Game, strategies::seeded_config};
use crate::formats::parser::{Ambiguity, ParseError};

const NUMBERS: [&str; 3] = ["0", "1", "-1"];

/// By rows from the top and from the bottom, then by columns from the bottom and from the top.
fn orders() -> [Vec<Cell>; 4] {
    let (rows, columns): (Vec<_>, Vec<_>) = (Cell::all_from_top().collect(), Cell::all().collect());
    let rows_up = rows.chunks(Column::ALL.len()).rev().flatten().copied().collect();
    let columns_down = columns.chunks(6).flat_map(|column| column.iter().rev()).copied().collect();
    [rows, rows_up, columns, columns_down]
}

fn cells(game: Game, order: &[Cell], symbols: [&str; 3], separator: &str) -> String {
    let symbol = |&cell| symbols[game.board().get(cell).map_or(0, |color| 1 + color as usize)];
    order.iter().map(symbol).collect::<Vec<_>>().join(separator)
}

fn header(order: &[Cell], name: impl Fn(usize, Cell) -> String) -> String {
    order.iter().enumerate().map(|(index, &cell)| name(index, cell)).collect::<Vec<_>>().join(",")
}

fn by_rows(moves: &str) -> String {
    cells(moves.parse().unwrap(), &orders()[0], NUMBERS, ",")
}

fn reversed(fields: &str) -> String {
    fields.rsplit(',').collect::<Vec<_>>().join(",")
}

/// Returns whether the text gives exactly the board of `game`, and whether the orientation was
/// reported as ambiguous.
fn check_board(text: &str, game: Game) -> (bool, bool) {
    let [entry] = &parse_all(text)[..] else { return (false, false) };
    let is_ambiguous = matches!(entry.ambiguity, Some(Ambiguity::Orientation(_)))
        || entry.game == Err(ParseError::AmbiguousOrientation);
    (entry.game.as_ref().is_ok_and(|parsed| parsed.board() == game.board()), is_ambiguous)
}

proptest! {
    #![proptest_config(seeded_config(40))]

    #[test]
    fn a_board_in_any_order_is_parsed_correctly_or_reported_as_ambiguous(game in any_game()) {
        for (index, order) in orders().iter().enumerate() {
            let row = cells(game, order, NUMBERS, ",");
            let names = header(order, |index, _| format!("cell_{index}"));
            let padding = ",".repeat(41);
            for text in [
                cells(game, order, [".", "x", "o"], ""),
                cells(game, order, ["0E+00", "1.00E+00", "-1.00E+00"], ","),
                format!("{{\"board\": [{row}]}}"),
                format!("{row},1"),
                format!("{row},0"),
                format!("317,{row},red"),
                format!("Boards{padding}\n{row}"),
                format!("{names},player,move\n{row},1,4"),
                format!("game,{names}\n1234,{row}"),
                format!("Boards{padding}\n{padding}\n{names}\n{row}"),
                format!("{}\n{}", reversed(&names), reversed(&row)),
                format!("{}\n{}", reversed(&header(order, |index, _| index.to_string())), reversed(&row)),
                format!("{names}\n{}", cells(game, order, ["0E+00", "1E+00", "2E+00"], ",")),
                format!("Snapshot,Best Move\n\"{}\",3", cells(game, order, ["0.0", "1.0", "2.0"], ",")),
            ] {
                let (is_correct, is_ambiguous) = check_board(&text, game);
                prop_assert!(is_correct || (is_ambiguous && index > 0), "{}", text);
            }
        }
    }

    #[test]
    fn a_header_that_names_columns_and_rows_settles_the_order(game in any_game()) {
        for order in orders() {
            let names = header(&order, |_, cell| cell.to_string());
            let row = cells(game, &order, ["b", "x", "o"], ",");
            for text in [format!("{names}\n{row}"), format!("{}\n{}", reversed(&names), reversed(&row))] {
                prop_assert_eq!(check_board(&text, game), (true, false), "{}", text);
            }
            for names in [
                header(&order, |_, cell| format!("r{}c{}", cell.row(), cell.column())),
                header(&order, |_, cell| format!("{}{}", char::from(b'g' - cell.row()), cell.column())),
            ] {
                let (is_correct, is_ambiguous) = check_board(&format!("{names},result\n{row},win"), game);
                prop_assert!(is_correct || is_ambiguous, "{}\n{}", names, row);
            }
        }
    }

    #[test]
    fn rows_may_be_boxed_or_be_a_field_of_the_board(game in any_game()) {
        let rows = |order: &[Cell], symbols, separator, [open, close]: [&str; 2]| {
            let row = |row| format!("{open}{}{close}", cells(game, row, symbols, separator));
            order.chunks(Column::ALL.len()).map(row).collect::<Vec<_>>()
        };
        let [down, up, ..] = orders();
        let boxed = rows(&down, [" ", "X", "O"], "] [", ["[", "]"]).join("\n");
        prop_assert_eq!(check_board(&boxed, game), (true, false), "{}", boxed);
        let lists = rows(&up, NUMBERS, ",", ["[", "]"]).join(",");
        let json = format!("{{\"board\": {{\"height\": 6, \"rows\": [{lists}]}}}}");
        prop_assert_ne!(check_board(&json, game), (false, false), "{}", json);
    }
}

#[test]
fn an_ambiguous_board_uses_the_default_order_if_legal_and_is_otherwise_rejected() {
    let one_disc_at = |index: usize| format!("{}x{}", ".".repeat(index), ".".repeat(41 - index));
    let entry = parse_all(one_disc_at(36)).remove(0);
    assert_eq!(entry.game, Ok("2".parse().unwrap()));
    assert_eq!(entry.ambiguity, Some(Ambiguity::Orientation("7".parse().unwrap())));
    assert_eq!(first_error(one_disc_at(6)), Some(ParseError::AmbiguousOrientation));
    assert!(matches!(first_error(one_disc_at(8)), Some(ParseError::ImpossibleBoard(..))));
    let observation = format!("{{\"mark\": 2, \"board\": [{}]}}", by_rows("2"));
    assert_eq!(parse_all(observation)[0].ambiguity, None);
}

#[test]
fn the_other_boards_of_a_text_settle_the_orientation() {
    let board = |moves: &str| cells(moves.parse().unwrap(), &orders()[2], [".", "x", "o"], "");
    let text = ["7", "2", "443"].map(board).join("\n");
    assert_eq!(parsed_moves(&text), "7 / 2 / 443");
    assert!(parse_all(text).iter().all(|entry| entry.ambiguity.is_none()));
}

#[test]
fn a_damaged_cell_is_rejected_and_does_not_shift_the_board() {
    let (names, row) = (header(&orders()[0], |index, _| format!("p{index}")), by_rows("443"));
    let damaged = &row[1..];
    for text in [format!("{names}\n#REF!{damaged}"), format!("#REF!{damaged},0")] {
        assert_eq!(first_error(text), Some(ParseError::NotACell("#ref!".into())));
    }
    assert_eq!(parsed_moves(format!("NaN{damaged},0\n{row},1")), "? / 443");
}

#[test]
fn a_lone_disc_under_a_board_names_the_side_to_move() {
    let board = "0000000\n".repeat(5) + "0200100\n";
    assert_eq!(
        [parsed_moves(format!("{board}1")), parsed_moves(format!("{board}2"))],
        ["52", "25"]
    );
}

#[test]
fn a_log_of_one_game_with_its_boards_keeps_its_order() {
    let rows = ["5", "54", "543"].map(|moves| {
        format!("{},{},\"{}\"", moves.len(), &moves[moves.len() - 1..], by_rows(moves))
    });
    assert_eq!(parsed_moves(format!("ply,column,board\n{}", rows.join("\n"))), "543");
}
