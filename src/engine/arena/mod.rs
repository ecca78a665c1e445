//! Matches between computer players.

mod contestant;
mod results;

pub use contestant::Contestant;
pub use results::Results;

use super::{Color, Game, Outcome, Score, Solver, random::Draws};

/// Some lengths have few drawn openings or none, so the hunt for one has an end.
const MOST_TRIES: usize = 10_000;

pub struct Openings {
    draws: Draws,
    plies: usize,
    only_drawn: bool,
}

impl Openings {
    pub fn new(seed: u64, plies: usize, only_drawn: bool) -> Self {
        Self { draws: Draws::new(seed), plies, only_drawn }
    }

    /// An unfinished game of random moves, and a seed to play it on with.
    pub fn draw(&mut self, solver: &mut Solver) -> Option<(Game, u64)> {
        let opening = (0..MOST_TRIES).find_map(|_| {
            let mut random_move =
                |game: Game, _| game.then(self.draws.pick(game.position().ok()?.moves())?.0);
            let game = (0..self.plies).try_fold(Game::new(), &mut random_move)?;
            let position = game.position().ok()?;
            (!self.only_drawn || solver.solve(position) == Score::DRAW).then_some(game)
        })?;
        Some((opening, 1 + self.draws.below(u32::MAX as usize) as u64))
    }
}

pub struct Match {
    sides: [Contestant; 2],
    /// Whether the solver looks for moves that threw a win or a draw away.
    is_audited: bool,
    results: [Results; 2],
}

impl Match {
    pub fn new(sides: [Contestant; 2], is_audited: bool) -> Self {
        Self { sides, is_audited, results: Default::default() }
    }

    pub fn results(&self) -> [Results; 2] {
        self.results
    }

    /// Two games from one opening, with the colours swapped, so that its luck cancels out.
    pub fn play_both_ways(&mut self, opening: Game, seed: u64, solver: &mut Solver) {
        let before = self.results;
        for colors in [Color::ALL, [Color::Yellow, Color::Red]] {
            let mut game = opening;
            while let Ok(position) = game.position() {
                let side = self.sides[usize::from(colors[1] == position.to_move())];
                let Some(next) = game.then(side.choose(position, seed, solver)) else { break };
                game = next;
            }
            let thrown = if self.is_audited {
                thrown(game, opening.moves().len(), solver)
            } else {
                Vec::new()
            };
            for (results, color) in self.results.iter_mut().zip(colors) {
                results.count(game.outcome().unwrap_or(Outcome::Draw), color);
                results.threw_a_win += u32::from(thrown.contains(&(color, Outcome::Win(color))));
                results.threw_a_draw += u32::from(thrown.contains(&(color, Outcome::Draw)));
            }
        }
        self.results
            .iter_mut()
            .zip(before)
            .for_each(|(results, before)| results.close_pair(before));
    }
}

/// For each move of a finished game that changed its outcome: who made it, and what they had before.
fn thrown(game: Game, from: usize, solver: &mut Solver) -> Vec<(Color, Outcome)> {
    let (mut thrown, mut after) = (Vec::new(), game.outcome());
    for position in
        (from..game.moves().len()).rev().filter_map(|played| game.truncated(played).position().ok())
    {
        let before = solver.outcome(position);
        if after.replace(before) != Some(before) {
            thrown.push((position.to_move(), before));
        }
    }
    thrown
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Book, Opponent};

    fn solver() -> Solver {
        Solver::new(16 << 20).unwrap().with_book(Book::built_in())
    }

    #[test]
    fn the_audit_finds_the_moves_that_a_review_calls_mistakes_and_blunders() {
        let (game, solver) =
            ("651571711647275143456752146343223234367265".parse().unwrap(), &mut solver());
        let errors =
            solver.review(game, 12).into_iter().rev().filter(|it| !it.grade.keeps_outcome());
        let expected: Vec<_> = errors
            .map(|it| {
                (
                    it.mover(),
                    if it.best_score > Score::DRAW {
                        Outcome::Win(it.mover())
                    } else {
                        Outcome::Draw
                    },
                )
            })
            .collect();
        assert!(!expected.is_empty());
        assert_eq!(thrown(game, 12, solver), expected);
    }

    #[test]
    fn from_drawn_openings_perfect_never_loses_and_throws_nothing_away() {
        let (solver, mut openings) = (&mut solver(), Openings::new(1, 14, true));
        let mut contest =
            Match::new([Opponent::Perfect, Opponent::Classic].map(Contestant::Opponent), true);
        for _ in 0..5 {
            let (opening, seed) = openings.draw(solver).unwrap();
            contest.play_both_ways(opening, seed, solver);
        }
        let [perfect, classic] = contest.results();
        assert_eq!((perfect.losses, perfect.threw_a_win, perfect.threw_a_draw), (0, 0, 0));
        assert_eq!((perfect.wins + perfect.draws, classic.threw_a_draw), (10, perfect.wins));
    }

    #[test]
    fn a_length_with_no_drawn_opening_ends_the_hunt() {
        assert_eq!(Openings::new(1, 0, true).draw(&mut solver()), None);
    }
}
