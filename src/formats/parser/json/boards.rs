//! Parses boards in JSON: 42 cells, six rows, seven columns, or a drawing in a string.

use super::value::JsonValue;
use crate::engine::Cell;
use crate::formats::parser::{
    ParseError, boards,
    discs::{COLUMNS, CellOrder, Legend, LegendRole, ROWS, RawBoard, symbols},
    names::is_among,
    raw_game::RawGame,
    text_window::TextAhead,
};

const TO_MOVE_KEYS: &str = "currentplayer tomove toplay sidetomove playertomove nextplayer next \
    activeplayer currentturn turn";
const FIRST_PLAYER_KEYS: &str = "first firstplayer startingplayer startplayer began";

/// Parses the board under a key such as `board`. The object's other keys may supply a legend.
pub fn from_object(object: &JsonValue, legend: Option<Legend>) -> Option<Vec<RawGame>> {
    let stated = |keys, role| {
        object.members().iter().filter(|(key, _)| is_among(keys, key)).find_map(|(key, value)| {
            let symbol = symbols::from_field(value.scalar()?)?;
            // `"turn": 2` may count the turns.
            (!symbol.is_ascii_digit() || !key.ends_with("turn")).then_some(Legend { symbol, role })
        })
    };
    // In ConnectX, 1 always moves first. `mark` is the observing agent, whether or not it is that
    // agent's turn.
    let kaggle = object.get(&["mark"]).map(|_| Legend { symbol: '1', role: LegendRole::First });
    let legend = stated(FIRST_PLAYER_KEYS, LegendRole::First)
        .or(stated(TO_MOVE_KEYS, LegendRole::ToMove))
        .or(kaggle)
        .or(legend);
    let orders = if kaggle.is_some() { &[CellOrder::RowsDown] } else { CellOrder::ANY };
    let parse = |value: &JsonValue| from_value(value, legend, orders);
    let miscounted = |value: &JsonValue| {
        let error = ParseError::CellCount(cell_symbols(value)?.len());
        Some(vec![RawGame::error(value.line, error)])
    };
    object.members().iter().find_map(|(key, value)| match key.as_str() {
        "board" | "gameboard" | "boardstate" | "finalboard" => parse(value)
            .or_else(|| value.members().iter().find_map(|(_, part)| parse(part)))
            .or_else(|| miscounted(value)),
        "grid" | "cells" | "state" | "gamestate" | "position" | "fen" => parse(value),
        _ => None,
    })
}

/// `None` if the value does not look like a board. `orders` are the cell orders to try for a flat
/// list.
pub fn from_value(
    value: &JsonValue,
    legend: Option<Legend>,
    orders: &[CellOrder],
) -> Option<Vec<RawGame>> {
    let board = match value.scalar() {
        Some(text) if text.contains('\n') => return from_drawing(value, legend),
        Some(text) => boards::parse_one_line(text)?,
        None => match cell_symbols(value).filter(|cells| may_be_board(cells)) {
            Some(cells) if cells.len() == Cell::COUNT => Ok(RawBoard::new(&cells, orders)?),
            Some(cells) if cells.len() >= 30 => Err(ParseError::CellCount(cells.len())),
            _ => from_nested_lists(value)?,
        },
    };
    Some(vec![RawGame::from_board(value.line, board, legend)])
}

/// Parses boards that are drawn in a multi-line string.
pub fn from_drawing(value: &JsonValue, legend: Option<Legend>) -> Option<Vec<RawGame>> {
    let text = value.scalar().filter(|text| text.contains('\n'))?;
    let (span, _) = boards::parse_drawing(TextAhead { text, line: 0 }, legend)?;
    let found = span.found.into_iter().map(|found| RawGame { line: value.line, ..found });
    (found.len() > 0).then(|| found.collect())
}

fn cell_symbols(list: &JsonValue) -> Option<Vec<char>> {
    list.scalars()?.into_iter().map(symbols::from_field).collect()
}

/// A list of only the letters a to g is a list of moves, whatever its length.
fn may_be_board(cells: &[char]) -> bool {
    !cells.iter().all(|cell| ('a'..='g').contains(cell))
}

/// Parses a list of rows or a list of columns.
fn from_nested_lists(list: &JsonValue) -> Option<Result<RawBoard, ParseError>> {
    let line = |item: &JsonValue| {
        cell_symbols(item).or_else(|| Some(boards::parse_row(item.scalar()?)?.into()))
    };
    let lines: Vec<_> = list.items()?.iter().map(line).collect::<Option<_>>()?;
    let all = lines.concat();
    // A list of short games in columns 1 and 2 differs from a board in having no empty cell.
    let has_empty_cell = all.iter().any(|&cell| !"12".contains(cell));
    let with_length = |length| lines.iter().filter(|line| line.len() == length).count();
    let are_stacks = lines.iter().all(|line| line.len() <= ROWS) && !all.contains(&'0');
    match (lines.len(), with_length(COLUMNS), with_length(ROWS)) {
        _ if !may_be_board(&all) => None,
        (ROWS, ROWS, _) => RawBoard::new(&all, CellOrder::BY_ROWS).map(Ok),
        (COLUMNS, _, COLUMNS) => RawBoard::new(&all, CellOrder::BY_COLUMNS).map(Ok),
        // Each column lists only its discs, so pad it with empty cells.
        (COLUMNS, ..) if are_stacks && (has_empty_cell || with_length(0) > 0) => {
            let column = |discs: Vec<char>| discs.into_iter().chain(['.'; ROWS]).take(ROWS);
            let cells: Vec<_> = lines.into_iter().flat_map(column).collect();
            RawBoard::new(&cells, &[CellOrder::ColumnsUp]).map(Ok)
        }
        (count, full, _) => (count > 1 && has_empty_cell && with_length(lines[0].len()) == count)
            .then_some(Err(ParseError::RowCount(full))),
    }
}
