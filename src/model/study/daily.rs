//! The daily puzzle: which puzzle each day has, and the player's results and streak.
//!
//! A day is a number of days since 1970-01-01, in the player's local calendar.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::calendar::{days_since_a_monday, week_of};
use crate::engine::puzzle_set::Puzzle;
use crate::formats::versioned::Versioned;
use crate::model::record::{DailyResult, ProgressEntry};

/// A daily puzzle that is solved after its day is stored as an exercise of this lesson, which keeps
/// it out of the streak.
pub const PAST_DAILY_LESSON: &str = "past-daily";

/// Whether the player has solved `puzzle` after its day.
pub fn was_solved_late(entries: &[ProgressEntry], puzzle: &Puzzle) -> bool {
    entries.iter().any(|entry| match entry {
        ProgressEntry::Exercise { lesson, position, .. } => {
            lesson == PAST_DAILY_LESSON && *position == puzzle.start
        }
        _ => false,
    })
}

/// The puzzle for `day`. `schedule` is whole weeks, starting on a Monday, and repeats at its end.
pub fn daily_puzzle(schedule: &[Puzzle], day: i64) -> Option<&Puzzle> {
    schedule.get(days_since_a_monday(day).checked_rem_euclid(schedule.len() as i64)? as usize)
}

/// The player's run of solved daily puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The number of days solved since the streak last broke.
    pub current: usize,
    pub best: usize,
    /// The missed days that didn't break a streak, oldest first.
    pub forgiven: Vec<i64>,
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

    pub fn is_empty(&self) -> bool {
        self.days.is_empty()
    }

    /// The streak on `today`. One missed day in each week, from Monday to Sunday, is forgiven: it
    /// neither breaks the streak nor adds to it. Today isn't missed while it can still be solved.
    pub fn streak(&self, today: i64, is_east_of_utc: bool) -> Streak {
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
        let (mut streak, mut last_solved) = (Streak::default(), 0);
        let first = self.days.first().map_or(today, |result| result.day);
        for day in (first..=latest).filter(|&day| !is_excused(day)) {
            let is_used = |&forgiven: &i64| week_of(forgiven) == week_of(day);
            if self.result_on(day).solved == Some(true) {
                streak.current += 1;
                (streak.best, last_solved) = (streak.best.max(streak.current), day);
            } else if streak.current > 0 && !streak.forgiven.last().is_some_and(is_used) {
                streak.forgiven.push(day);
            } else {
                streak.current = 0;
                // Days that were forgiven since the last solve didn't save the streak after all.
                streak.forgiven.retain(|&forgiven| forgiven < last_solved);
            }
        }
        streak
    }
}

fn untried(day: i64) -> DailyResult {
    DailyResult { day, local: false, misses: 0, hinted: false, solved: None }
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

    /// Monday 4 January 2027.
    const MONDAY: i64 = 20_822;

    /// The streak on the last of some days that start on a Monday. `S` is solved, `G` is given up
    /// and `-` is not played.
    fn streak(days: &str) -> Streak {
        let played = days.chars().zip(MONDAY..).filter(|&(mark, _)| mark != '-');
        let results = Vec::from_iter(played.map(|(mark, day)| untried(day).finished(mark == 'S')));
        progress(&results).streak(MONDAY + days.len() as i64 - 1, false)
    }

    fn schedule() -> Vec<Puzzle> {
        Puzzle::parse_all(include_str!("../../../data/daily-puzzles.txt")).unwrap()
    }

    #[test]
    fn no_puzzle_repeats_within_two_years_even_as_a_mirror_image() {
        let (schedule, mut seen) = (schedule(), HashSet::new());
        for day in MONDAY..MONDAY + 732 {
            let position = daily_puzzle(&schedule, day).unwrap().start.position().unwrap();
            assert!(!seen.contains(&position.mirrored()) && seen.insert(position), "{day}");
        }
        assert_eq!(daily_puzzle(&[], 1), None);
    }

    #[test]
    fn every_week_starts_easy_on_monday_and_gets_harder_each_day() {
        let schedule = schedule();
        for monday in (MONDAY..).step_by(7).take(300) {
            let difficulty = |day| daily_puzzle(&schedule, day).unwrap().difficulty;
            assert!(difficulty(monday) <= 700);
            assert!((monday..monday + 6).all(|day| difficulty(day) < difficulty(day + 1)));
        }
    }

    #[test]
    fn one_missed_day_in_each_week_is_forgiven() {
        for (days, current, best, forgiven) in [
            ("-", 0, 0, vec![]),
            ("SSS-", 3, 3, vec![]),
            ("SS-SS", 4, 4, vec![2]),
            ("SSGSS", 4, 4, vec![2]),
            ("SS--", 2, 2, vec![2]),
            ("SS---", 0, 2, vec![]),
            ("SS-S-S", 1, 3, vec![2]),
            ("SS-SSSSS-S", 8, 8, vec![2, 8]),
            // Sunday and Monday are in different weeks.
            ("SSSSSS--S", 7, 7, vec![6, 7]),
            // A day off that saved nothing isn't used up.
            ("S--S-S", 2, 2, vec![4]),
        ] {
            let forgiven = forgiven.iter().map(|day| MONDAY + day).collect();
            assert_eq!(streak(days), Streak { current, best, forgiven }, "{days}");
        }
    }

    #[test]
    fn days_that_were_solved_on_two_devices_make_one_streak() {
        let phone =
            [(1, true), (2, false), (3, true)].map(|(day, solved)| untried(day).finished(solved));
        let laptop = [untried(2).finished(true)];
        assert_eq!(progress(&[&phone[..], &laptop].concat()).streak(3, false).current, 3);
    }

    #[test]
    fn a_streak_that_was_dated_in_utc_is_kept_in_every_time_zone() {
        let in_utc = |day| DailyResult { solved: Some(true), ..untried(MONDAY + day) };
        let mut results = [0, 1, 2].map(in_utc).to_vec();
        let streak_on = |results: &[_], today, is_east| {
            let Streak { current, forgiven, .. } =
                progress(results).streak(MONDAY + today, is_east);
            (current, forgiven.len())
        };
        // Evenings in Los Angeles were dated a day ahead.
        assert_eq!(
            [1, 3, 4].map(|today| streak_on(&results, today, false)),
            [(3, 0), (3, 0), (3, 1)]
        );
        // Mornings in Auckland were dated a day behind, which mustn't use up the forgiven day.
        assert_eq!(streak_on(&results, 4, true), (3, 0));
        results.push(untried(MONDAY + 4).finished(true));
        assert_eq!(streak_on(&results, 5, true), (4, 0));
    }

    #[test]
    fn replaying_a_finished_day_does_not_change_its_result() {
        let result = untried(1).with_miss().finished(false).with_miss().with_hint().finished(true);
        assert_eq!(
            result,
            DailyResult { local: true, misses: 1, solved: Some(false), ..untried(1) }
        );
    }

    #[test]
    fn format_1_loads_without_loss() {
        let record: DailyProgress =
            versioned::read(include_str!("../../../tests/fixtures/daily-v1.json")).unwrap();
        assert_eq!(
            record.result_on(20_810),
            DailyResult { solved: Some(false), ..untried(20_810) }
        );
        assert_eq!((record.streak(20_813, false).current, record.result_on(20_813).misses), (2, 1));
    }
}
