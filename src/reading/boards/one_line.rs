//! A whole board on one line: 42 cells, a row of the UCI data set, or in the manner of chess's FEN.

use super::row::WIDTH;
use crate::{
    engine::Cell,
    reading::{
        Problem,
        discs::{Legend, Picture, Role, symbols},
        found::{Claim, Found},
        text::Line,
    },
};

pub fn read(line: Line, legend: Option<Legend>) -> Option<Claim> {
    let (picture, own) = picture(line.text)?;
    Some(Claim {
        length: line.end,
        found: vec![Found::board(line.number, picture, own.or(legend))],
    })
}

pub fn picture(text: &str) -> Option<(Result<Picture, Problem>, Option<Legend>)> {
    let text = text.split_once("board:").map_or(text, |(_, board)| board).trim();
    if let Some((picture, legend)) = fen(text) {
        return Some((Ok(picture), legend));
    }
    // Three columns hold no more than 18 moves, so this many of three symbols cannot be a game.
    let fewest = 30;
    if text.len() < fewest {
        return None;
    }
    let class = ["win", "loss", "draw"]
        .iter()
        .find_map(|class| text.trim_end_matches(['"', '\'', '.', ',']).strip_suffix(class));
    let cells = symbols::of_line(class.unwrap_or(text));
    let is_of = |alphabet: &str| cells.iter().all(|&cell| alphabet.contains(cell));
    let is_uci = is_of("xob") && text.contains([',', ';', '\t']);
    match cells.len() {
        Cell::COUNT if is_uci => {
            let cells = cells.iter().map(|&cell| if cell == 'b' { '.' } else { cell });
            let legend = Legend { symbol: 'x', role: Role::Began };
            Some((Ok(Picture::from_bottom_left(cells)), class.and(Some(legend))))
        }
        Cell::COUNT if cells.iter().copied().all(symbols::is_usual) && !is_of("-=_*#~+─═") => {
            Some((Ok(Picture::from_top(cells)), None))
        }
        count if count >= fewest && (is_uci || is_of("012")) => {
            Some((Err(Problem::Cells(count)), None))
        }
        _ => None,
    }
}

/// The rows from the top, with a digit for a run of empty cells, and then the side to move.
pub fn fen(text: &str) -> Option<(Picture, Option<Legend>)> {
    let mut words = text.split_whitespace();
    let rows =
        words.next().filter(|rows| rows.matches('/').count() + 1 == usize::from(Cell::ROWS))?;
    let mut cells = Vec::new();
    for (row, rows) in rows.split('/').zip(1..) {
        for symbol in row.chars() {
            match symbol.to_digit(10) {
                Some(run) => cells.extend((0..run).map(|_| '.')),
                None => cells.push(symbol.is_alphabetic().then_some(symbol)?),
            }
        }
        (cells.len() == rows * WIDTH).then_some(())?;
    }
    let to_move = words.next();
    // Six sevens and nothing else are as likely to be moves.
    (to_move.is_some() || rows.contains(char::is_alphabetic)).then_some(())?;
    let legend =
        to_move.and_then(symbols::named).map(|symbol| Legend { symbol, role: Role::ToMove });
    Some((Picture::from_top(cells), legend))
}
