//! How strong each opponent is, on Elo's scale.

use super::Opponent;

/// A lead of this many points stands for odds of 10 to 1.
const TENFOLD: f64 = 400.0;
const FIRST_WEIGHT: f64 = 200.0;
const SETTLED_WEIGHT: f64 = 40.0;

impl Opponent {
    /// As `scripts/bench ladder` measures it, with level 1 fixed at 400.
    pub(crate) const fn rating(self) -> i32 {
        match self {
            Self::Level1 => 400,
            Self::Level2 => 630,
            Self::Level3 => 730,
            Self::Level4 => 920,
            Self::Classic => 960,
            Self::Level5 => 1080,
            Self::Level6 => 1170,
            Self::Easy => 1250,
            Self::Level7 => 1360,
            Self::Hard => 1450,
            Self::Level8 => 1530,
            Self::Expert => 1610,
            Self::Level9 => 1640,
            Self::Level10 => 1790,
            Self::Perfect => 2210,
        }
    }
}

/// The share of the points, from 0 to 1, that a player of this rating can expect.
pub fn expected_score(rating: f64, opponent_rating: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf((opponent_rating - rating) / TENFOLD))
}

/// Elo's update, for a score from 0 to 1. The first results move a rating most, so that it soon
/// finds the player's level: their weight falls for `settling` results, and then stays.
pub fn after(
    rating: f64,
    opponent_rating: f64,
    score: f64,
    results_before: u32,
    settling_results: u32,
) -> f64 {
    let step = (FIRST_WEIGHT - SETTLED_WEIGHT) / f64::from(settling_results);
    let k_factor = FIRST_WEIGHT - step * f64::from(results_before.min(settling_results));
    rating + k_factor * (score - expected_score(rating, opponent_rating))
}

/// The rating of a player who can expect this share of the points.
#[cfg(feature = "cli")]
pub fn for_score(score: f64, opponent_rating: f64) -> f64 {
    opponent_rating + TENFOLD * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_opponents_and_the_levels_are_listed_from_the_weakest_up() {
        for list in [Opponent::ALL, &Opponent::LADDER] {
            assert!(list.is_sorted_by(|lower, upper| lower.rating() < upper.rating()), "{list:?}");
        }
    }

    #[test]
    fn a_lead_of_400_points_expects_ten_points_in_eleven() {
        for (rating, expected) in [(1400.0, 10.0 / 11.0), (1000.0, 0.5), (600.0, 1.0 / 11.0)] {
            assert!((expected_score(rating, 1000.0) - expected).abs() < 1e-9, "{rating}");
        }
    }
}
