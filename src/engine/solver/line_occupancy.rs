//! Tracks how full each line of four is, as input to move ordering. In these masks a bit represents
//! a line, not a cell.

use super::node::{SolverNode, each_cell};
use crate::engine::{Line, bits::BOTTOM};

/// The number of values that [`LineOccupancy::line_counts`] returns.
pub const LINE_FEATURES: usize = 6;

/// The lines through each cell. The seven vertical lines that reach the top row are left out, so
/// that the rest fit in a `u64`.
static LINES_THROUGH: [u64; 64] = {
    let (mut through, mut line, mut bit) = ([0; 64], 0, 0);
    while line < Line::ALL.len() {
        let mut cells = Line::ALL[line].bits();
        if cells & (cells >> 1) == 0 || cells & (BOTTOM << 5) == 0 {
            while cells != 0 {
                through[cells.trailing_zeros() as usize] |= 1 << bit;
                cells &= cells - 1;
            }
            bit += 1;
        }
        line += 1;
    }
    through
};

/// For each side, the lines that contain at least one of its discs, and at least two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineOccupancy {
    at_least_one: [u64; 2],
    at_least_two: [u64; 2],
}

impl LineOccupancy {
    pub fn from_node(node: &SolverNode) -> Self {
        let side_of = |cell| node.side() ^ usize::from(node.mine & cell == 0);
        each_cell(node.occupied)
            .fold(Self::default(), |lines, cell| lines.with_disc(side_of(cell), cell))
    }

    #[inline(always)]
    pub fn with_disc(mut self, side: usize, cell: u64) -> Self {
        let through = LINES_THROUGH[cell.trailing_zeros() as usize % 64];
        self.at_least_two[side] |= self.at_least_one[side] & through;
        self.at_least_one[side] |= through;
        self
    }

    /// Counts the lines through `cell` that are: empty; only the mover's, with 1+ and 2+ discs;
    /// only the opponent's, with 1+ and 2+ discs. The final 1 is a bias input.
    #[inline(always)]
    pub fn line_counts(&self, side: usize, cell: u64) -> [i16; LINE_FEATURES] {
        let through = LINES_THROUGH[cell.trailing_zeros() as usize % 64];
        let (me, them) = (side, 1 - side);
        let mine = through & !self.at_least_one[them];
        let theirs = through & !self.at_least_one[me];
        let count = |lines: u64| lines.count_ones() as i16;
        [
            count(mine & theirs),
            count(mine & self.at_least_one[me]),
            count(mine & self.at_least_two[me]),
            count(theirs & self.at_least_one[them]),
            count(theirs & self.at_least_two[them]),
            1,
        ]
    }
}
