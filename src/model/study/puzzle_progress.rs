//! The player's puzzle attempts, their puzzle rating, and the choice of the next puzzle.

use std::collections::HashSet;

use crate::engine::{puzzle_set::Puzzle, random::scramble, rating};
use crate::model::record::{ProgressEntry, PuzzleAttempt};

const INITIAL_RATING: f64 = 700.0;
/// The number of attempts over which the Elo weight falls to its final value.
const SETTLING_ATTEMPTS: u32 = 16;
/// The next puzzle is picked at random from this many puzzles nearest the player's rating.
const SHORTLIST_SIZE: usize = 40;

/// The player's first attempt at each puzzle, taken from their progress entries. The rating is
/// derived from the attempts, so it needs no syncing of its own.
pub struct PuzzleProgress {
    /// One attempt per puzzle, oldest first.
    attempts: Vec<PuzzleAttempt>,
}

impl PuzzleProgress {
    pub fn new(entries: &[ProgressEntry]) -> Self {
        let attempt = |entry: &ProgressEntry| match *entry {
            ProgressEntry::Puzzle(attempt) => Some(attempt),
            _ => None,
        };
        let mut attempts: Vec<_> = entries.iter().filter_map(attempt).collect();
        attempts.sort_by_key(|attempt| attempt.at);
        Self { attempts }
    }

    pub fn attempts(&self) -> &[PuzzleAttempt] {
        &self.attempts
    }

    /// The player's Elo rating, treating each puzzle as an opponent.
    pub fn rating(&self) -> i32 {
        let update = |rating, (attempt, count): (&PuzzleAttempt, u32)| {
            let score = u8::from(attempt.solved).into();
            rating::updated(rating, attempt.difficulty.into(), score, count, SETTLING_ATTEMPTS)
        };
        self.attempts.iter().zip(0..).fold(INITIAL_RATING, update).round() as i32
    }

    /// Picks a puzzle near the player's rating. A puzzle repeats only if all have been attempted.
    pub fn pick_next<'a>(
        &self,
        puzzles: impl Iterator<Item = &'a Puzzle>,
        seed: u64,
    ) -> Option<&'a Puzzle> {
        let tried: HashSet<_> = self.attempts.iter().map(|attempt| attempt.puzzle).collect();
        let mut ranked: Vec<_> = puzzles.collect();
        if ranked.iter().any(|puzzle| !tried.contains(&puzzle.start)) {
            ranked.retain(|puzzle| !tried.contains(&puzzle.start));
        }
        let rating = self.rating();
        ranked.sort_by_key(|puzzle| rating.abs_diff(puzzle.difficulty.into()));
        let index = (scramble(seed) as usize).checked_rem(ranked.len().min(SHORTLIST_SIZE))?;
        Some(ranked[index])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::record::{ProgressSet, Timestamp};

    fn puzzles() -> Vec<Puzzle> {
        Puzzle::parse_all(include_str!("../../../data/puzzles.txt")).unwrap()
    }

    fn attempt(puzzle: &Puzzle, solved: bool, at: u64) -> PuzzleAttempt {
        PuzzleAttempt {
            puzzle: puzzle.start,
            difficulty: puzzle.difficulty,
            solved,
            at: Timestamp::from_millis(at as i64),
        }
    }

    #[test]
    fn puzzles_settle_at_the_level_that_the_player_can_solve_and_do_not_repeat() {
        let puzzles = puzzles();
        for skill in [700, 1500] {
            let mut all = ProgressSet::default();
            for turn in 0..60 {
                let puzzle =
                    PuzzleProgress::new(all.entries()).pick_next(puzzles.iter(), turn).unwrap();
                let entry =
                    ProgressEntry::Puzzle(attempt(puzzle, puzzle.difficulty <= skill, turn));
                assert_eq!(all.merge([&entry]).len(), 1);
            }
            let rating = PuzzleProgress::new(all.entries()).rating();
            assert!(rating.abs_diff(skill.into()) < 200, "{rating}");
        }
    }

    #[test]
    fn only_the_first_attempt_counts_whichever_order_they_arrive_in() {
        let (puzzles, mut all) = (puzzles(), ProgressSet::default());
        let attempts =
            [(true, 2), (false, 1), (true, 3)].map(|(solved, at)| attempt(&puzzles[0], solved, at));
        all.merge(&attempts.map(ProgressEntry::Puzzle));
        let progress = PuzzleProgress::new(all.entries());
        assert_eq!(progress.attempts(), [attempts[1]]);
        assert_eq!(progress.pick_next(puzzles[..1].iter(), 0), Some(&puzzles[0]));
    }
}
