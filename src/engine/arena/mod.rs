//! Matches between computer players: random openings, finished games, and audits for blunders.

mod contestant;
mod results;

pub use contestant::Contestant;
pub use results::MatchResults;

use super::{Color, Game, Outcome, Score, Solver, random::Rng};

/// The limit on attempts to generate an opening. Some lengths have few drawn openings, or none.
const MAX_ATTEMPTS: usize = 10_000;

/// A generator of random openings, optionally only those that are drawn with best play.
pub struct OpeningGenerator {
    rng: Rng,
    plies: usize,
    only_drawn: bool,
}

impl OpeningGenerator {
    pub fn new(seed: u64, plies: usize, only_drawn: bool) -> Self {
        Self { rng: Rng::new(seed), plies, only_drawn }
    }

    /// Returns an unfinished game of random moves, and a seed for playing the rest of it. Returns
    /// `None` if no suitable opening is found.
    pub fn generate(&mut self, solver: &mut Solver) -> Option<(Game, u64)> {
        let opening = (0..MAX_ATTEMPTS).find_map(|_| {
            let mut random_move =
                |game: Game, _| game.with_move(self.rng.pick(game.position().ok()?.moves())?.0);
            let game = (0..self.plies).try_fold(Game::new(), &mut random_move)?;
            let position = game.position().ok()?;
            (!self.only_drawn || solver.solve(position) == Score::DRAW).then_some(game)
        })?;
        Some((opening, 1 + self.rng.below(u32::MAX as usize) as u64))
    }
}

/// A game of a match, played to its end or to a forfeit.
pub struct MatchGame {
    pub game: Game,
    /// The number of moves that came from the opening.
    pub opening_plies: usize,
    /// The colour that each of the match's two contestants played.
    pub colors: [Color; 2],
    pub outcome: Outcome,
    /// Filled in by [`audit`](Self::audit), latest move first.
    pub blunders: Vec<Blunder>,
}

/// A move that changed the outcome under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    /// Counted from 1.
    pub move_number: usize,
    /// The outcome that best play would have reached before this move.
    pub outcome_before: Outcome,
}

impl Blunder {
    pub fn mover(self) -> Color {
        Color::after(self.move_number - 1)
    }
}

impl MatchGame {
    /// If `game` isn't over, the side to move has forfeited.
    pub fn new(game: Game, opening_plies: usize, colors: [Color; 2]) -> Self {
        let outcome = game.outcome().unwrap_or(Outcome::Win(!game.side_to_move()));
        Self { game, opening_plies, colors, outcome, blunders: Vec::new() }
    }

    /// A game that one side forfeited before it began.
    pub fn unplayed(colors: [Color; 2], forfeited_by: Color) -> Self {
        Self { outcome: Outcome::Win(!forfeited_by), ..Self::new(Game::new(), 0, colors) }
    }

    pub fn forfeited_by(&self) -> Option<Color> {
        match self.outcome {
            Outcome::Win(winner) if self.game.outcome().is_none() => Some(!winner),
            _ => None,
        }
    }

    /// Finds the blunders after the opening, using the solver.
    pub fn audit(&mut self, solver: &mut Solver) {
        let mut outcome = |moves| match self.game.truncated(moves).position() {
            Ok(position) => solver.outcome(position),
            Err(over) => over.0,
        };
        // Start from the end, where the searches are quickest.
        let mut after = outcome(self.game.moves().len());
        for move_number in (self.opening_plies + 1..=self.game.moves().len()).rev() {
            let outcome_before = outcome(move_number - 1);
            if outcome_before != after {
                self.blunders.push(Blunder { move_number, outcome_before });
            }
            after = outcome_before;
        }
    }
}

/// Both colour assignments. Each opening is played both ways, so any advantage in it cancels out.
pub const COLORS_BOTH_WAYS: [[Color; 2]; 2] = [Color::ALL, [Color::Yellow, Color::Red]];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Book, Opponent, coach::judgement::Judgement};

    fn solver() -> Solver {
        Solver::new(16 << 20).unwrap().with_book(Book::built_in())
    }

    #[test]
    fn the_audit_finds_the_moves_that_a_review_calls_mistakes_and_blunders() {
        let (game, solver) =
            ("651571711647275143456752146343223234367265".parse().unwrap(), &mut solver());
        let errors = solver
            .review(game, 12)
            .into_iter()
            .rev()
            .filter(|judgement| !judgement.grade.keeps_outcome());
        let to_blunder = |judgement: Judgement| {
            let was_won = judgement.best_score > Score::DRAW;
            let outcome_before =
                if was_won { Outcome::Win(judgement.mover()) } else { Outcome::Draw };
            Blunder { move_number: judgement.ply(), outcome_before }
        };
        let (expected, mut played): (Vec<_>, _) =
            (errors.map(to_blunder).collect(), MatchGame::new(game, 12, Color::ALL));
        played.audit(solver);
        assert!(!expected.is_empty());
        assert_eq!(played.blunders, expected);
    }

    #[test]
    fn from_drawn_openings_perfect_never_loses_or_blunders() {
        let (solver, mut openings) = (&mut solver(), OpeningGenerator::new(1, 14, true));
        let sides = [Opponent::Perfect, Opponent::Classic].map(Contestant::Opponent);
        let mut results = [MatchResults::default(); 2];
        for _ in 0..5 {
            let (opening, seed) = openings.generate(solver).unwrap();
            let pair = COLORS_BOTH_WAYS.map(|colors| {
                let mut game = opening;
                while let Ok(position) = game.position() {
                    let side = sides[usize::from(colors[1] == position.to_move())];
                    game = game.with_move(side.choose(position, seed, solver)).unwrap();
                }
                let mut played = MatchGame::new(game, opening.moves().len(), colors);
                played.audit(solver);
                played
            });
            results
                .iter_mut()
                .enumerate()
                .for_each(|(side, result)| result.record_pair(&pair, side));
        }
        let [perfect, classic] = results;
        assert_eq!((perfect.losses, perfect.blundered_wins, perfect.blundered_draws), (0, 0, 0));
        assert_eq!((perfect.wins + perfect.draws, classic.blundered_draws), (10, perfect.wins));
    }

    #[test]
    fn a_forfeit_loses_the_game_but_is_not_a_blunder() {
        let mut played = MatchGame::new("445566".parse().unwrap(), 4, Color::ALL);
        played.audit(&mut solver());
        assert_eq!((played.outcome, played.blunders), (Outcome::Win(Color::Yellow), Vec::new()));
    }

    #[test]
    fn generation_gives_up_if_no_opening_of_that_length_is_drawn() {
        assert_eq!(OpeningGenerator::new(1, 0, true).generate(&mut solver()), None);
    }
}
