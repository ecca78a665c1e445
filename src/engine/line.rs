//! The 69 lines of four cells that can win a game.

use super::{Cell, bits};

/// Four cells in a row: one of the 69 ways to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line(u64);

impl Line {
    /// Every line: 21 vertical, 24 horizontal and 24 diagonal.
    pub const ALL: [Self; 69] = {
        let mut lines = [Self(0); 69];
        let (mut found, mut candidate) = (0, 0);
        while found < lines.len() {
            let (step, start) = (bits::DIRECTIONS[candidate / 64], candidate % 64);
            let cells = (1u128 | 1 << step | 1 << (2 * step) | 1 << (3 * step)) << start;
            if cells & bits::BOARD as u128 == cells {
                lines[found] = Self(cells as u64);
                found += 1;
            }
            candidate += 1;
        }
        lines
    };

    /// The line's four cells.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::iter_bits(self.0)
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        self.0 & cell.bit() != 0
    }

    /// The lines that include `cell`.
    pub(crate) fn through(cell: Cell) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |line| line.contains(cell))
    }

    /// The lines whose four cells are all in the bitboard `cells`.
    pub(super) fn within(cells: u64) -> impl Iterator<Item = Self> {
        bits::DIRECTIONS.into_iter().flat_map(move |step| {
            let shape: u64 = 1 | 1 << step | 1 << (2 * step) | 1 << (3 * step);
            Cell::iter_bits(bits::four_starts(cells, step))
                .map(move |first| Self(shape * first.bit()))
        })
    }

    pub(crate) const fn ends(self) -> [Cell; 2] {
        [Cell::from_bit_index(self.0.trailing_zeros()), Cell::from_bit_index(self.0.ilog2())]
    }

    pub(super) const fn bits(self) -> u64 {
        self.0
    }
}
