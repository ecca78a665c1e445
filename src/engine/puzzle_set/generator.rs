//! Generates puzzles from games that the computer plays against itself.

use std::collections::{HashMap, HashSet};

use super::{Puzzle, PuzzleGoal, theme::PuzzleTheme};
use crate::engine::{
    Column, ColumnScores, Forecast, Game, Opponent, Outcome, Position, Score, Solver,
    minimax::{self, MinimaxSettings},
    random::Rng,
    solver::Analysis,
};

/// The longest win that a puzzle can ask for, in the winner's moves.
const MAX_WIN_MOVES: usize = 7;
/// The number of goals: wins in two to seven moves, and `Hold`.
pub const GOAL_COUNT: usize = MAX_WIN_MOVES;
/// The number of kinds of easy puzzle: an immediate win or a simple block, on a diagonal or not.
pub const EASY_KIND_COUNT: usize = 4;
/// The disc counts for easy puzzles, whose boards should be uncrowded.
const EASY_DISCS: std::ops::Range<usize> = 5..24;
/// The rating formula overrates a block when the other columns take long to solve.
const MAX_EASY_DIFFICULTY: u16 = 700;
/// Earlier positions repeat across many games, and are slow to solve.
const MIN_DISCS: usize = 10;
/// With fewer open columns, guessing succeeds too often.
const MIN_COLUMNS: usize = 4;
/// Minimax tries each puzzle at every depth up to this, to estimate the puzzle's difficulty.
const MAX_TRIAL_DEPTH: u8 = 8;
/// The opponents whose games are searched. Changing the list or its order changes the puzzles.
const PLAYERS: [Opponent; 3] = [Opponent::Classic, Opponent::Easy, Opponent::Hard];

/// An iterator that generates puzzles until it has enough for every goal.
pub struct PuzzleGenerator {
    pub(super) solver: Solver,
    /// The solver that measures difficulty. It has a small table and no book, and is cleared for
    /// each puzzle, so its node count depends only on that puzzle.
    rating_solver: Solver,
    rng: Rng,
    per_goal: usize,
    /// The number of puzzles generated so far for each goal.
    counts: HashMap<PuzzleGoal, usize>,
    /// Every position that a generated puzzle asks about, and its mirror image.
    used: HashSet<Position>,
}

impl PuzzleGenerator {
    /// Creates a generator that yields `per_goal` puzzles for every goal.
    pub fn new(solver: Solver, rating_solver: Solver, seed: u64, per_goal: usize) -> Self {
        let (counts, used) = Default::default();
        Self { solver, rating_solver, rng: Rng::new(seed), per_goal, counts, used }
    }

    /// Generates `per_kind` puzzles of each easy kind (see [`EASY_KIND_COUNT`]).
    pub fn easy_puzzles(&mut self, per_kind: usize) -> Vec<Puzzle> {
        let kind =
            |puzzle: &Puzzle| (puzzle.goal(), puzzle.themes.contains(&PuzzleTheme::Diagonal));
        let mut puzzles = Vec::<Puzzle>::new();
        while puzzles.len() < per_kind * EASY_KIND_COUNT {
            let game = self.play_game();
            let is_wanted = |puzzle: &Puzzle| {
                puzzles.iter().filter(|earlier| kind(earlier) == kind(puzzle)).count() < per_kind
            };
            let mut found =
                EASY_DISCS.filter_map(|played| self.easy_puzzle_at(game.truncated(played)));
            if let Some(puzzle) = found.find(is_wanted) {
                self.mark_used(&puzzle);
                puzzles.push(puzzle);
            }
        }
        puzzles
    }

    /// Makes an easy puzzle if exactly one column wins immediately, or if no column does and a
    /// block avoids a loss.
    fn easy_puzzle_at(&mut self, start: Game) -> Option<Puzzle> {
        let position = start.position().ok().filter(|&position| self.is_unused(position))?;
        let (side, solution) = (position.to_move(), start.with_move(position.forced_move()?)?);
        let is_valid = match position.winning_columns(side).count() {
            0 => self.solver.outcome(position) != Outcome::Win(!side),
            count => count == 1,
        };
        let puzzle = is_valid.then(|| self.rated_puzzle(start, solution))?;
        Some(Puzzle { difficulty: puzzle.difficulty.min(MAX_EASY_DIFFICULTY), ..puzzle })
    }

    pub(super) fn rated_puzzle(&mut self, start: Game, solution: Game) -> Puzzle {
        let themes = PuzzleTheme::for_solution(start, solution);
        let puzzle = Puzzle { start, solution, difficulty: 0, themes };
        Puzzle { difficulty: self.difficulty(&puzzle), ..puzzle }
    }

    /// Plays a game between two of the [`PLAYERS`], with occasional random moves.
    pub(super) fn play_game(&mut self) -> Game {
        let players = [(); 2].map(|()| PLAYERS[self.rng.below(PLAYERS.len())]);
        let seed = self.rng.below(usize::from(u16::MAX)) as u64;
        let mut game = Game::new();
        while let Ok(position) = game.position() {
            let played = game.moves().len();
            let plays_randomly =
                position.forced_move().is_none() && (played < 4 || self.rng.below(6) == 0);
            let random_move = plays_randomly.then(|| self.rng.pick(position.moves())).flatten();
            let chosen = || players[played % 2].choose(position, seed, &mut self.solver);
            let column = random_move.map_or_else(chosen, |(column, _)| column);
            game = game.with_move(column).unwrap_or(game);
        }
        game
    }

