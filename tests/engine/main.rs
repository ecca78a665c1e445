//! Tests of the engine's public API.
#![cfg(test)]

mod ladder;
mod notation;
mod opponents;
mod reference;
mod rules;
mod styles;

use fourfall::engine::{Book, Game, Opponent, Seat, Solver};

fn solver() -> Solver {
    Solver::new(16 << 20).unwrap().with_book(Book::built_in())
}

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn level(number: u8) -> Opponent {
    match format!("level-{number}").parse() {
        Ok(Seat::Computer(opponent)) => opponent,
        unexpected => panic!("level {number} is {unexpected:?}"),
    }
}
