//! Finds and parses the columns of a table that hold a board.

use crate::{
    engine::Cell,
    formats::parser::{
        Problem,
        boards::parse_one_line,
        discs::{Legend, Order, Picture, symbols},
    },
};

/// Where the board is in a table row.
pub enum Boards {
    /// The index of the one field that holds the whole board.
    Field(usize),
    /// The indices of the 42 cell fields, sorted by name, and the cell orders that those names
    /// allow.
    Cells(Vec<usize>, &'static [Order]),
}

impl Boards {
    /// Finds 42 column names that are numbered in one sequence (`cell_0`), by row (`r1c7`) or by
    /// column (`g6`).
    pub fn named_in(header: &[String]) -> Option<Self> {
        let numbered = header.iter().enumerate().filter_map(|(at, name)| {
            let name = name.trim_end_matches([']', ')']);
            let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
            Some((stem, name[stem.len()..].parse::<u8>().ok()?, at))
        });
        numbered.collect::<Vec<_>>().windows(Cell::COUNT).find_map(|names| {
            let mut names = names.to_vec();
            names.sort_unstable();
            let runs = || names.chunk_by(|a, b| a.0 == b.0 && b.1 - a.1 == 1);
            let shapes = [(Cell::COUNT, Order::ANY), (7, Order::BY_ROWS), (6, Order::BY_COLUMNS)];
            let shape = shapes.iter().find(|shape| runs().all(|run| run.len() == shape.0))?;
            Some(Self::Cells(names.iter().map(|name| name.2).collect(), shape.1))
        })
    }

    pub fn read(&self, fields: &[String]) -> Result<Picture, Problem> {
        let miscounted = |text| Err(Problem::Cells(symbols::of_line(text).len()));
        match *self {
            Self::Field(at) => {
                parse_one_line(&fields[at]).unwrap_or_else(|| miscounted(&fields[at]))
            }
            Self::Cells(ref cells, orders) => {
                let cells: Vec<_> = cells.iter().map(|&at| fields[at].as_str()).collect();
                let board = Picture::of_fields(&cells, orders)?;
                let legend = Some(Legend::X_BEGAN);
                let as_uci = |board| Picture { legend, ..Picture::preferring_default(board) };
                Ok(if orders == Order::BY_COLUMNS { as_uci(board) } else { board })
            }
        }
    }
}
