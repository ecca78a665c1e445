//! The moves that hold out longest in a lost position, found a slice of work at a time.

use super::{Analysis, Solver, narrowing::Narrowing, node::Node};
use crate::engine::{Column, Position};

pub struct Defences {
    position: Position,
    outcome: Narrowing,
    columns: Analysis,
}

impl Defences {
    pub fn of(position: Position) -> Self {
        let outcome = Narrowing::new(Node::of(position));
        Self { position, outcome, columns: Analysis::of_the_best(position) }
    }

    /// Works for about this many nodes. In the end it gives the columns, or none if the position is not lost.
    pub fn advance(&mut self, solver: &mut Solver, node_limit: u64) -> Option<Vec<Column>> {
        if solver.search(node_limit, |search| self.outcome.finish_within(-1..=0, search))? == 0 {
            return Some(Vec::new());
        }
        // A side that is lost whatever it does still blocks, as a person would.
        if let Some(block) = self.position.forced_move() {
            return Some(vec![block]);
        }
        solver.advance(&mut self.columns, node_limit)?;
        self.columns.is_finished().then(|| self.columns.by_column().best_columns().collect())
    }
}
