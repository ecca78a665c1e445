//! The one rule that says whether a move is good. Reviews, practice, lessons and drills all use it.
//!
//! A verdict depends only on the solver's scores, so moves with equal scores get equal verdicts.

use std::cmp::Ordering::{Equal, Greater, Less};

use serde::Serialize;

use crate::engine::{Forecast, Position, Score};

/// A win or loss within this many moves is near enough for a person to see, so every move counts.
pub const NEAR_MOVES: usize = 4;
/// A defence against a distant loss may be this many moves shorter than the longest defence.
const DEFENCE_TOLERANCE: i32 = 2;

/// What a move does to the mover's result. The first three are good moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Wins,
    Draws,
    /// Every move loses, and this is one of the toughest defences.
    HoldsOut,
    /// The move still wins, but another move wins sooner, within [`NEAR_MOVES`].
    MissesQuickWin,
    /// Every move loses, but another move holds out clearly longer.
    LosesSooner,
    /// A win becomes a draw.
    GivesUpWin,
    /// A win or a draw becomes a loss.
    Loses,
}

impl Verdict {
    /// The verdict on a move with this `score`, in a position whose best move scores `best`.
    pub fn new(position: Position, score: Score, best: Score) -> Self {
        let is_near = |score| match Forecast::from_score(position, score) {
            Forecast::Win { moves, .. } => moves <= NEAR_MOVES,
            Forecast::Draw => false,
        };
        let tolerance = if is_near(score) { 0 } else { DEFENCE_TOLERANCE };
        match (best.cmp(&Score::DRAW), score.cmp(&Score::DRAW)) {
            (_, Greater) if score < best && is_near(best) => Self::MissesQuickWin,
            (_, Greater) => Self::Wins,
            (Greater, Equal) => Self::GivesUpWin,
            (_, Equal) => Self::Draws,
            (Less, Less) if best.get() - score.get() > tolerance => Self::LosesSooner,
            (Less, Less) => Self::HoldsOut,
            (_, Less) => Self::Loses,
        }
    }

    pub fn is_good(self) -> bool {
        matches!(self, Self::Wins | Self::Draws | Self::HoldsOut)
    }
}

#[cfg(test)]
mod tests {
    use super::{Verdict::*, *};

    #[test]
    fn each_verdict_starts_at_its_documented_threshold() {
        // On the empty board, a score of 18 is a win in four moves.
        for (best, score, expected) in [
            (17, 1, Wins),
            (18, 18, Wins),
            (18, 17, MissesQuickWin),
            (1, 0, GivesUpWin),
            (0, 0, Draws),
            (1, -1, Loses),
            (0, -1, Loses),
            (-1, -3, HoldsOut),
            (-1, -4, LosesSooner),
            (-17, -18, LosesSooner),
            (-18, -18, HoldsOut),
        ] {
            let verdict = Verdict::new(Position::default(), Score::new(score), Score::new(best));
            assert_eq!(verdict, expected, "{score} of {best}");
        }
    }
}
