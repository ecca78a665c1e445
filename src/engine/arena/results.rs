use std::fmt;

use crate::engine::{Color, Outcome};

/// Standard errors on either side of the mean that hold the truth 19 times in 20.
const Z: f64 = 1.96;

/// One side's games in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: u32,
    /// Those of the wins in which it was Red.
    pub wins_as_red: u32,
    pub draws: u32,
    pub losses: u32,
    /// Games in which it had a win with best play, and made a move after which it had not.
    pub threw_a_win: u32,
    pub threw_a_draw: u32,
    /// Over the pairs of games, the sum of the squares of the half-points.
    pair_squares: u64,
}

/// A share from 0 to 1, with its margin at 95% confidence.
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl Results {
    pub(super) fn count(&mut self, outcome: Outcome, side: Color) {
        *match outcome {
            Outcome::Win(winner) if winner == side => &mut self.wins,
            Outcome::Win(_) => &mut self.losses,
            Outcome::Draw => &mut self.draws,
        } += 1;
        self.wins_as_red += u32::from(side == Color::Red && outcome == Outcome::Win(side));
    }

    pub(super) fn close_pair(&mut self, before: Self) {
        self.pair_squares += (self.half_points() - before.half_points()).pow(2);
    }

    fn half_points(self) -> u64 {
        2 * u64::from(self.wins) + u64::from(self.draws)
    }

    fn games(self) -> f64 {
        [self.wins, self.draws, self.losses].map(f64::from).iter().sum()
    }

    /// The margin reaches the far end of Wilson's interval, so that it is not 0 for a count of 0.
    pub fn share(self, count: u32) -> Estimate {
        let (games, mean) = (self.games(), f64::from(count) / self.games());
        let pull = Z * Z / games;
        let centre = (mean + pull / 2.0) / (1.0 + pull);
        let half = (pull * (mean * (1.0 - mean) + pull / 4.0)).sqrt() / (1.0 + pull);
        Estimate { mean, margin: half + (centre - mean).abs() }
    }

    /// A win is 1 and a draw a half. Two games from one opening are not independent, so the margin goes by pairs.
    pub fn score(self) -> Estimate {
        let (pairs, mean) = (self.games() / 2.0, self.half_points() as f64 / 2.0 / self.games());
        let variance = self.pair_squares as f64 / 16.0 / pairs - mean * mean;
        // Pairs that all ended alike show no variance, but do not prove that there is none.
        let margin = if variance > 1e-12 {
            Z * (variance / (pairs - 1.0)).sqrt()
        } else {
            self.share(0).margin
        };
        Estimate { mean, margin }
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
    fn margins_match_figures_worked_by_hand() {
        let mut results = Results::default();
        for pair in 0..50 {
            let before = results;
            (0..2).for_each(|_| results.count(Outcome::Win(Color::after(pair)), Color::Red));
            results.close_pair(before);
        }
        // 50 pairs that score 0 or 1: 1.96 × 0.5 / √49.
        assert_eq!(results.score().to_string(), "50.0% ± 14.0");
        assert_eq!(results.share(results.wins).to_string(), "50.0% ± 9.6");
        assert_eq!(results.share(results.draws).to_string(), "0.0% ± 3.7");
    }
}
