//! A board as data: 42 cells, six rows, seven columns, or a drawing in a string.

use super::value::Value;
use crate::{
    engine::{Cell, Column},
    reading::{
        Problem,
        boards::{self, Drawing},
        discs::{Legend, Picture, Role, symbols},
        found::Found,
        names::is_among,
        text::Ahead,
    },
};

const ROWS: usize = Cell::ROWS as usize;
const COLUMNS: usize = Column::ALL.len();
const TO_MOVE: &str = "currentplayer tomove toplay sidetomove playertomove nextplayer next activeplayer currentturn turn";
const BEGAN: &str = "first firstplayer startingplayer startplayer began";

/// The board under an object's key, with the legend that its other keys give.
pub fn in_object(object: &Value, legend: Option<Legend>) -> Option<Vec<Found>> {
    let stated =
        [(BEGAN, Role::Began), (TO_MOVE, Role::ToMove)].into_iter().find_map(|(keys, role)| {
            object.members().iter().filter(|(key, _)| is_among(keys, key)).find_map(
                |(key, value)| {
                    let symbol = symbols::of_field(value.scalar()?)?;
                    // `"turn": 2` may count the turns.
                    (!symbol.is_ascii_digit() || !key.ends_with("turn"))
                        .then_some(Legend { symbol, role })
                },
            )
        });
    // In ConnectX, 1 always begins. `mark` is whoever is looking, whether or not it is their turn.
    let of_connect_x = object.at(&["mark"]).map(|_| Legend { symbol: '1', role: Role::Began });
    let legend = stated.or(of_connect_x).or(legend);
    object.members().iter().find_map(|(key, value)| match key.as_str() {
        "board" | "gameboard" | "boardstate" | "finalboard" => of(value, legend).or_else(|| {
            let cells = cells(value)?.len();
            Some(vec![Found::unread(value.line, Problem::Cells(cells))])
        }),
        "grid" | "cells" | "state" | "position" | "fen" => of(value, legend),
        _ => None,
    })
}

/// `None` if it does not have the look of a board.
pub fn of(value: &Value, legend: Option<Legend>) -> Option<Vec<Found>> {
    let (picture, own) = match value.scalar() {
        Some(text) if text.contains('\n') => return drawn(value, legend),
        Some(text) => boards::on_one_line(text)?,
        None => (flat(value).or_else(|| nested(value))?, None),
    };
    Some(vec![Found::board(value.line, picture, own.or(legend))])
}

/// A string of several lines.
pub fn drawn(value: &Value, legend: Option<Legend>) -> Option<Vec<Found>> {
    let text = value.scalar().filter(|text| text.contains('\n'))?;
    let Drawing::Boards(claim) = boards::read_drawing(Ahead { text, line: 0 }, legend)? else {
        return None;
    };
    Some(claim.found.into_iter().map(|found| Found { line: value.line, ..found }).collect())
}

fn cells(list: &Value) -> Option<Vec<char>> {
    list.scalars()?.into_iter().map(symbols::of_field).collect()
}

/// Seven columns' letters are a game, however many there are.
fn are_of_a_board(cells: &[char]) -> bool {
    !cells.iter().all(|cell| ('a'..='g').contains(cell))
}

fn flat(list: &Value) -> Option<Result<Picture, Problem>> {
    match cells(list).filter(|cells| are_of_a_board(cells))? {
        cells if cells.len() == Cell::COUNT => Some(Ok(Picture::from_top(cells))),
        cells => (cells.len() >= 30).then_some(Err(Problem::Cells(cells.len()))),
    }
}

fn nested(list: &Value) -> Option<Result<Picture, Problem>> {
    let line = |item: &Value| cells(item).or_else(|| Some(boards::row_of(item.scalar()?)?.into()));
    let lines: Vec<_> = list.items()?.iter().map(line).collect::<Option<_>>()?;
    let all = lines.concat();
    // Short games of ones and twos have no empty cell.
    let has_room = all.iter().any(|&cell| !"12".contains(cell));
    let of_length = |length| lines.iter().filter(|line| line.len() == length).count();
    match (lines.len(), of_length(COLUMNS), of_length(ROWS)) {
        _ if !are_of_a_board(&all) => None,
        (ROWS, ROWS, _) => Some(Ok(Picture::from_top(all).upright())),
        (COLUMNS, _, COLUMNS) => Some(Ok(Picture::from_bottom_left(all).upright())),
        // Each column has only its discs.
        (COLUMNS, ..)
            if lines.iter().all(|it| it.len() <= ROWS)
                && !all.contains(&'0')
                && (has_room || of_length(0) > 0) =>
        {
            let column =
                |discs: &Vec<char>| discs.clone().into_iter().chain(['.'; ROWS]).take(ROWS);
            Some(Ok(Picture::from_bottom_left(lines.iter().flat_map(column))))
        }
        (count, full, _) => (count > 1 && has_room && of_length(lines[0].len()) == count)
            .then_some(Err(Problem::Rows(full))),
    }
}
