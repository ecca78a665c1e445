//! Sets of parallel lines, stored as a bitboard of their first cells so that one shift checks them
//! all.

use crate::engine::{Board, Color, bits};

/// One number for each line direction: vertical, horizontal and diagonal.
pub type ByDirection = [u8; 3];

/// The numbers in the order of [`bits::DIRECTIONS`], which has two diagonals.
pub const fn per_step([vertical, horizontal, diagonal]: ByDirection) -> [u8; 4] {
    [vertical, horizontal, diagonal, diagonal]
}

/// A set of lines that have the same direction.
#[derive(Clone, Copy)]
pub struct LineSet {
    /// The direction, as one of [`bits::DIRECTIONS`].
    pub step: u32,
    pub first_cells: u64,
}

impl LineSet {
    pub const fn count(self) -> i32 {
        self.first_cells.count_ones() as i32
    }

    /// Every cell of every line.
    pub const fn cells(self) -> u64 {
        let pairs = self.first_cells | self.first_cells << self.step;
        pairs | pairs << (2 * self.step)
    }

    pub const fn has_four(self, discs: u64) -> bool {
        self.first_cells & bits::four_starts(discs, self.step) != 0
    }

    /// The lines with exactly two discs of this side, and the lines with exactly three, among those
    /// with no opposing disc. The game must be unfinished.
    pub fn twos_and_threes(self, board: Board, side: Color) -> (Self, Self) {
        let open = self.first_cells & bits::four_starts(!board.bits(!side), self.step);
        let discs = board.bits(side);
        let (first, second) = (discs, discs >> self.step);
        let (third, fourth) = (discs >> (2 * self.step), discs >> (3 * self.step));

        let one_half_full = (first & second) | (third & fourth);
        let both_halves_used = (first | second) & (third | fourth);
        let twos = open & (one_half_full ^ both_halves_used);
        let threes = open & one_half_full & both_halves_used;
        (Self { first_cells: twos, ..self }, Self { first_cells: threes, ..self })
    }
}
