//! Finds puzzles in games that the computer plays against itself.

use std::collections::{HashMap, HashSet};

use super::{Goal, Puzzle, theme::Theme};
use crate::engine::{
    Column, ColumnScores, Forecast, Game, Opponent, Outcome, Position, Score, Solver, minimax,
    random::Draws, solver::Analysis,
};

const LONGEST_WIN: usize = 7;
/// Wins in two to seven, and holding.
pub const GOALS: usize = LONGEST_WIN;
/// The easy kinds: four at once and a plain block, each on a diagonal and not.
pub const EASY_KINDS: usize = 4;
/// An easy puzzle has an uncrowded board.
const EASY_DISCS: std::ops::Range<usize> = 5..24;
/// Below the daily puzzle's range, so that the easy ones do not change which day has which.
const HARDEST_EASY: u16 = 700;
/// Earlier positions are the same in many games, and slow to prove.
const FEWEST_DISCS: usize = 10;
/// With fewer to choose from, guessing does too well.
const FEWEST_COLUMNS: usize = 4;
/// The deepest of the minimax players that try each puzzle.
const PANEL: u8 = 8;
/// Whose games are searched. Another list, or another order, makes other puzzles.
const PLAYERS: [Opponent; 3] = [Opponent::Classic, Opponent::Easy, Opponent::Hard];

pub struct Maker {
    solver: Solver,
    /// With a small table and no book, emptied for each puzzle, so that its node count measures that puzzle alone.
    examiner: Solver,
    draws: Draws,
    each: usize,
    made: HashMap<Goal, usize>,
    /// Every position that a puzzle asks about, and its mirror image.
    asked: HashSet<Position>,
}

impl Maker {
    /// It makes `each` puzzles of every goal.
    pub fn new(solver: Solver, examiner: Solver, seed: u64, each: usize) -> Self {
        let (made, asked) = Default::default();
        Self { solver, examiner, draws: Draws::new(seed), each, made, asked }
    }

    /// That many of each of the [`EASY_KINDS`].
    pub fn easy(&mut self, per_kind: usize) -> Vec<Puzzle> {
        let mut puzzles = Vec::<Puzzle>::new();
        while puzzles.len() < per_kind * EASY_KINDS {
            let game = self.play_game();
            let is_wanted = |puzzle: &Puzzle| {
                let kind =
                    |puzzle: &Puzzle| (puzzle.goal(), puzzle.themes.contains(&Theme::Diagonal));
                puzzles.iter().filter(|earlier| kind(earlier) == kind(puzzle)).count() < per_kind
            };
            let mut found = EASY_DISCS.filter_map(|played| self.easy_one(game.truncated(played)));
            if let Some(puzzle) = found.find(is_wanted) {
                self.asked.extend(
                    puzzle
                        .start
                        .position()
                        .map(|position| [position, position.mirrored()])
                        .into_iter()
                        .flatten(),
                );
                puzzles.push(puzzle);
            }
        }
        puzzles
    }

    /// If exactly one column makes four or, with none, a block holds the game.
    fn easy_one(&mut self, start: Game) -> Option<Puzzle> {
        let position = start.position().ok().filter(|position| !self.asked.contains(position))?;
        let (side, solution) = (position.to_move(), start.then(position.forced_move()?)?);
        let is_valid = match position.winning_columns(side).count() {
            0 => self.solver.outcome(position) != Outcome::Win(!side),
            count => count == 1,
        };
        let themes = is_valid.then(|| Theme::all_of(start, solution))?;
        let puzzle = Puzzle { start, solution, difficulty: 0, themes };
        Some(Puzzle { difficulty: self.measure(&puzzle).min(HARDEST_EASY), ..puzzle })
    }

    /// A game between two minimax players, or Classic, who now and then play anywhere.
    fn play_game(&mut self) -> Game {
        let players = [(); 2].map(|()| PLAYERS[self.draws.below(PLAYERS.len())]);
        let (mut game, seed) = (Game::new(), self.draws.below(usize::from(u16::MAX)) as u64);
        while let Ok(position) = game.position() {
            let played = game.moves().len();
            let plays_randomly =
                position.forced_move().is_none() && (played < 4 || self.draws.below(6) == 0);
            let random_move = plays_randomly.then(|| self.draws.pick(position.moves())).flatten();
            let chosen = || players[played % 2].choose(position, seed, &mut self.solver);
            game = game.then(random_move.map_or_else(chosen, |(column, _)| column)).unwrap_or(game);
        }
        game
    }

    /// One from a game at most, because its positions are much alike.
    fn find_in(&mut self, game: Game) -> Option<Puzzle> {
        let (start, solution) = (FEWEST_DISCS..game.moves().len()).find_map(|played| {
            let start = game.truncated(played);
            Some((start, self.solve(start)?))
        })?;
        let mut puzzle =
            Puzzle { start, solution, difficulty: 0, themes: Theme::all_of(start, solution) };
        puzzle.difficulty = self.measure(&puzzle);
        *self.made.entry(puzzle.goal()).or_default() += 1;
        self.asked
            .extend(questions(&puzzle).flat_map(|(position, _)| [position, position.mirrored()]));
        Some(puzzle)
    }

