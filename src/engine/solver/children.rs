//! What each move of a node leads to, worked out for all columns side by side.
//!
//! The loops here are over eight lanes with no branches, which the compiler turns into vector instructions.

use std::hint::select_unpredictable;

use super::{
    follow_up::Plan,
    node::{self, Node},
    table::Bounds,
};
use crate::engine::bits::{FIRST_COLUMN, STRIDE};

/// One value for each column. The eighth is padding.
pub type Lanes = [u64; 8];

const COLUMNS: Lanes = {
    let (mut columns, mut index) = ([0; 8], 0);
    while index < 7 {
        columns[index] = FIRST_COLUMN << (index as u32 * STRIDE);
        index += 1;
    }
    columns
};

pub struct Children {
    /// The move in each column, or 0.
    pub cells: Lanes,
    /// The mover's threats after it.
    pub threats: Lanes,
    /// The other side's safe replies to it.
    pub replies: Lanes,
}

impl Children {
    #[inline(always)]
    pub fn of(node: &Node, moves: u64) -> Self {
        let mut children = Self { cells: [0; 8], threats: [0; 8], replies: [0; 8] };
        for (lane, column) in COLUMNS.into_iter().enumerate() {
            let cell = moves & column;
            let threats = node::threats(node.mine | cell, node.occupied | cell);
            children.cells[lane] = cell;
            children.threats[lane] = threats;
            children.replies[lane] = node::safe_moves(node.occupied | cell, threats);
        }
        children
    }

    /// The moves that leave no safe reply.
    #[inline(always)]
    pub fn unanswerable(&self) -> u64 {
        let mut moves = 0;
        for (cell, replies) in self.cells.into_iter().zip(self.replies) {
            moves |= if replies == 0 { cell } else { 0 };
        }
        moves
    }

    /// The key and disc count under which the table may know a move. A position with one safe
    /// move is never stored, so for a move that forces its reply they are those after the reply.
    #[inline(always)]
    pub fn next_choice(&self, node: &Node, lane: usize) -> (u64, i32) {
        let (cell, reply) = (self.cells[lane], self.replies[lane]);
        let (movers, added, discs) = select_unpredictable(
            node::is_single(reply),
            (node.mine | cell, cell | reply, 2),
            (node.mine ^ node.occupied, cell, 1),
        );
        (node::key(movers, node.occupied | added), node.discs + discs)
    }

    /// What bounds on a move's [`next_choice`](Self::next_choice) say of the move.
    #[inline(always)]
    pub fn for_mover(&self, lane: usize, bounds: Bounds) -> Bounds {
        let negated = Bounds { lower: -bounds.upper, upper: -bounds.lower };
        select_unpredictable(node::is_single(self.replies[lane]), bounds, negated)
    }

    /// The moves after which the follow-up plan holds.
    #[inline(always)]
    pub fn followable(&self, node: &Node, red: bool) -> u64 {
        let mut moves = 0;
        for lane in 0..8 {
            moves |=
                if self.plan(node, lane, red).leaders_fours() == 0 { self.cells[lane] } else { 0 };
        }
        moves
    }

    #[inline(always)]
    pub fn plan(&self, node: &Node, lane: usize, red: bool) -> Plan {
        let cell = self.cells[lane];
        Plan::new(node.mine | cell, node.occupied | cell, self.threats[lane], red)
    }
}
