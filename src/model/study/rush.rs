//! Puzzle rush: a timed run through puzzles that get harder.

use super::{Exercise, Phase};
use crate::engine::{Column, puzzle_set::Puzzle, random::Rng};
use crate::model::record::{ProgressEntry, RushResult, Timestamp};

/// The length of a run, in milliseconds.
pub const RUSH_MILLIS: i64 = 180_000;
/// The puzzle file is cut into this many steps of rising difficulty. A run takes one puzzle from
/// each step but the last [`OPEN_ENDED_STEPS`].
const STEPS: usize = 30;
/// A run takes every puzzle of these last steps, so that it can't run out.
const OPEN_ENDED_STEPS: usize = 6;

/// The puzzles of the run with this seed. `pool` is sorted by difficulty. A shared link holds only
/// the seed, so this order must never change.
fn puzzles_for_run(pool: &[Puzzle], seed: u32) -> Vec<Puzzle> {
    let (mut rng, mut run) = (Rng::new(seed.into()), Vec::new());
    for (index, step) in pool.chunks(pool.len().div_ceil(STEPS).max(1)).enumerate() {
        let count = if index < STEPS - OPEN_ENDED_STEPS { 1 } else { step.len() };
        let mut unused: Vec<_> = step.iter().collect();
        for _ in 0..count {
            run.push(unused.swap_remove(rng.below(unused.len())).clone());
        }
    }
    run
}

/// A run of puzzle rush. The caller keeps the time.
#[derive(Clone, Debug, PartialEq)]
pub struct Rush {
    puzzles: Vec<Puzzle>,
    pub exercise: Exercise,
    pub result: RushResult,
}

impl Rush {
    /// `None` if `pool` is empty.
    pub fn start(pool: &[Puzzle], seed: u32, at: Timestamp) -> Option<Self> {
        let puzzles = puzzles_for_run(pool, seed);
        let result = RushResult { seed, score: 0, misses: Vec::new(), at };
        Some(Self { exercise: Exercise::puzzle(puzzles.first()?), puzzles, result })
    }

    /// The number of puzzles that are behind the player, solved or missed.
    pub fn finished_puzzles(&self) -> usize {
        usize::from(self.result.score) + self.result.misses.len()
    }

    /// The puzzle on the board, or `None` once the player is out of misses or of puzzles.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        let has_misses_left = self.result.misses.len() < RushResult::MAX_MISSES;
        self.puzzles.get(self.finished_puzzles()).filter(|_| has_misses_left)
    }

    /// Plays the player's move. If that solves or misses the puzzle, the next one is on the board
    /// at once. Returns the exercise that the move was played in.
    pub fn play(&mut self, column: Column) -> Exercise {
        if self.puzzle().is_none() {
            return self.exercise;
        }
        self.exercise.play(column);
        let played = self.exercise;
        match played.phase {
            Phase::Done => self.result.score += 1,
            Phase::Wrong(_) => self.result.misses.push(played.shown()),
            _ => return played,
        }
        self.exercise = self.puzzle().map_or(played, Exercise::puzzle);
        played
    }
}

/// The runs among the player's progress entries.
pub fn rush_results(entries: &[ProgressEntry]) -> impl Iterator<Item = &RushResult> {
    entries.iter().filter_map(|entry| match entry {
        ProgressEntry::Rush(result) => Some(result),
        _ => None,
    })
}

pub fn best_rush_score(entries: &[ProgressEntry]) -> Option<u16> {
    rush_results(entries).map(|result| result.score).max()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn pool() -> Vec<Puzzle> {
        Puzzle::parse_all(include_str!("../../../data/rush-puzzles.txt")).unwrap()
    }

    fn solve(rush: &mut Rush) {
        for (ply, &column) in rush.puzzle().unwrap().clone().answer().iter().enumerate() {
            if ply % 2 == 0 { _ = rush.play(column) } else { rush.exercise.reply(column) }
        }
    }

    fn miss(rush: &mut Rush) {
        let puzzle = rush.puzzle().unwrap();
        let mut columns = puzzle.start.position().unwrap().moves().map(|(column, _)| column);
        let wrong = columns.find(|&column| column != puzzle.answer()[0]).unwrap();
        rush.play(wrong);
    }

    #[test]
    fn a_run_starts_easy_only_gets_harder_and_never_repeats_a_puzzle() {
        let pool = pool();
        for seed in 0..20 {
            let run = puzzles_for_run(&pool, seed);
            let steps = &run[..=STEPS - OPEN_ENDED_STEPS];
            assert!(steps.is_sorted_by_key(|puzzle| puzzle.difficulty));
            assert!(run[0].difficulty == 400 && run[30].difficulty >= 1300);
            let distinct: HashSet<_> = run.iter().map(|puzzle| puzzle.start).collect();
            assert!(distinct.len() == run.len() && run.len() > 200);
        }
    }

    #[test]
    fn a_shared_seed_always_gives_the_same_run() {
        let starts = |seed| {
            Vec::from_iter(
                puzzles_for_run(&pool(), seed).iter().map(|puzzle| puzzle.start.to_string()),
            )
        };
        assert_eq!(
            [&starts(48_213)[0], &starts(48_213)[20]],
            ["74353433447424775335", "3574355353553372622"]
        );
        assert_ne!(starts(1), starts(2));
    }

    #[test]
    fn solving_or_missing_moves_on_at_once_and_the_third_miss_ends_the_run() {
        let mut rush = Rush::start(&pool(), 1, Timestamp::from_millis(0)).unwrap();
        for (done, step) in (1..).zip([solve, miss, solve, solve, solve, solve, miss, solve]) {
            step(&mut rush);
            assert_eq!(rush.exercise, Exercise::puzzle(&rush.puzzles[done]));
        }
        miss(&mut rush);
        let ended = rush.clone();
        rush.play(ended.puzzles[8].answer()[0]);
        assert_eq!((rush.puzzle(), &rush), (None, &ended));
        assert_eq!((rush.result.score, rush.result.misses.len()), (6, 3));
        assert!(rush.result.misses[0].starts_with(rush.puzzles[1].start));
    }
}
