//! Computes the results of all of a node's moves at once.
//!
//! The loops are branchless and run over eight lanes, so that the compiler vectorises them.

use std::hint::select_unpredictable;

use super::{
    follow_up::FollowUpPlan,
    node::{self, SolverNode},
    table::Bounds,
};
use crate::engine::bits::{FIRST_COLUMN, STRIDE};

/// One bitboard per column. The eighth lane is padding.
pub type Lanes = [u64; 8];

const COLUMNS: Lanes = {
    let (mut columns, mut index) = ([0; 8], 0);
    while index < 7 {
        columns[index] = FIRST_COLUMN << (index as u32 * STRIDE);
        index += 1;
    }
    columns
};

/// A node's moves and their results, with one lane per column.
pub struct Children {
    /// The cell played in each column, or 0 if the column has no move.
    pub cells: Lanes,
    /// The mover's threats after each move.
    pub threats: Lanes,
    /// The opponent's safe replies to each move.
    pub replies: Lanes,
}

impl Children {
    #[inline(always)]
    pub fn new(node: &SolverNode, moves: u64) -> Self {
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
    pub fn unanswerable_moves(&self) -> u64 {
        let mut moves = 0;
        for (cell, replies) in self.cells.into_iter().zip(self.replies) {
            moves |= if replies == 0 { cell } else { 0 };
        }
        moves
    }

    /// The key and disc count for looking up a move in the table. Positions with one safe move are
    /// never stored, so a move that forces its reply uses the position after that reply.
    #[inline(always)]
    pub fn table_key(&self, node: &SolverNode, lane: usize) -> (u64, i32) {
        let (cell, reply) = (self.cells[lane], self.replies[lane]);
        let (movers, added, discs) = select_unpredictable(
            node::is_single(reply),
            (node.mine | cell, cell | reply, 2),
            (node.mine ^ node.occupied, cell, 1),
        );
        (node::key(movers, node.occupied | added), node.discs + discs)
    }

    /// Converts the bounds stored at a move's [`table_key`](Self::table_key) to the mover's side.
    #[inline(always)]
    pub fn bounds_for_mover(&self, lane: usize, bounds: Bounds) -> Bounds {
        let negated = Bounds { lower: -bounds.upper, upper: -bounds.lower };
        select_unpredictable(node::is_single(self.replies[lane]), bounds, negated)
    }

    /// The moves after which the mover's follow-up plan holds. `is_red` is whether Red moves.
    #[inline(always)]
    pub fn follow_up_moves(&self, node: &SolverNode, is_red: bool) -> u64 {
        let mut moves = 0;
        for lane in 0..8 {
            let holds = self.plan(node, lane, is_red).leaders_fours() == 0;
            moves |= if holds { self.cells[lane] } else { 0 };
        }
        moves
    }

    #[inline(always)]
    pub fn plan(&self, node: &SolverNode, lane: usize, is_red: bool) -> FollowUpPlan {
        let cell = self.cells[lane];
        FollowUpPlan::new(node.mine | cell, node.occupied | cell, self.threats[lane], is_red)
    }
}
