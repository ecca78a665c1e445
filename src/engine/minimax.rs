//! Minimax with alpha-beta pruning: how Easy and Hard think.
//!
//! To score a move, play it and ask what the position is then worth:
//!
//! - If the game has ended, that is known.
//! - If the search has gone as deep as it may, guess, with [`evaluate`].
//! - Otherwise score each of the next moves in the same way. On its own turn
//!   the computer will take the *best* of them. On the player's turn it
//!   expects the *worst*, because what is worst for it is best for the player.
//!
//! Every score is from the computer's side. One move by one side is a *ply*.

use super::{Color, Column, Outcome, Played, Position, evaluation::evaluate};

/// Far more than any evaluation, so that a real win outweighs every promise of one.
const WIN: i32 = 100_000;

/// The score of each open column, in centre order, looking `depth` plies ahead.
pub fn score_columns(position: Position, depth: u8) -> Vec<(Column, i32)> {
    let search = Search { computer: position.to_move(), depth };
    // Each column starts with an open window, so each gets its true score and ties can be seen.
    position
        .moves()
        .map(|(column, played)| (column, search.score(played, 1, Window::OPEN)))
        .collect()
}

/// The scores that could still change the decision.
#[derive(Clone, Copy)]
struct Window {
    /// The computer is already sure of this much, by a choice higher up the tree.
    alpha: i32,
    /// The player can already hold it to this much.
    beta: i32,
}

impl Window {
    const OPEN: Self = Self { alpha: i32::MIN, beta: i32::MAX };

    /// One side has something at least as good elsewhere, so the game will not come this way.
    fn is_closed(self) -> bool {
        self.alpha >= self.beta
    }
}

struct Search {
    computer: Color,
    depth: u8,
}

impl Search {
    /// The worth of a move that was played `ply` plies into the search.
    fn score(&self, played: Played, ply: u8, window: Window) -> i32 {
        match played {
            Played::Ends(outcome) => self.score_ending(outcome, ply),
            Played::Continues(position) if ply >= self.depth => {
                evaluate(position.board(), self.computer)
            }
            Played::Continues(position) if position.to_move() == self.computer => {
                self.best_of(position, ply, window)
            }
            Played::Continues(position) => self.worst_of(position, ply, window),
        }
    }

    /// Counting the plies makes a quicker win, and a later loss, rank higher.
    fn score_ending(&self, outcome: Outcome, ply: u8) -> i32 {
        match outcome {
            Outcome::Win(winner) if winner == self.computer => WIN - i32::from(ply),
            Outcome::Win(_) => i32::from(ply) - WIN,
            Outcome::Draw => 0,
        }
    }

    fn best_of(&self, position: Position, ply: u8, mut window: Window) -> i32 {
        let mut best = i32::MIN;
        for (_, played) in position.moves() {
            best = best.max(self.score(played, ply + 1, window));
            window.alpha = window.alpha.max(best);
            if window.is_closed() {
                break;
            }
        }
        best
    }

    fn worst_of(&self, position: Position, ply: u8, mut window: Window) -> i32 {
        let mut worst = i32::MAX;
        for (_, played) in position.moves() {
            worst = worst.min(self.score(played, ply + 1, window));
            window.beta = window.beta.min(worst);
            if window.is_closed() {
                break;
            }
        }
        worst
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::strategies::{position, seeded};

    fn unpruned(played: Played, computer: Color, ply: i32, depth: i32) -> i32 {
        let position = match played {
            Played::Ends(Outcome::Draw) => return 0,
            Played::Ends(Outcome::Win(winner)) => {
                return (WIN - ply) * if winner == computer { 1 } else { -1 };
            }
            Played::Continues(position) if ply == depth => {
                return evaluate(position.board(), computer);
            }
            Played::Continues(position) => position,
        };
        let scores = position.moves().map(|(_, next)| unpruned(next, computer, ply + 1, depth));
        if position.to_move() == computer { scores.max() } else { scores.min() }.unwrap()
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn pruning_changes_no_columns_score(position in position(0..42), depth in 1..=5u8) {
            let expected: Vec<_> = position
                .moves()
                .map(|(column, played)| (column, unpruned(played, position.to_move(), 1, depth.into())))
                .collect();
            prop_assert_eq!(score_columns(position, depth), expected);
        }
    }
}
