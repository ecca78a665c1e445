//! Move ordering: a small neural network, trained to pick the move that is cheapest to prove. It
//! affects only how long a search takes, never the result.
//!
//! Each feature of the position after a move (a disc, a threat, the number of safe replies, the
//! target score) selects a row of weights. The rows are summed and passed through a ReLU. The
//! move's priority is the dot product of that with an output row chosen by the move's cell, plus a
//! linear term for the lines through the cell.
//!
//! Most features don't change with a move, so their sum is updated incrementally, as in NNUE. All
//! arithmetic uses 16-bit integers, so results are the same on every machine.

use super::{
    line_occupancy::LineOccupancy,
    node::{SolverNode, each_cell},
};

/// The number of hidden units.
pub const WIDTH: usize = 32;
pub const ROWS: usize = 2 * row::ROWS_PER_SIDE;

/// Sums are shifted right by this many bits before multiplying, so that the product fits 16 bits.
const SUM_SHIFT: u32 = 4;

/// The role of a row of weights.
#[derive(Clone, Copy)]
pub enum WeightKind {
    Disc,
    Threat,
    Output,
    Replies,
    Target,
    /// Linear weights for [`LineOccupancy::line_counts`], which add directly to the priority.
    Lines,
}

#[cfg(feature = "cli")]
impl WeightKind {
    pub const ALL: [Self; 6] =
        [Self::Disc, Self::Threat, Self::Output, Self::Replies, Self::Target, Self::Lines];

    pub fn is_per_cell(self) -> bool {
        !matches!(self, Self::Replies | Self::Target)
    }

    /// The fixed-point scale: the integer that represents a weight of 1.
    pub fn scale(self) -> i16 {
        match self {
            Self::Output => 32,
            Self::Lines => Self::Output.scale() * (Self::Disc.scale() >> SUM_SHIFT),
            _ => 256,
        }
    }
}

/// Maps each feature to its row of weights. `side` is 0 for Red and 1 for Yellow.
pub mod row {
    use super::WeightKind;

    pub const ROWS_PER_SIDE: usize = 256;
    const FIRST_OF_KIND: [usize; 6] = [0, 56, 112, 168, 176, 200];

    #[inline(always)]
    fn nth(side: usize, kind: WeightKind, offset: usize) -> usize {
        side * ROWS_PER_SIDE + FIRST_OF_KIND[kind as usize] + offset
    }

    #[inline(always)]
    pub fn at(side: usize, kind: WeightKind, cell: u64) -> usize {
        nth(side, kind, (cell.trailing_zeros() as usize).min(55))
    }

    #[inline(always)]
    pub fn replies(side: usize, replies: u64) -> usize {
        nth(side, WeightKind::Replies, replies.count_ones() as usize % 8)
    }

    #[inline(always)]
    pub fn target(side: usize, target: i32) -> usize {
        nth(side, WeightKind::Target, (target.clamp(-11, 12) + 11) as usize)
    }

    /// Splits a row index into its side, its kind and its offset within that kind.
    #[cfg(feature = "cli")]
    pub fn describe(row: usize) -> (usize, WeightKind, usize) {
        let kind = FIRST_OF_KIND.partition_point(|&first| first <= row % ROWS_PER_SIDE) - 1;
        (row / ROWS_PER_SIDE, WeightKind::ALL[kind], row % ROWS_PER_SIDE - FIRST_OF_KIND[kind])
    }
}

/// The row indices for a position's discs and threats.
pub fn feature_rows(node: &SolverNode) -> impl Iterator<Item = usize> {
    let (me, them) = (node.side(), 1 - node.side());
    let rows = |side, kind, cells| each_cell(cells).map(move |cell| row::at(side, kind, cell));
    rows(me, WeightKind::Disc, node.mine)
        .chain(rows(them, WeightKind::Disc, node.mine ^ node.occupied))
        .chain(rows(me, WeightKind::Threat, node.my_threats))
        .chain(rows(them, WeightKind::Threat, node.their_threats))
}

/// A sum of weight rows: the hidden layer's values before the ReLU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Accumulator([i16; WIDTH]);

/// The weights from `fourfall fit train`. The file holds the rows in order, as little-endian
/// `i16`s.
static WEIGHTS: [Accumulator; ROWS] = {
    let bytes: &[u8; ROWS * WIDTH * 2] = include_bytes!("../../../data/ordering.bin");
    let (mut rows, mut index) = ([Accumulator([0; WIDTH]); ROWS], 0);
    while index < ROWS * WIDTH {
        rows[index / WIDTH].0[index % WIDTH] =
            i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
        index += 1;
    }
    rows
};

impl Accumulator {
    pub fn from_node(node: &SolverNode) -> Self {
        feature_rows(node).fold(Self([0; WIDTH]), Self::plus)
    }

    /// The accumulator after the side to move plays `cell`. `threats` is its threats after the
    /// move.
    #[inline(always)]
    pub fn after(&self, node: &SolverNode, cell: u64, threats: u64) -> Self {
        let mut acc = self.plus(row::at(node.side(), WeightKind::Disc, cell));
        for threat in each_cell(threats & !node.my_threats) {
            acc = acc.plus(row::at(node.side(), WeightKind::Threat, threat));
        }
        acc
    }

    /// Like [`after`](Self::after), for a move that may block one of the opponent's threats.
    #[inline(always)]
    pub fn after_forced(&self, node: &SolverNode, cell: u64, threats: u64) -> Self {
        let mut acc = self.after(node, cell, threats);
        if cell & node.their_threats != 0 {
            let blocked = &WEIGHTS[row::at(1 - node.side(), WeightKind::Threat, cell)];
            for (value, weight) in acc.0.iter_mut().zip(&blocked.0) {
                *value = value.wrapping_sub(*weight);
            }
        }
        acc
    }

    /// The priority of the move that led to this accumulator. Higher priorities are searched first.
    #[inline(always)]
    pub fn priority(
        &self,
        lines: &LineOccupancy,
        side: usize,
        cell: u64,
        replies: u64,
        target: i32,
    ) -> i16 {
        let acc = self.plus(row::replies(side, replies)).plus(row::target(side, target));
        let mut priority: i16 = 0;
        let output_weights = &WEIGHTS[row::at(side, WeightKind::Output, cell)].0;
        for (value, &weight) in acc.0.into_iter().zip(output_weights) {
            priority = priority.wrapping_add((value.max(0) >> SUM_SHIFT).wrapping_mul(weight));
        }
        let line_weights = &WEIGHTS[row::at(side, WeightKind::Lines, cell)].0;
        for (count, &weight) in lines.line_counts(side, cell).into_iter().zip(line_weights) {
            priority = priority.wrapping_add(count.wrapping_mul(weight));
        }
        priority
    }

    #[inline(always)]
    fn plus(mut self, row: usize) -> Self {
        for (value, weight) in self.0.iter_mut().zip(&WEIGHTS[row].0) {
            *value = value.wrapping_add(*weight);
        }
        self
    }
}
