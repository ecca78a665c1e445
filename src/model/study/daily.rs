//! The daily puzzle: which puzzle each day has, and the player's results and streak.
//!
//! A day is a number of days since 1970-01-01, in the player's local calendar.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::{puzzle_set::Puzzle, random::scramble};
use crate::formats::versioned::Versioned;
use crate::model::record::{DailyResult, ProgressEntry};

/// Neither trivial nor hopeless for most players.
const DIFFICULTY_RANGE: std::ops::RangeInclusive<u16> = 800..=1500;

/// The puzzle for `day`. No puzzle repeats until every eligible puzzle has been used.
pub fn daily_puzzle(puzzles: &[Puzzle], day: i64) -> Option<&Puzzle> {
    let mut eligible: Vec<_> = puzzles.iter().zip(0..).collect();
    eligible.retain(|(puzzle, _)| DIFFICULTY_RANGE.contains(&puzzle.difficulty));
    eligible.sort_by_key(|&(_, index)| scramble(index));
    Some(eligible[day.checked_rem_euclid(eligible.len() as i64)? as usize].0)
}

/// The player's results in the daily puzzles, taken from their progress entries.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyProgress {
    /// A result for each day that was attempted, sorted by day.
    days: Vec<DailyResult>,
}

impl Versioned for DailyProgress {
    const VERSION: u32 = 1;
}

impl DailyProgress {
    /// These results, merged with the daily results among `entries`.
    pub fn merged(&self, entries: &[ProgressEntry]) -> Self {
        let mut days: BTreeMap<_, _> = self.days.iter().map(|&known| (known.day, known)).collect();
        for entry in entries.iter().filter(|entry| entry.is_valid()) {
            if let ProgressEntry::Daily(result) = *entry {
                let known = days.entry(result.day).or_insert(result);
                if entry.outranks(&ProgressEntry::Daily(*known)) {
                    *known = result;
                }
            }
        }
        Self { days: days.into_values().collect() }
    }

    pub fn result_on(&self, day: i64) -> DailyResult {
        let index = self.days.binary_search_by_key(&day, |result| result.day);
        index.map_or(untried(day), |index| self.days[index])
    }

    /// The number of consecutive days solved. Today doesn't break the streak while its puzzle can
    /// still be solved.
    pub fn streak(&self, today: i64, is_east_of_utc: bool) -> usize {
        // Tomorrow's puzzle may have been solved in another time zone.
        let latest = if self.result_on(today + 1).solved == Some(true) { today + 1 } else { today };
        let is_bridged = |day| {
            let [before, result, after] = [day - 1, day, day + 1].map(|day| self.result_on(day));
            // Older results are dated in UTC. East of UTC, that puts a morning's result on the
            // previous day, so one day can appear to be missing between the last UTC result and the
            // first local result.
            let is_first_local = after.local || day + 1 == today && after.solved.is_none();
            let follows_utc_solve = before.solved == Some(true) && !before.local;
            is_east_of_utc && result.solved.is_none() && follows_utc_solve && is_first_local
        };
        let is_excused =
            |day| day == today && self.result_on(day).solved.is_none() || is_bridged(day);
        let days = (0..).map(|ago| latest - ago).filter(|&day| !is_excused(day));
        days.take_while(|&day| self.result_on(day).solved == Some(true)).count()
    }
}

fn untried(day: i64) -> DailyResult {
    DailyResult { day, local: false, misses: 0, solved: None }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::formats::versioned;

    fn progress(results: &[DailyResult]) -> DailyProgress {
        let entries = Vec::from_iter(results.iter().copied().map(ProgressEntry::Daily));
        DailyProgress::default().merged(&entries)
    }

    #[test]
    fn a_year_has_a_different_puzzle_each_day() {
        let puzzles = Puzzle::parse_all(include_str!("../../../data/puzzles.txt")).unwrap();
        let year: HashSet<_> =
            (20_800..21_165).map(|day| daily_puzzle(&puzzles, day).unwrap().start).collect();
        assert_eq!((year.len(), daily_puzzle(&[], 1)), (365, None));
    }

    #[test]
    fn puzzles_added_after_release_do_not_change_the_daily_puzzles() {
        let puzzles = Puzzle::parse_all(include_str!("../../../data/puzzles.txt")).unwrap();
        let released = &puzzles[..2450];
        assert!(
            (20_800..20_830).all(|day| daily_puzzle(&puzzles, day) == daily_puzzle(released, day))
        );
    }

    #[test]
    fn a_streak_lasts_until_a_day_is_skipped_or_given_up() {
        let mut results =
            [11, 7, 12, 10].map(|day| untried(day).with_miss().finished(true)).to_vec();
        results.push(untried(13).with_miss());
        assert_eq!([12, 13, 14].map(|today| progress(&results).streak(today, false)), [3, 3, 0]);
        results.push(untried(13).finished(false));
        assert_eq!(progress(&results).streak(13, false), 0);
    }

    #[test]
    fn days_that_were_solved_on_two_devices_make_one_streak() {
        let phone =
            [(1, true), (2, false), (3, true)].map(|(day, solved)| untried(day).finished(solved));
        let laptop = [untried(2).finished(true)];
        assert_eq!(progress(&[&phone[..], &laptop].concat()).streak(3, false), 3);
    }

    #[test]
    fn a_streak_that_was_dated_in_utc_is_kept_in_every_time_zone() {
        let mut results =
            [10, 11, 12].map(|day| DailyResult { solved: Some(true), ..untried(day) }).to_vec();
        // Evenings in Los Angeles were dated a day ahead.
        assert_eq!(
            [11, 12, 13, 14].map(|today| progress(&results).streak(today, false)),
            [3, 3, 3, 0]
        );
        // Mornings in Auckland were dated a day behind.
        assert_eq!([13, 14, 15].map(|today| progress(&results).streak(today, true)), [3, 3, 0]);
        results.push(untried(14).finished(true));
        assert_eq!([14, 15, 16].map(|today| progress(&results).streak(today, true)), [4, 4, 0]);
    }

    #[test]
    fn replaying_a_finished_day_does_not_change_its_result() {
        let result = untried(1).with_miss().finished(false).with_miss().finished(true);
        assert_eq!(result, DailyResult { day: 1, local: true, misses: 1, solved: Some(false) });
    }

    #[test]
    fn format_1_loads_without_loss() {
        let record: DailyProgress =
            versioned::read(include_str!("../../../tests/fixtures/daily-v1.json")).unwrap();
        assert_eq!(
            record.result_on(20_810),
            DailyResult { day: 20_810, local: false, misses: 0, solved: Some(false) }
        );
        assert_eq!((record.streak(20_813, false), record.result_on(20_813).misses), (2, 1));
    }
}
