//! Match results and their statistics: scores, confidence margins and implied ratings.

use std::fmt;

use super::MatchGame;
use crate::engine::{Color, Outcome, rating};

/// The z-score for a 95% confidence interval.
const Z_95: f64 = 1.96;

/// One contestant's totals in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchResults {
    pub wins: u32,
    pub wins_as_red: u32,
    pub draws: u32,
    pub losses: u32,
    /// The losses in which the contestant failed to move.
    pub forfeits: u32,
    /// The number of games in which the contestant blundered in a won position.
    pub blundered_wins: u32,
    /// The number of games in which the contestant blundered in a drawn position.
    pub blundered_draws: u32,
    /// The sum, over pairs of games, of the square of the pair's half-points. Used for the
    /// variance.
    pair_squares: u64,
}

/// An estimated proportion from 0 to 1, with its margin of error at 95% confidence.
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl MatchResults {
    /// Records two games from the same opening. `side` is the contestant's index in the match, 0 or
    /// 1.
    pub fn record_pair(&mut self, pair: &[MatchGame], side: usize) {
        let before = self.half_points();
        pair.iter().for_each(|game| self.record(game, game.colors[side]));
        self.pair_squares += (self.half_points() - before).pow(2);
    }

    fn record(&mut self, game: &MatchGame, color: Color) {
        match game.outcome {
            Outcome::Win(winner) if winner == color => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
        let own_blunders = || game.blunders.iter().filter(|blunder| blunder.mover() == color);
        let blundered = |before| own_blunders().any(|blunder| blunder.outcome_before == before);
        self.wins_as_red += u32::from(color == Color::Red && game.outcome == Outcome::Win(color));
        self.forfeits += u32::from(game.forfeited_by() == Some(color));
        self.blundered_wins += u32::from(blundered(Outcome::Win(color)));
        self.blundered_draws += u32::from(blundered(Outcome::Draw));
    }

    fn half_points(self) -> u64 {
        2 * u64::from(self.wins) + u64::from(self.draws)
    }

    pub fn game_count(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// `count` as a proportion of all games. The margin reaches the farther end of the Wilson score
    /// interval, so it isn't 0 when `count` is 0.
    pub fn proportion(self, count: u32) -> Estimate {
        let games = f64::from(self.game_count());
        let mean = f64::from(count) / games;
        let z2_over_n = Z_95 * Z_95 / games;
        let centre = (mean + z2_over_n / 2.0) / (1.0 + z2_over_n);
        let half_width =
            (z2_over_n * (mean * (1.0 - mean) + z2_over_n / 4.0)).sqrt() / (1.0 + z2_over_n);
        Estimate { mean, margin: half_width + (centre - mean).abs() }
    }

    /// The mean score, where a win is 1 and a draw is ½. Two games from the same opening aren't
    /// independent, so the margin is computed from pairs.
    pub fn score(self) -> Estimate {
        let games = f64::from(self.game_count());
        let pairs = games / 2.0;
        let mean = self.half_points() as f64 / 2.0 / games;
        let variance = self.pair_squares as f64 / 16.0 / pairs - mean * mean;
        // If every pair had the same score, the sample variance is 0, but the true variance may not
        // be.
        let margin = if variance > 1e-12 {
            Z_95 * (variance / (pairs - 1.0)).sqrt()
        } else {
            self.proportion(0).margin
        };
        Estimate { mean, margin }
    }
}

impl Estimate {
    /// The performance ratings for the low end, the mean and the high end of a score. A score of 0%
    /// or 100% has no rating.
    pub fn ratings(&self, opponent_rating: i32) -> [Option<i32>; 3] {
        let to_rating = |score| rating::performance_rating(score, opponent_rating.into()).round();
        let scores = [self.mean - self.margin, self.mean, self.mean + self.margin];
        scores.map(|score| (score > 0.0 && score < 1.0).then(|| to_rating(score) as i32))
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}% ± {:.1}", 100.0 * self.mean, 100.0 * self.margin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn margins_match_the_worked_examples() {
        let mut results = MatchResults::default();
        for pair in 0..50 {
            let game = ["1212121", "12121232"][pair % 2].parse().unwrap();
            results.record_pair(&[(); 2].map(|()| MatchGame::new(game, 0, Color::ALL)), 0);
        }
        // 50 pairs that score 0 or 1: 1.96 × 0.5 / √49.
        assert_eq!(results.score().to_string(), "50.0% ± 14.0");
        assert_eq!(results.proportion(results.wins).to_string(), "50.0% ± 9.6");
        assert_eq!(results.proportion(results.draws).to_string(), "0.0% ± 3.7");
        // 400 × log₁₀(64 / 36) is 100.
        assert_eq!(results.score().ratings(1000), [900, 1000, 1100].map(Some));
        assert_eq!(Estimate { mean: 1.0, margin: 0.36 }.ratings(1000), [Some(1100), None, None]);
    }
}
