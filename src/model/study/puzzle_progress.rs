//! The player's puzzle attempts, their puzzle rating, and the choice of the next puzzle.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{puzzle_set::Puzzle, random::scramble, rating},
    formats::versioned::Versioned,
    model::record::{ProgressEntry, PuzzleAttempt},
};

const INITIAL_RATING: f64 = 700.0;
/// The number of attempts over which the Elo weight falls to its final value.
const SETTLING_ATTEMPTS: u32 = 16;
/// The next puzzle is picked at random from this many puzzles nearest the player's rating.
const SHORTLIST_SIZE: usize = 40;

/// The player's first attempt at each puzzle. The rating is derived from the attempts, so merging
/// two devices' progress only has to combine their attempts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleProgress {
    /// One attempt per puzzle, oldest first.
    attempts: Vec<PuzzleAttempt>,
}

impl Versioned for PuzzleProgress {
    const VERSION: u32 = 1;
}

impl PuzzleProgress {
    pub fn attempts(&self) -> &[PuzzleAttempt] {
        &self.attempts
    }

    /// Merges in `attempts`, keeping the earliest attempt at each puzzle. Returns whether anything
    /// changed.
    pub fn merge(&mut self, attempts: &[PuzzleAttempt]) -> bool {
        let mut has_changed = false;
        let mut indices: HashMap<_, _> =
            self.attempts.iter().map(|attempt| attempt.puzzle).zip(0..).collect();
        for &attempt in attempts {
            let index = *indices.entry(attempt.puzzle).or_insert(self.attempts.len());
            match self.attempts.get_mut(index) {
                Some(stored)
                    if !ProgressEntry::Puzzle(attempt)
                        .outranks(&ProgressEntry::Puzzle(*stored)) =>
                {
                    continue;
                }
                Some(stored) => *stored = attempt,
                None => self.attempts.push(attempt),
            }
            has_changed = true;
        }
        self.attempts.sort_by_key(|attempt| attempt.at);
        has_changed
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
        let (tried, rating): (HashSet<_>, _) =
            (self.attempts.iter().map(|attempt| attempt.puzzle).collect(), self.rating());
        let mut ranked: Vec<_> = puzzles
            .map(|puzzle| {
                (tried.contains(&puzzle.start), rating.abs_diff(puzzle.difficulty.into()), puzzle)
            })
            .collect();
        let all_tried = ranked.iter().all(|&(is_tried, ..)| is_tried);
        ranked.retain(|&(is_tried, ..)| is_tried == all_tried);
        ranked.sort_by_key(|&(_, distance, _)| distance);
        let index = (scramble(seed) as usize).checked_rem(ranked.len().min(SHORTLIST_SIZE))?;
        Some(ranked[index].2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{formats::versioned, model::record::Timestamp};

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
            let mut record = PuzzleProgress::default();
            for turn in 0..60 {
                let puzzle = record.pick_next(puzzles.iter(), turn).unwrap();
                assert!(record.merge(&[attempt(puzzle, puzzle.difficulty <= skill, turn)]));
            }
            assert!(record.rating().abs_diff(skill.into()) < 200, "{}", record.rating());
        }
    }

    #[test]
    fn only_the_first_try_counts_whichever_record_it_comes_from() {
        let (puzzles, mut record) = (puzzles(), PuzzleProgress::default());
        record.merge(&[attempt(&puzzles[0], true, 2)]);
        assert!(record.merge(&[attempt(&puzzles[0], false, 1), attempt(&puzzles[0], true, 3)]));
        assert_eq!(record.attempts(), [attempt(&puzzles[0], false, 1)]);
        assert_eq!(record.pick_next(puzzles[..1].iter(), 0), Some(&puzzles[0]));
    }

    #[test]
    fn format_1_loads_without_loss() {
        let record: PuzzleProgress =
            versioned::read(include_str!("../../../tests/fixtures/puzzles-v1.json")).unwrap();
        assert_eq!((record.attempts().len(), record.rating()), (2, 678));
    }
}
