//! Fair openings. Red wins from the empty board with best play, so a game can instead start from a
//! short opening that the solver proves to be a draw.

use std::sync::LazyLock;

use crate::engine::{Book, Column, Game, Solver, random::Rng};
use crate::model::protocol::Openings;

/// An even number, so that Red still moves first.
const OPENING_DISCS: usize = 4;
/// An opening with fewer drawing moves for Red is a trap, and is left out.
const MIN_DRAWING_MOVES: usize = 3;

static BALANCED_OPENINGS: LazyLock<Vec<Game>> = LazyLock::new(find_balanced_openings);

/// The moves that a game starts with. The same seed always gives the same opening.
pub fn pick_opening(openings: Openings, seed: u64) -> Game {
    match openings {
        Openings::Empty => Game::new(),
        Openings::Balanced => {
            Rng::new(seed).pick(BALANCED_OPENINGS.iter().copied()).unwrap_or_default()
        }
    }
}

fn find_balanced_openings() -> Vec<Game> {
    // Every position is in the book, so the solver needs only a tiny table.
    let Ok(solver) = Solver::new(1 << 20) else { return Vec::new() };
    let mut solver = solver.with_book(Book::built_in());
    let mut games = vec![Game::new()];
    for _ in 0..OPENING_DISCS {
        let mut longer: Vec<Game> = Vec::new();
        let next_games = |game: &Game| Column::ALL.map(|column| game.with_move(column));
        for game in games.iter().flat_map(next_games).flatten() {
            if longer.iter().all(|other| other.board() != game.board()) {
                longer.push(game);
            }
        }
        games = longer;
    }
    games.retain(|game| {
        let Ok(position) = game.position() else { return false };
        let scores = solver.analyze(position).into_iter().flatten().map(|score| score.get());
        let drawing_moves = scores.clone().filter(|&score| score == 0).count();
        scores.max() == Some(0) && drawing_moves >= MIN_DRAWING_MOVES
    });
    games
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_many_openings_and_each_is_a_draw_with_red_to_move() {
        let mut solver = Solver::new(1 << 20).unwrap().with_book(Book::built_in());
        assert_eq!(BALANCED_OPENINGS.len(), 45);
        for seed in 0..200 {
            let opening = pick_opening(Openings::Balanced, seed);
            assert_eq!(opening.moves().len(), 4);
            assert_eq!(solver.solve(opening.position().unwrap()).get(), 0, "{opening}");
        }
    }
}
