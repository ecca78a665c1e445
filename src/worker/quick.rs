//! The entry point for `public/assets/worker.js`, which runs the opponents that don't need the
//! solver.

use wasm_bindgen::prelude::*;

use crate::engine::MoveRequest;
use crate::worker::messages::{decode, encode};

/// Answers an encoded `MoveRequest` with an encoded column. Returns `None` if the request is
/// invalid, the game is over, or the opponent needs the solver.
#[wasm_bindgen]
pub fn choose(request: &[u8]) -> Option<Vec<u8>> {
    let MoveRequest { game, opponent, seed } = decode(request)?;
    Some(encode(&opponent.choose_without_solver(game.position().ok()?, seed).ok()?))
}
