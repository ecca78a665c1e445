//! The solver's bitboard position, and operations on sets of cells. `engine/bits.rs` shows the bit
//! layout.

use crate::engine::{
    Position,
    bits::{self, BOARD, STRIDE, mirror},
};

/// The score for a win whose last move brings the board to `discs` discs.
#[inline(always)]
pub const fn win_score(discs: i32) -> i32 {
    (44 - discs) / 2
}

/// A position as bitboards, with both sides' threats updated incrementally.
///
/// A *threat* is an empty cell that would complete a four, whether or not it is playable yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolverNode {
    /// The discs of the side to move.
    pub mine: u64,
    pub occupied: u64,
    pub my_threats: u64,
    pub their_threats: u64,
    pub discs: i32,
}

impl SolverNode {
    pub fn new(mine: u64, occupied: u64) -> Self {
        let my_threats = threats(mine, occupied);
        let their_threats = threats(mine ^ occupied, occupied);
        Self { mine, occupied, my_threats, their_threats, discs: occupied.count_ones() as i32 }
    }

    pub fn from_position(position: Position) -> Self {
        Self::new(position.board().bits(position.to_move()), position.board().occupied())
    }

    /// 0 when Red is to move, 1 for Yellow.
    #[inline(always)]
    pub fn side(&self) -> usize {
        (self.discs & 1) as usize
    }

    pub fn can_win_now(&self) -> bool {
        self.my_threats & bits::playable(self.occupied) != 0
    }

    #[inline(always)]
    pub fn safe_moves(&self) -> u64 {
        safe_moves(self.occupied, self.their_threats)
    }

    #[inline(always)]
    pub fn play(&self, cell: u64) -> Self {
        self.play_with_threats(cell, threats(self.mine | cell, self.occupied | cell))
    }

    /// Like [`play`](Self::play), for a caller that already knows the mover's resulting threats.
    #[inline(always)]
    pub fn play_with_threats(&self, cell: u64, threats: u64) -> Self {
        Self {
            mine: self.mine ^ self.occupied,
            occupied: self.occupied | cell,
            my_threats: self.their_threats & !cell,
            their_threats: threats,
            discs: self.discs + 1,
        }
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        key(self.mine, self.occupied)
    }
}

/// A key below 2^56 that is unique to a position and its mirror image.
#[inline(always)]
pub fn key(mine: u64, occupied: u64) -> u64 {
    let key = bits::key(mine, occupied);
    key.min(mirror(key))
}

/// The empty cells that would complete a four with `discs`.
#[inline(always)]
pub fn threats(discs: u64, occupied: u64) -> u64 {
    let sideways = |step: u32| {
        let before = (discs << step) & (discs << (2 * step));
        let after = (discs >> step) & (discs >> (2 * step));
        (before & ((discs << (3 * step)) | (discs >> step)))
            | (after & ((discs >> (3 * step)) | (discs << step)))
    };
    let vertical = (discs << 1) & (discs << 2) & (discs << 3);
    (vertical | sideways(STRIDE) | sideways(STRIDE + 1) | sideways(STRIDE - 1)) & BOARD & !occupied
}

/// The moves that don't let the opponent win at once: a safe move blocks any playable threat and
/// isn't directly under a threat.
#[inline(always)]
pub fn safe_moves(occupied: u64, their_threats: u64) -> u64 {
    let playable = bits::playable(occupied);
    let blocks = playable & their_threats;
    let candidates = if blocks == 0 { playable } else { blocks };
    let two_to_block = blocks & blocks.wrapping_sub(1) != 0;
    if two_to_block { 0 } else { candidates & !(their_threats >> 1) }
}

/// Whether a set has exactly one cell. Also true for the empty set.
#[inline(always)]
pub fn is_single(cells: u64) -> bool {
    cells & cells.wrapping_sub(1) == 0
}

/// Iterates over a set's cells as single-bit masks, lowest first.
#[inline(always)]
pub fn each_cell(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The index of a cell's column.
#[inline(always)]
pub fn column_of(cell: u64) -> usize {
    (cell.trailing_zeros() / STRIDE) as usize % 8
}
