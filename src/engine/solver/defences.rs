//! Finds the moves that delay a loss the longest.

use super::{Analysis, Solver, narrowing::Narrowing};
use crate::engine::{Column, Position};

/// A resumable job that checks whether a position is lost and, if so, finds its best moves.
pub struct LongestDefences {
    position: Position,
    outcome: Narrowing,
    analysis: Analysis,
}

impl LongestDefences {
    pub fn new(position: Position) -> Self {
        let outcome = Narrowing::for_position(position);
        Self { position, outcome, analysis: Analysis::best_only(position) }
    }

    /// Searches for about `node_limit` nodes. Returns `None` until finished, and then the longest
    /// defences, or an empty list if the position isn't lost.
    pub fn advance(&mut self, solver: &mut Solver, node_limit: u64) -> Option<Vec<Column>> {
        let sign =
            solver.with_search(node_limit, |search| self.outcome.finish_within(-1..=0, search))?;
        if sign == 0 {
            return Some(Vec::new());
        }
        // Block even when every move loses equally fast, as a person would.
        if let Some(block) = self.position.forced_move() {
            return Some(vec![block]);
        }
        solver.advance(&mut self.analysis, node_limit)?;
        self.analysis.is_finished().then(|| self.analysis.by_column().best_columns().collect())
    }
}
