//! How strong each opponent is, on Elo's scale.

use super::Opponent;

/// A lead of this many points stands for odds of 10 to 1.
const TENFOLD: f64 = 400.0;

impl Opponent {
    /// As `scripts/bench ladder` measures it, with level 1 fixed at 400.
    pub(crate) const fn rating(self) -> i32 {
        match self {
            Self::Level1 => 400,
            Self::Level2 => 550,
            Self::Level3 => 700,
            Self::Classic => 820,
            Self::Level4 => 860,
            Self::Level5 => 1020,
            Self::Level6 => 1170,
            Self::Easy => 1210,
            Self::Level7 => 1330,
            Self::Hard => 1420,
            Self::Level8 => 1480,
            Self::Level9 => 1620,
            Self::Expert => 1630,
            Self::Level10 => 1780,
            Self::Perfect => 2200,
        }
    }
}

/// The share of the points, from 0 to 1, that a player of this rating can expect.
pub fn expected_score(rating: f64, against: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf((against - rating) / TENFOLD))
}
