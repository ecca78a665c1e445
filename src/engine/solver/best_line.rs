//! A game played out with best play on both sides, found a slice of work at a time.

use super::{Analysis, Solver};
use crate::engine::{Column, Game};

pub struct BestLine {
    game: Game,
    next_move: Option<Analysis>,
}

impl BestLine {
    pub fn after(game: Game) -> Self {
        Self { game, next_move: None }
    }

    pub fn is_finished(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Works for about this many nodes, and gives the next move if that finds it.
    pub fn advance(&mut self, solver: &mut Solver, node_limit: u64) -> Option<Column> {
        let position = self.game.position().ok()?;
        // A side that is lost whatever it does still blocks, as a person would.
        let column = position.forced_move().or_else(|| {
            let analysis = self.next_move.get_or_insert_with(|| Analysis::of_the_best(position));
            let (column, score) = solver.advance(analysis, node_limit)?;
            analysis.is_best(score).then_some(column)
        })?;
        self.next_move = None;
        self.game = self.game.then(column)?;
        Some(column)
    }

    /// The whole game.
    pub fn finish(mut self, solver: &mut Solver) -> Game {
        while !self.is_finished() {
            self.advance(solver, u64::MAX);
        }
        self.game
    }
}
