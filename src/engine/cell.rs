//! A cell of the board, and its name (`a1` to `g6`).

use std::fmt;

use super::{Column, bits};

/// One of the 42 cells. It displays and serialises as `a1` (bottom left) to `g6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The number of rows.
    pub const ROWS: u8 = 6;
    /// The number of cells, which is also the maximum number of moves in a game.
    pub const COUNT: usize = 42;

    /// The cell in this column and row. Rows count from 1, at the bottom.
    ///
    /// ```
    /// # use fourfall::engine::{Cell, Column};
    /// assert_eq!(Cell::new(Column::CENTRE, 1).map(|cell| cell.to_string()), Some("d1".into()));
    /// assert_eq!(Cell::new(Column::CENTRE, 7), None);
    /// ```
    pub const fn new(column: Column, row: u8) -> Option<Self> {
        match row {
            1..=Self::ROWS => Some(Self(column.index() as u8 * bits::STRIDE as u8 + row - 1)),
            _ => None,
        }
    }

    /// Every cell, column by column and from the bottom up.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter_bits(bits::BOARD)
    }

    /// Every cell in reading order: row by row, from the top left.
    pub(crate) fn all_from_top() -> impl Iterator<Item = Self> {
        let in_row = |row| Column::ALL.into_iter().filter_map(move |column| Self::new(column, row));
        (1..=Self::ROWS).rev().flat_map(in_row)
    }

    /// The cell's column.
    pub const fn column(self) -> Column {
        Column::ALL[self.0 as usize / bits::STRIDE as usize]
    }

    /// The cell's row, from 1 (bottom) to 6.
    pub const fn row(self) -> u8 {
        self.0 % bits::STRIDE as u8 + 1
    }

    /// The letter of the cell's column, from `a` to `g`.
    const fn column_letter(self) -> char {
        (b'a' + self.column().index() as u8) as char
    }

    pub(crate) const fn is_on_odd_row(self) -> bool {
        self.row() % 2 == 1
    }

    pub(crate) const fn below(self) -> Option<Self> {
        Self::new(self.column(), self.row() - 1)
    }

    pub(crate) const fn above(self) -> Option<Self> {
        Self::new(self.column(), self.row() + 1)
    }

    pub(super) const fn from_bit_index(index: u32) -> Self {
        Self(index as u8)
    }

    pub(super) const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The cells of a bitboard. Every set bit must be on the board.
    pub(super) fn iter_bits(mut set: u64) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = (set != 0).then(|| Self::from_bit_index(set.trailing_zeros()))?;
            set &= set - 1;
            Some(lowest)
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row())
    }
}

impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
