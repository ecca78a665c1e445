//! Generates the daily and rush puzzles. They are *fair*: on each of the player's turns, only the
//! answer wins (or, in a defensive puzzle, avoids losing). So any other move is simply wrong.

use std::ops::RangeInclusive;

use super::{
    Puzzle,
    PuzzleGoal::{self, Hold, WinIn},
    generator::{PuzzleGenerator, unique_best},
};
use crate::engine::{Column, Forecast, Game, Outcome, Played, Position, Score, solver::Analysis};

/// A kind of puzzle: its goal and its range of difficulty.
type Kind = (PuzzleGoal, RangeInclusive<u16>);

/// The daily puzzle for each day of the week, from Monday.
const WEEK: [Kind; 7] = [
    (WinIn(2), 500..=700),
    (WinIn(2), 800..=800),
    (Hold, 900..=1000),
    (WinIn(3), 1100..=1100),
    (WinIn(3), 1200..=1200),
    (WinIn(3), 1300..=1400),
    (WinIn(4), 1500..=1700),
];

/// The kinds of rush puzzle, each with the number of a run's steps that it fills.
const RUSH: [(Kind, usize); 11] = [
    ((WinIn(1), 400..=400), 2),
    ((Hold, 400..=500), 3),
    ((WinIn(2), 500..=700), 3),
    ((Hold, 700..=800), 2),
    ((WinIn(2), 800..=800), 3),
    ((WinIn(2), 900..=1000), 2),
    ((Hold, 900..=1000), 2),
    ((WinIn(3), 900..=1100), 3),
    ((WinIn(3), 1200..=1200), 3),
    ((WinIn(3), 1300..=1400), 3),
    ((WinIn(4), 1400..=1700), 4),
];

/// The disc counts to search. A fuller board is tiring to read.
const DISCS: std::ops::Range<usize> = 8..29;
/// The easiest puzzles, up to this difficulty, also have at most this many discs.
const EASY_LIMITS: (u16, usize) = (700, 20);
/// With fewer open columns, guessing succeeds too often.
const MIN_COLUMNS: usize = 5;
/// A win, or the punishment for a wrong defence, takes at most this many of the winner's moves.
const MAX_MOVES: i32 = 4;

impl PuzzleGenerator {
    /// Daily puzzles for this many weeks, in the order of their days, starting with a Monday.
    pub fn daily_puzzles(&mut self, weeks: usize) -> Vec<Puzzle> {
        let by_weekday = self.fair_puzzles(&WEEK.map(|kind| (kind, weeks)));
        (0..weeks).flat_map(|week| by_weekday.iter().map(move |day| day[week].clone())).collect()
    }

    /// Rush puzzles, easiest first, with `per_step` to choose from at each step of a run.
    pub fn rush_puzzles(&mut self, per_step: usize) -> Vec<Puzzle> {
        let mut puzzles =
            self.fair_puzzles(&RUSH.map(|(kind, steps)| (kind, steps * per_step))).concat();
        puzzles.sort_by_key(|puzzle| puzzle.difficulty);
        puzzles
    }

    /// Generates the given number of each kind of puzzle.
    fn fair_puzzles(&mut self, wanted: &[(Kind, usize)]) -> Vec<Vec<Puzzle>> {
        let mut found = vec![Vec::new(); wanted.len()];
        loop {
            let unfilled: Vec<_> =
                (0..wanted.len()).filter(|&index| found[index].len() < wanted[index].1).collect();
            if unfilled.is_empty() {
                return found;
            }
            let kinds: Vec<_> = unfilled.iter().map(|&index| &wanted[index].0).collect();
            let game = self.play_game();
            // Take one puzzle at most, because a game's positions are very similar.
            let mut starts = DISCS.take_while(|&discs| discs < game.moves().len());
            let first = starts.find_map(|discs| self.fair_puzzle_at(game.truncated(discs), &kinds));
            if let Some((kind, puzzle)) = first {
                self.mark_used(&puzzle);
                found[unfilled[kind]].push(puzzle);
            }
        }
    }

    /// The fair puzzle that begins at `start`, with the index of its kind in `kinds`.
    fn fair_puzzle_at(&mut self, start: Game, kinds: &[&Kind]) -> Option<(usize, Puzzle)> {
        let position = start.position().ok().filter(|&position| self.is_unused(position))?;
        let (goal, column) = self.goal_at(position)?;
        kinds.iter().find(|(wanted, _)| *wanted == goal)?;
        let solution = match goal {
            Hold if self.solver.outcome(position) == Outcome::Win(!position.to_move()) => None,
            Hold => start.with_move(column),
            WinIn(_) => self.unique_win(start).filter(|&win| self.is_only_win(start, win)),
        };
        let puzzle = self.rated_puzzle(start, solution?);
        let fits = |(wanted, range): &&Kind| *wanted == goal && range.contains(&puzzle.difficulty);
        let is_crowded = puzzle.difficulty <= EASY_LIMITS.0 && start.moves().len() > EASY_LIMITS.1;
        Some((kinds.iter().position(fits).filter(|_| !is_crowded)?, puzzle))
    }

    /// The goal that a short search finds in a position, and the one column that achieves it.
    fn goal_at(&mut self, position: Position) -> Option<(PuzzleGoal, Column)> {
        if position.moves().count() < MIN_COLUMNS {
            return None;
        }
        let analysis = Analysis::within_plies(position, 2 * MAX_MOVES);
        let scores = self.solver.finish_analysis(analysis).by_column();
        let column = unique_best(scores)?;
        let forecast = Forecast::from_score(position, scores.best()?);
        let others_lose =
            scores.iter().all(|(other, score)| other == column || score < Score::DRAW);
        let goal = forecast.moves_to_win(position.to_move()).map(WinIn);
        Some((goal.or(others_lose.then_some(Hold))?, column))
    }

    /// Whether every move that leaves the line from `start` to `win` throws the win away.
    fn is_only_win(&mut self, start: Game, win: Game) -> bool {
        let wins = Outcome::Win(start.side_to_move());
        // The last turns are the quickest to solve, so check them first.
        (start.moves().len()..win.moves().len()).step_by(2).rev().all(|discs| {
            let position = win.truncated(discs).position();
            let mut moves = position.into_iter().flat_map(Position::moves);
            moves.all(|(column, played)| match played {
                _ if column == win.moves()[discs] => true,
                Played::Ends(outcome) => outcome != wins,
                Played::Continues(next) => self.solver.outcome(next) != wins,
            })
        })
    }
}
