//! Plays a game to its end with best play on both sides (the principal variation).

use super::{Analysis, Solver};
use crate::engine::{Column, Game};

/// A resumable job that extends a game with best moves until it ends.
pub struct BestLine {
    game: Game,
    next_move: Option<Analysis>,
}

impl BestLine {
    pub fn new(game: Game) -> Self {
        Self { game, next_move: None }
    }

    pub fn is_finished(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Searches up to the node limit, and returns the next move if it was found.
    pub fn advance(&mut self, solver: &mut Solver, node_limit: u64) -> Option<Column> {
        let position = self.game.position().ok()?;
        // Block even when every move loses equally fast, as a person would.
        let column = position.forced_move().or_else(|| {
            let analysis = self.next_move.get_or_insert_with(|| Analysis::best_only(position));
            let (column, score) = solver.advance(analysis, node_limit)?;
            analysis.is_best(score).then_some(column)
        })?;
        self.next_move = None;
        self.game = self.game.with_move(column)?;
        Some(column)
    }

    /// Runs to the end, and returns the whole game.
    pub fn finish(mut self, solver: &mut Solver) -> Game {
        while !self.is_finished() {
            self.advance(solver, u64::MAX);
        }
        self.game
    }
}
