//! Results over time, in periods of whole days.

use super::{PlayerResult, Tally};

const MIN_PERIODS: i64 = 14;
const MAX_PERIODS: i64 = 31;

/// Win, draw and loss counts in consecutive periods of equal length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    /// In days since 1970.
    pub first_day: i64,
    pub days_per_period: i64,
    /// Oldest first. The last period ends on the day of the latest game.
    pub periods: Vec<Tally>,
}

impl Timeline {
    /// Groups `(day, result)` pairs into periods. Returns `None` if there are no games.
    pub fn from_games(games: &[(i64, PlayerResult)]) -> Option<Self> {
        let days = || games.iter().map(|&(day, _)| day);
        let (earliest, latest) = (days().min()?, days().max()?);
        let span = latest - earliest + 1;
        let days_per_period = match (span + MAX_PERIODS - 1) / MAX_PERIODS {
            1 => 1,
            days => (days + 6) / 7 * 7,
        };
        let count = ((span + days_per_period - 1) / days_per_period).max(MIN_PERIODS);
        let first_day = latest + 1 - count * days_per_period;
        let mut periods = vec![Tally::default(); count as usize];
        for &(day, result) in games {
            periods[((day - first_day) / days_per_period) as usize].adjust(result, 1);
        }
        Some(Self { first_day, days_per_period, periods })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_falls_in_a_period_however_long_the_span() {
        for (span, days_per_period) in
            [(0, 1), (30, 1), (31, 7), (216, 7), (217, 14), (2_900_000, 93_555)]
        {
            let timeline =
                Timeline::from_games(&[(span, PlayerResult::Won), (0, PlayerResult::Lost)])
                    .unwrap();
            assert_eq!(timeline.days_per_period, days_per_period, "{span}");
            assert!((14..=31).contains(&timeline.periods.len()));
            assert_eq!(timeline.periods.last().unwrap().won, 1);
            assert_eq!(timeline.periods.iter().map(|tally| tally.total()).sum::<u32>(), 2);
        }
    }
}