    /// The exact score of each column that wins or loses within a puzzle's length, and a draw for the rest.
    fn foresee(&mut self, position: Position) -> ColumnScores {
        self.solver.complete(Analysis::within(position, 2 * LONGEST_WIN as i32)).by_column()
    }

    /// The solution, if the position makes a puzzle of a kind that is still wanted.
    fn solve(&mut self, start: Game) -> Option<Game> {
        let position = start.position().ok()?;
        if position.forced_move().is_some()
            || position.moves().count() < FEWEST_COLUMNS
            || self.asked.contains(&position)
        {
            return None;
        }
        let scores = self.foresee(position);
        let is_wanted = |goal| self.made.get(&goal).is_none_or(|&count| count < self.each);

        match Forecast::of(position, scores.best()?) {
            Forecast::Win { winner, moves } if winner == position.to_move() => {
                is_wanted(Goal::WinIn(moves)).then(|| self.only_way_to_win(start))?
            }
            _ => {
                let column = only_best(scores)?;
                // Each wrong move has to lose soon enough for a person to see why.
                let others_lose = scores
                    .iter()
                    .all(|(candidate, score)| candidate == column || score < Score::DRAW);
                let holds = others_lose
                    && is_wanted(Goal::Hold)
                    && self.solver.outcome(position) != Outcome::Win(!position.to_move());
                holds.then(|| start.then(column))?
            }
        }
    }

    /// The game to its end, if a toughest defence leaves one best move at every step but the last.
    fn only_way_to_win(&mut self, game: Game) -> Option<Game> {
        let position = game.position().ok()?;
        if position.can_win_now() {
            return game.then(position.forced_move()?);
        }
        let after_attack = game.then(only_best(self.foresee(position))?)?;
        let defender = after_attack.position().ok()?;
        let defences: Vec<_> = match defender.forced_move() {
            Some(block) => vec![block],
            None => self.foresee(defender).best_columns().collect(),
        };
        defences.into_iter().find_map(|defence| self.only_way_to_win(after_attack.then(defence)?))
    }

    /// 400, and 100 more for each of the panel who gets it wrong and for each doubling of the solver's work.
    fn measure(&mut self, puzzle: &Puzzle) -> u16 {
        let solves = |depth| {
            questions(puzzle).all(|(position, answer)| {
                let scores = minimax::score_columns(position, minimax::Settings::at_depth(depth));
                let answer_score =
                    scores.iter().find(|(column, _)| *column == answer).map(|&(_, score)| score);
                scores.iter().all(|&(column, score)| column == answer || Some(score) < answer_score)
            })
        };
        let failures = (1..=PANEL).filter(|&depth| !solves(depth)).count() as u16;

        let before = self.examiner.nodes();
        self.examiner.forget();
        if let Ok(position) = puzzle.start.position() {
            let horizon = 2 * self.moves_to_see(puzzle, position) as i32;
            self.examiner.complete(Analysis::within(position, horizon));
        }
        let doublings = (self.examiner.nodes() - before + 1).ilog2() as u16;
        400 + 100 * (failures + doublings)
    }

    /// The length of the win or, in a puzzle of defence, of the slowest loss that has to be ruled out.
    fn moves_to_see(&mut self, puzzle: &Puzzle, position: Position) -> usize {
        let scores = self.foresee(position);
        let slowest_loss =
            scores.iter().map(|(_, score)| score).filter(|&score| score < Score::DRAW).max();
        match (puzzle.goal(), slowest_loss.map(|score| Forecast::of(position, score))) {
            (Goal::WinIn(moves), _) | (_, Some(Forecast::Win { moves, .. })) => moves,
            _ => 1,
        }
    }
}

impl Iterator for Maker {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        while self.made.values().sum::<usize>() < self.each * GOALS {
            let game = self.play_game();
            if let Some(puzzle) = self.find_in(game) {
                return Some(puzzle);
            }
        }
        None
    }
}

fn only_best(scores: ColumnScores) -> Option<Column> {
    scores.best_columns().next().filter(|_| scores.best_columns().count() == 1)
}

/// Each position in which the player has to find one move, with that move.
fn questions(puzzle: &Puzzle) -> impl Iterator<Item = (Position, Column)> {
    let moves =
        puzzle.solution.moves().iter().enumerate().skip(puzzle.start.moves().len()).step_by(2);
    moves
        .filter_map(|(played, &column)| {
            Some((puzzle.solution.truncated(played).position().ok()?, column))
        })
        .filter(|(position, _)| !position.can_win_now())
}
