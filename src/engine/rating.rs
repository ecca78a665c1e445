//! The opponents' Elo ratings, and the Elo formulas.

use super::Opponent;

/// A lead of this many rating points means odds of 10 to 1.
const ELO_SCALE: f64 = 400.0;
/// The K-factor (the most that one result can change a rating) for a player's first result.
const INITIAL_K: f64 = 200.0;
/// The K-factor once a rating has settled.
const FINAL_K: f64 = 40.0;

impl Opponent {
    /// The Elo rating, as measured by `scripts/bench ladder` with level 1 fixed at 400.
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

/// The fraction of the points, from 0 to 1, that a player with this rating is expected to score.
pub fn expected_score(rating: f64, opponent_rating: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf((opponent_rating - rating) / ELO_SCALE))
}

/// The new rating after a result, where `score` is from 0 to 1.
///
/// Early results count most, so the rating soon reaches the player's level: the K-factor falls over
/// the first `settling_results` results, and then stays constant.
pub fn updated(
    rating: f64,
    opponent_rating: f64,
    score: f64,
    results_before: u32,
    settling_results: u32,
) -> f64 {
    let step = (INITIAL_K - FINAL_K) / f64::from(settling_results);
    let k_factor = INITIAL_K - step * f64::from(results_before.min(settling_results));
    rating + k_factor * (score - expected_score(rating, opponent_rating))
}

/// The rating whose expected score is `score`. This is the inverse of [`expected_score`].
#[cfg(feature = "cli")]
pub fn performance_rating(score: f64, opponent_rating: f64) -> f64 {
    opponent_rating + ELO_SCALE * (score / (1.0 - score)).log10()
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
