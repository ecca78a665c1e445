//! The engine as the Web Worker sees it. `public/assets/worker.js` passes the page's messages on.
//!
//! The arguments are plain values, because a JSON parser would triple what must load before the first reply.

use wasm_bindgen::prelude::*;

use crate::engine::{Game, Seat};

/// The number of the column that an opponent plays. `None` if there is no such move to make.
#[wasm_bindgen]
pub fn choose(moves: &str, seat: &str, seed: u64) -> Option<u8> {
    let position = moves.parse::<Game>().ok()?.position().ok()?;
    match seat.parse().ok()? {
        Seat::Computer(opponent) => Some(opponent.choose(position, seed).number()),
        Seat::Human => None,
    }
}
