//! What `public/assets/worker.js` calls: the opponents that need no solver.

use wasm_bindgen::prelude::*;

use crate::{
    engine::MoveQuestion,
    worker::messages::{decode, encode},
};

/// `None` if there is no such move to make.
#[wasm_bindgen]
pub fn choose(request: &[u8]) -> Option<Vec<u8>> {
    let MoveQuestion { game, opponent, seed } = decode(request)?;
    Some(encode(&opponent.choose_quickly(game.position().ok()?, seed).ok()?))
}
