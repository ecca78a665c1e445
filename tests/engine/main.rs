//! The engine, through its public API.
#![cfg(test)]

mod notation;
mod opponents;
mod reference;
mod rules;

use fourfall::engine::{Book, Game, Solver};

fn solver() -> Solver {
    Solver::new(16 << 20).unwrap().with_book(Book::built_in())
}

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}
