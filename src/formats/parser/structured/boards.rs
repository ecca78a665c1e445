//! Parses boards in JSON: 42 cells, six rows, seven columns, or a drawing in a string.

use super::value::Value;
use crate::{
    engine::{Cell, Column},
    formats::parser::{
        Problem, boards,
        discs::{Legend, Order, Picture, Role, symbols},
        found::Found,
        names::is_among,
        text::Ahead,
    },
};

const ROWS: usize = Cell::ROWS as usize;
const COLUMNS: usize = Column::ALL.len();
const TO_MOVE: &str = "currentplayer tomove toplay sidetomove playertomove nextplayer next activeplayer currentturn turn";
const BEGAN: &str = "first firstplayer startingplayer startplayer began";

/// Parses the board under a key such as `board`. The object's other keys may supply a legend.
pub fn in_object(object: &Value, legend: Option<Legend>) -> Option<Vec<Found>> {
    let stated = |keys, role| {
        object.members().iter().filter(|(key, _)| is_among(keys, key)).find_map(|(key, value)| {
            let symbol = symbols::of_field(value.scalar()?)?;
            // `"turn": 2` may count the turns.
            (!symbol.is_ascii_digit() || !key.ends_with("turn")).then_some(Legend { symbol, role })
        })
    };
    // In ConnectX, 1 always moves first. `mark` is the observing agent, whether or not it is that
    // agent's turn.
    let kaggle = object.at(&["mark"]).map(|_| Legend { symbol: '1', role: Role::Began });
    let legend = stated(BEGAN, Role::Began).or(stated(TO_MOVE, Role::ToMove)).or(kaggle).or(legend);
    let orders = if kaggle.is_some() { &[Order::RowsDown] } else { Order::ANY };
    object.members().iter().find_map(|(key, value)| match key.as_str() {
        "board" | "gameboard" | "boardstate" | "finalboard" => of(value, legend, orders)
            .or_else(|| value.members().iter().find_map(|(_, part)| of(part, legend, orders)))
            .or_else(|| Some(vec![Found::unread(value.line, Problem::Cells(cells(value)?.len()))])),
        "grid" | "cells" | "state" | "gamestate" | "position" | "fen" => of(value, legend, orders),
        _ => None,
    })
}

/// `None` if the value does not look like a board. `orders` are the cell orders to try for a flat
/// list.
pub fn of(value: &Value, legend: Option<Legend>, orders: &[Order]) -> Option<Vec<Found>> {
    let board = match value.scalar() {
        Some(text) if text.contains('\n') => return drawn(value, legend),
        Some(text) => boards::parse_one_line(text)?,
        None => match cells(value).filter(|cells| cells.len() >= 30 && are_of_a_board(cells)) {
            Some(cells) if cells.len() == Cell::COUNT => Ok(Picture::new(&cells, orders)?),
            Some(cells) => Err(Problem::Cells(cells.len())),
            None => nested(value)?,
        },
    };
    Some(vec![Found::board(value.line, board, legend)])
}

/// Parses boards that are drawn in a multi-line string.
pub fn drawn(value: &Value, legend: Option<Legend>) -> Option<Vec<Found>> {
    let text = value.scalar().filter(|text| text.contains('\n'))?;
    let (span, _) = boards::parse_drawing(Ahead { text, line: 0 }, legend)?;
    let found = span.found.into_iter().map(|found| Found { line: value.line, ..found });
    (found.len() > 0).then(|| found.collect())
}

fn cells(list: &Value) -> Option<Vec<char>> {
    list.scalars()?.into_iter().map(symbols::of_field).collect()
}

/// A list of only the letters a to g is a list of moves, whatever its length.
fn are_of_a_board(cells: &[char]) -> bool {
    !cells.iter().all(|cell| ('a'..='g').contains(cell))
}

/// Parses a list of rows or a list of columns.
fn nested(list: &Value) -> Option<Result<Picture, Problem>> {
    let line =
        |item: &Value| cells(item).or_else(|| Some(boards::parse_row(item.scalar()?)?.into()));
    let lines: Vec<_> = list.items()?.iter().map(line).collect::<Option<_>>()?;
    let all = lines.concat();
    // A list of short games in columns 1 and 2 differs from a board in having no empty cell.
    let has_empty_cell = all.iter().any(|&cell| !"12".contains(cell));
    let with_length = |length| lines.iter().filter(|line| line.len() == length).count();
    let are_stacks = lines.iter().all(|line| line.len() <= ROWS) && !all.contains(&'0');
    match (lines.len(), with_length(COLUMNS), with_length(ROWS)) {
        _ if !are_of_a_board(&all) => None,
        (ROWS, ROWS, _) => Picture::new(&all, Order::BY_ROWS).map(Ok),
        (COLUMNS, _, COLUMNS) => Picture::new(&all, Order::BY_COLUMNS).map(Ok),
        // Each column lists only its discs, so pad it with empty cells.
        (COLUMNS, ..) if are_stacks && (has_empty_cell || with_length(0) > 0) => {
            let column = |discs: Vec<char>| discs.into_iter().chain(['.'; ROWS]).take(ROWS);
            let cells: Vec<_> = lines.into_iter().flat_map(column).collect();
            Picture::new(&cells, &[Order::ColumnsUp]).map(Ok)
        }
        (count, full, _) => (count > 1 && has_empty_cell && with_length(lines[0].len()) == count)
            .then_some(Err(Problem::Rows(full))),
    }
}
