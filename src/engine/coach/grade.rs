//! Grades a move by comparing its score with the best score.

use serde::Serialize;

use crate::engine::Score;

/// The quality of a move, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// No column scores higher.
    Best,
    /// The outcome is unchanged, but a win is slower or a loss is quicker.
    Inaccuracy,
    /// A win becomes a draw.
    Mistake,
    /// A win or a draw becomes a loss.
    Blunder,
}

impl Grade {
    pub fn from_scores(played: Score, best: Score) -> Self {
        match (best.get().signum(), played.get().signum()) {
            _ if played >= best => Self::Best,
            (1, 0) => Self::Mistake,
            (0 | 1, -1) => Self::Blunder,
            _ => Self::Inaccuracy,
        }
    }

    pub fn keeps_outcome(self) -> bool {
        self <= Self::Inaccuracy
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}
