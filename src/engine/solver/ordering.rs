//! Which move to try first: a small neural network, fitted to find the move that is quickest to prove.
//!
//! It changes only how long a search takes, never its result.
//!
//! Each fact about the position after a move (a disc, a threat, the number of safe replies, the score
//! being asked for) selects a row of weights. The rows are summed, negative sums become zero, and the
//! product with a last row, chosen by the move's cell, is the move's rank, with a term for the lines that it touches. Most facts outlast a move,
//! so their sum is handed down the tree. It is all in 16-bit integers, the same on every machine.

use super::{
    lines::Lines,
    node::{Node, each},
};

pub const WIDTH: usize = 32;
pub const ROWS: usize = 2 * row::FOR_EACH_SIDE;

/// Sums lose this many bits before they are multiplied, to leave room for the product.
const SUM_SHIFT: u32 = 4;

/// What a row of weights is for.
#[derive(Clone, Copy)]
pub enum Kind {
    Disc,
    Threat,
    Output,
    Replies,
    Target,
    /// Its first weights multiply the counts of [`Lines::touched`], straight into the rank.
    Lines,
}

#[cfg(feature = "cli")]
impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Disc, Self::Threat, Self::Output, Self::Replies, Self::Target, Self::Lines];

    pub fn is_by_cell(self) -> bool {
        !matches!(self, Self::Replies | Self::Target)
    }

    /// The integer that stands for a weight of 1.
    pub fn scale(self) -> i16 {
        match self {
            Self::Output => 32,
            Self::Lines => Self::Output.scale() * (Self::Disc.scale() >> SUM_SHIFT),
            _ => 256,
        }
    }
}

/// Where each fact's weights are. `side` is 0 for Red and 1 for Yellow.
pub mod row {
    use super::Kind;

    pub const FOR_EACH_SIDE: usize = 256;
    const FIRST_OF_KIND: [usize; 6] = [0, 56, 112, 168, 176, 200];

    #[inline(always)]
    fn nth(side: usize, kind: Kind, offset: usize) -> usize {
        side * FOR_EACH_SIDE + FIRST_OF_KIND[kind as usize] + offset
    }

    #[inline(always)]
    pub fn at(side: usize, kind: Kind, cell: u64) -> usize {
        nth(side, kind, (cell.trailing_zeros() as usize).min(55))
    }

    #[inline(always)]
    pub fn replies(side: usize, replies: u64) -> usize {
        nth(side, Kind::Replies, replies.count_ones() as usize % 8)
    }

    #[inline(always)]
    pub fn target(side: usize, target: i32) -> usize {
        nth(side, Kind::Target, (target.clamp(-11, 12) + 11) as usize)
    }

    /// A row's side, its kind, and its place among that kind.
    #[cfg(feature = "cli")]
    pub fn describe(row: usize) -> (usize, Kind, usize) {
        let kind = FIRST_OF_KIND.partition_point(|&first| first <= row % FOR_EACH_SIDE) - 1;
        (row / FOR_EACH_SIDE, Kind::ALL[kind], row % FOR_EACH_SIDE - FIRST_OF_KIND[kind])
    }
}

/// The rows of a position's discs and threats.
pub fn rows_of(node: &Node) -> impl Iterator<Item = usize> {
    let (me, them) = (node.side(), 1 - node.side());
    let discs = |side, cells| each(cells).map(move |cell| row::at(side, Kind::Disc, cell));
    let threats = |side, cells| each(cells).map(move |cell| row::at(side, Kind::Threat, cell));
    let all_discs = discs(me, node.mine).chain(discs(them, node.mine ^ node.occupied));
    all_discs.chain(threats(me, node.my_threats)).chain(threats(them, node.their_threats))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Sum([i16; WIDTH]);

/// Made by `fourfall fit`: the rows in order, as little-endian numbers.
static WEIGHTS: [Sum; ROWS] = {
    let bytes: &[u8; ROWS * WIDTH * 2] = include_bytes!("../../../data/ordering.bin");
    let (mut rows, mut index) = ([Sum([0; WIDTH]); ROWS], 0);
    while index < ROWS * WIDTH {
        rows[index / WIDTH].0[index % WIDTH] =
            i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
        index += 1;
    }
    rows
};

impl Sum {
    pub fn of(node: &Node) -> Self {
        rows_of(node).fold(Self([0; WIDTH]), Self::plus)
    }

    /// The sum after the side to move plays `cell`, and so has `threats`.
    #[inline(always)]
    pub fn after(&self, node: &Node, cell: u64, threats: u64) -> Self {
        let mut acc = self.plus(row::at(node.side(), Kind::Disc, cell));
        for threat in each(threats & !node.my_threats) {
            acc = acc.plus(row::at(node.side(), Kind::Threat, threat));
        }
        acc
    }

    /// [`after`](Self::after), for a move that may fill a threat of the other side's.
    #[inline(always)]
    pub fn after_forced(&self, node: &Node, cell: u64, threats: u64) -> Self {
        let mut acc = self.after(node, cell, threats);
        if cell & node.their_threats != 0 {
            let blocked = &WEIGHTS[row::at(1 - node.side(), Kind::Threat, cell)];
            for (value, weight) in acc.0.iter_mut().zip(&blocked.0) {
                *value = value.wrapping_sub(*weight);
            }
        }
        acc
    }

    /// How promising the move that led to this sum is. Higher is tried sooner.
    #[inline(always)]
    pub fn rank(&self, lines: &Lines, side: usize, cell: u64, replies: u64, target: i32) -> i16 {
        let acc = self.plus(row::replies(side, replies)).plus(row::target(side, target));
        let mut priority: i16 = 0;
        for (value, &weight) in acc.0.into_iter().zip(&WEIGHTS[row::at(side, Kind::Output, cell)].0)
        {
            priority = priority.wrapping_add((value.max(0) >> SUM_SHIFT).wrapping_mul(weight));
        }
        for (count, &weight) in
            lines.touched(side, cell).into_iter().zip(&WEIGHTS[row::at(side, Kind::Lines, cell)].0)
        {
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
