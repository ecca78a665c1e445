//! Minimax search with alpha-beta pruning, as used by the Easy and Hard opponents.
//!
//! To score a move, play it and then score the resulting position:
//!
//! - If the game has ended, the score is known.
//! - At the depth limit, estimate the score with [`evaluate`].
//! - Otherwise score each next move in the same way. On the computer's turn, take the *highest*
//!   score. On the player's turn, take the *lowest*, because the worst result for the computer is
//!   the best for the player.
//!
//! Every score is from the computer's point of view. A *ply* is one move by one side.

use serde::{Deserialize, Serialize};

use super::{
    Color, Column, Outcome, Played, Position,
    evaluation::{Weights, evaluate},
};

/// The score of a win. It is far above any heuristic evaluation, so a real win always ranks higher.
pub const WIN_SCORE: i32 = 100_000;

/// The parameters of a minimax search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinimaxSettings {
    /// How many plies to look ahead.
    pub depth: u8,
    /// Whether to skip moves that can't change the decision. The root's scores are the same either
    /// way.
    pub pruning: bool,
    /// Whether to try central columns first. They tend to be better, and trying a good move early
    /// lets the search prune more.
    pub centre_first: bool,
    pub weights: Weights,
}

impl MinimaxSettings {
    /// The settings that the built-in opponents use, at this depth.
    pub const fn at_depth(depth: u8) -> Self {
        Self { depth, pruning: true, centre_first: true, weights: Weights::TUNED }
    }

    /// The legal moves, in the order in which they are tried.
    pub fn moves(self, position: Position) -> impl Iterator<Item = (Column, Played)> {
        position.moves_in(if self.centre_first { Column::CENTRE_ORDER } else { Column::ALL })
    }
}

/// The score of each open column, in the order in which the columns were tried.
pub fn score_columns(position: Position, settings: MinimaxSettings) -> Vec<(Column, i32)> {
    let mut search = MinimaxSearch { computer: position.to_move(), settings, observer: &mut () };
    search.score_columns(position)
}

/// The alpha-beta window: the range of scores that could still change the decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchWindow {
    /// The score that the computer can already guarantee, by a choice higher up the tree.
    pub alpha: i32,
    /// The score that the player can already limit the computer to.
    pub beta: i32,
}

impl SearchWindow {
    pub const OPEN: Self = Self { alpha: i32::MIN, beta: i32::MAX };

    /// Whether one side has an option at least as good elsewhere, so that best play never reaches
    /// this position.
    fn is_closed(self) -> bool {
        self.alpha >= self.beta
    }
}

/// Callbacks that let the lab page follow a search. The opponents pass `()`, whose empty methods
/// compile to nothing.
pub trait SearchObserver {
    /// A move is about to be scored.
    fn enter(&mut self, _column: Column, _window: SearchWindow) {}
    /// The current position's remaining moves are skipped.
    fn prune(&mut self) {}
    /// The innermost entered move is finished, with this score.
    fn leave(&mut self, _score: i32) {}
}

impl SearchObserver for () {}

/// A minimax search on behalf of `computer`, which reports its progress to an observer.
pub struct MinimaxSearch<'a, O> {
    pub computer: Color,
    pub settings: MinimaxSettings,
    pub observer: &'a mut O,
}

impl<O: SearchObserver> MinimaxSearch<'_, O> {
    pub fn score_columns(&mut self, position: Position) -> Vec<(Column, i32)> {
        // Each column starts with an open window, so its score is exact and ties can be detected.
        let moves = self.settings.moves(position);
        let score = |(column, played)| (column, self.score(column, played, 1, SearchWindow::OPEN));
        moves.map(score).collect()
    }

    /// The score of a move that was played `ply` plies into the search.
    pub fn score(&mut self, column: Column, played: Played, ply: u8, window: SearchWindow) -> i32 {
        self.observer.enter(column, window);
        let score = match played {
            Played::Ends(outcome) => self.score_ending(outcome, ply),
            Played::Continues(position) if ply >= self.settings.depth => {
                evaluate(position.board(), self.computer, self.settings.weights)
            }
            Played::Continues(position) if position.to_move() == self.computer => {
                self.maximise(position, ply, window)
            }
            Played::Continues(position) => self.minimise(position, ply, window),
        };
        self.observer.leave(score);
        score
    }

    /// The score of a finished game. Using `ply` ranks quicker wins and later losses higher.
    fn score_ending(&self, outcome: Outcome, ply: u8) -> i32 {
        match outcome {
            Outcome::Win(winner) if winner == self.computer => WIN_SCORE - i32::from(ply),
            Outcome::Win(_) => i32::from(ply) - WIN_SCORE,
            Outcome::Draw => 0,
        }
    }

    fn maximise(&mut self, position: Position, ply: u8, mut window: SearchWindow) -> i32 {
        let mut best = i32::MIN;
        for (column, played) in self.settings.moves(position) {
            if self.settings.pruning && window.is_closed() {
                self.observer.prune();
                break;
            }
            best = best.max(self.score(column, played, ply + 1, window));
            window.alpha = window.alpha.max(best);
        }
        best
    }

    fn minimise(&mut self, position: Position, ply: u8, mut window: SearchWindow) -> i32 {
        let mut worst = i32::MAX;
        for (column, played) in self.settings.moves(position) {
            if self.settings.pruning && window.is_closed() {
                self.observer.prune();
                break;
            }
            worst = worst.min(self.score(column, played, ply + 1, window));
            window.beta = window.beta.min(worst);
        }
        worst
    }
}

#[cfg(test)]
pub(super) mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::strategies::{position, seeded_config};

    /// Minimax with no pruning, as a reference for tests.
    pub fn plain_minimax(played: Played, computer: Color, ply: i32, depth: i32) -> i32 {
        let position = match played {
            Played::Ends(Outcome::Draw) => return 0,
            Played::Ends(Outcome::Win(winner)) => {
                return (WIN_SCORE - ply) * if winner == computer { 1 } else { -1 };
            }
            Played::Continues(position) if ply == depth => {
                return evaluate(position.board(), computer, Weights::TUNED);
            }
            Played::Continues(position) => position,
        };
        let scores =
            position.moves().map(|(_, next)| plain_minimax(next, computer, ply + 1, depth));
        if position.to_move() == computer { scores.max() } else { scores.min() }.unwrap()
    }

    proptest! {
        #![proptest_config(seeded_config(200))]

        #[test]
        fn pruning_and_move_order_do_not_change_any_score(position in position(0..42), depth in 1..=5u8, centre_first: bool) {
            let settings = MinimaxSettings { centre_first, ..MinimaxSettings::at_depth(depth) };
            let expected: Vec<_> = settings
                .moves(position)
                .map(|(column, played)| (column, plain_minimax(played, position.to_move(), 1, depth.into())))
                .collect();
            prop_assert_eq!(score_columns(position, settings), expected);
        }
    }
}