    /// Finds at most one puzzle in a game, because a game's positions are very similar.
    fn find_in(&mut self, game: Game) -> Option<Puzzle> {
        let mut starts = (MIN_DISCS..game.moves().len()).map(|played| game.truncated(played));
        let (start, solution) = starts.find_map(|start| Some((start, self.solve(start)?)))?;
        let puzzle = self.rated_puzzle(start, solution);
        *self.counts.entry(puzzle.goal()).or_default() += 1;
        self.mark_used(&puzzle);
        Some(puzzle)
    }

    pub(super) fn is_unused(&self, position: Position) -> bool {
        !self.used.contains(&position)
    }

    /// Keeps later puzzles from starting at a position that `puzzle` asks about.
    pub(super) fn mark_used(&mut self, puzzle: &Puzzle) {
        let later = decision_points(puzzle).map(|(position, _)| position);
        let positions = puzzle.start.position().into_iter().chain(later);
        self.used.extend(positions.flat_map(|position| [position, position.mirrored()]));
    }

    /// The exact score of each column that wins or loses within [`MAX_WIN_MOVES`]. Other columns
    /// are scored as draws.
    fn near_scores(&mut self, position: Position) -> ColumnScores {
        let analysis = Analysis::within_plies(position, 2 * MAX_WIN_MOVES as i32);
        self.solver.finish_analysis(analysis).by_column()
    }

    /// Returns the solution, if the position makes a puzzle whose goal needs more puzzles.
    fn solve(&mut self, start: Game) -> Option<Game> {
        let position = start.position().ok()?;
        let has_choice =
            position.forced_move().is_none() && position.moves().count() >= MIN_COLUMNS;
        if !has_choice || !self.is_unused(position) {
            return None;
        }
        let scores = self.near_scores(position);
        let is_wanted = |goal| self.counts.get(&goal).is_none_or(|&count| count < self.per_goal);

        let me = position.to_move();
        if let Some(moves) = Forecast::from_score(position, scores.best()?).moves_to_win(me) {
            return is_wanted(PuzzleGoal::WinIn(moves)).then(|| self.unique_win(start))?;
        }
        let column = unique_best(scores)?;
        // Each wrong move has to lose soon enough for a person to see why.
        let others_lose =
            scores.iter().all(|(other, score)| other == column || score < Score::DRAW);
        let holds = others_lose
            && is_wanted(PuzzleGoal::Hold)
            && self.solver.outcome(position) != Outcome::Win(!me);
        holds.then(|| start.with_move(column))?
    }

    /// Plays the win to its end, if some best defence leaves the winner exactly one best move on
    /// every turn but the last.
    pub(super) fn unique_win(&mut self, game: Game) -> Option<Game> {
        let position = game.position().ok()?;
        if position.can_win_now() {
            return game.with_move(position.forced_move()?);
        }
        let after_attack = game.with_move(unique_best(self.near_scores(position))?)?;
        let defender = after_attack.position().ok()?;
        let defences: Vec<_> = match defender.forced_move() {
            Some(block) => vec![block],
            None => self.near_scores(defender).best_columns().collect(),
        };
        defences.into_iter().find_map(|defence| self.unique_win(after_attack.with_move(defence)?))
    }

    /// The difficulty rating: 400, plus 100 for each minimax depth that fails the puzzle, plus 100
    /// for each doubling of the solver's node count.
    fn difficulty(&mut self, puzzle: &Puzzle) -> u16 {
        let solves = |depth| {
            decision_points(puzzle).all(|(position, answer)| {
                let scores = minimax::score_columns(position, MinimaxSettings::at_depth(depth));
                let answer_score =
                    scores.iter().find(|(column, _)| *column == answer).map(|&(_, score)| score);
                scores.iter().all(|&(column, score)| column == answer || Some(score) < answer_score)
            })
        };
        let failures = (1..=MAX_TRIAL_DEPTH).filter(|&depth| !solves(depth)).count() as u16;

        let before = self.rating_solver.nodes();
        self.rating_solver.forget();
        if let Ok(position) = puzzle.start.position() {
            let horizon = 2 * self.moves_to_see(puzzle, position) as i32;
            self.rating_solver.finish_analysis(Analysis::within_plies(position, horizon));
        }
        let doublings = (self.rating_solver.nodes() - before + 1).ilog2() as u16;
        400 + 100 * (failures + doublings)
    }

    /// The length of the win or, in a defensive puzzle, of the slowest loss that the player must
    /// rule out.
    fn moves_to_see(&mut self, puzzle: &Puzzle, position: Position) -> usize {
        let scores = self.near_scores(position);
        let slowest_loss =
            scores.iter().map(|(_, score)| score).filter(|&score| score < Score::DRAW).max();
        match (puzzle.goal(), slowest_loss.map(|score| Forecast::from_score(position, score))) {
            (PuzzleGoal::WinIn(moves), _) | (_, Some(Forecast::Win { moves, .. })) => moves,
            _ => 1,
        }
    }
}

impl Iterator for PuzzleGenerator {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        while self.counts.values().sum::<usize>() < self.per_goal * GOAL_COUNT {
            let game = self.play_game();
            if let Some(puzzle) = self.find_in(game) {
                return Some(puzzle);
            }
        }
        None
    }
}

pub(super) fn unique_best(scores: ColumnScores) -> Option<Column> {
    scores.best_columns().next().filter(|_| scores.best_columns().count() == 1)
}

/// Each position where the player must find the one correct move, with that move. Immediate wins
/// are left out.
fn decision_points(puzzle: &Puzzle) -> impl Iterator<Item = (Position, Column)> {
    let Puzzle { start, solution, .. } = puzzle;
    let turns = solution.moves().iter().enumerate().skip(start.moves().len()).step_by(2);
    turns.filter_map(|(played, &column)| {
        let position = solution.truncated(played).position().ok()?;
        (!position.can_win_now()).then_some((position, column))
    })
}
