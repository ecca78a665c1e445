//! The engine, through its public API.
#![cfg(test)]

mod notation;
mod opponents;
mod reference;
mod rules;

use fourfall::engine::Game;

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}
