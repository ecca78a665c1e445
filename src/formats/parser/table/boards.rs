//! Finds and parses the columns of a table that hold a board.

use crate::engine::Cell;
use crate::formats::parser::{
    ParseError,
    boards::parse_one_line,
    discs::{COLUMNS, CellOrder, Legend, ROWS, RawBoard, symbols},
};

/// Where the board is in a table row.
pub enum BoardColumns {
    /// The index of the one field that holds the whole board.
    Single(usize),
    /// The indices of the 42 cell fields, sorted by name, and the cell orders that those names
    /// allow.
    PerCell(Vec<usize>, &'static [CellOrder]),
}

impl BoardColumns {
    /// Finds 42 column names that are numbered in one sequence (`cell_0`), by row (`r1c7`) or by
    /// column (`g6`).
    pub fn from_header(header: &[String]) -> Option<Self> {
        let numbered = header.iter().enumerate().filter_map(|(at, name)| {
            let name = name.trim_end_matches([']', ')']);
            let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
            Some((stem, name[stem.len()..].parse::<u8>().ok()?, at))
        });
        numbered.collect::<Vec<_>>().windows(Cell::COUNT).find_map(|names| {
            let mut names = names.to_vec();
            names.sort_unstable();
            let runs = || names.chunk_by(|a, b| a.0 == b.0 && b.1 - a.1 == 1);
            let orders = match runs().next()?.len() {
                length if runs().any(|run| run.len() != length) => return None,
                Cell::COUNT => CellOrder::ANY,
                COLUMNS => CellOrder::BY_ROWS,
                ROWS => CellOrder::BY_COLUMNS,
                _ => return None,
            };
            Some(Self::PerCell(names.iter().map(|name| name.2).collect(), orders))
        })
    }

    pub fn parse(&self, fields: &[String]) -> Result<RawBoard, ParseError> {
        match *self {
            Self::Single(at) => parse_one_line(&fields[at]).unwrap_or_else(|| {
                Err(ParseError::CellCount(symbols::from_line(&fields[at]).len()))
            }),
            Self::PerCell(ref cells, orders) => {
                let cells: Vec<_> = cells.iter().map(|&at| fields[at].as_str()).collect();
                let board = RawBoard::from_fields(&cells, orders)?;
                let legend = Some(Legend::X_FIRST);
                let as_uci = |board| RawBoard { legend, ..RawBoard::preferring_default(board) };
                Ok(if orders == CellOrder::BY_COLUMNS { as_uci(board) } else { board })
            }
        }
    }
}
