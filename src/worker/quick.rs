//! What `public/assets/worker.js` calls: Classic and Minimax.
//!
//! The arguments are plain values, because a JSON parser would triple what must load before the first reply.

use wasm_bindgen::prelude::*;

use crate::engine::{Column, Game, Seat};

/// The number of the column that an opponent plays. `None` if there is no such move to make.
#[wasm_bindgen]
pub fn choose(moves: &str, seat: &str, seed: u64) -> Option<u8> {
    let position = moves.parse::<Game>().ok()?.position().ok()?;
    match seat.parse().ok()? {
        Seat::Computer(opponent) => {
            opponent.choose_quickly(position, seed).ok().map(Column::number)
        }
        Seat::Human => None,
    }
}
