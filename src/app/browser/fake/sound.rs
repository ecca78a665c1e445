//! `browser::sound` for tests: sounds are recorded instead of played.

#[allow(dead_code)]
#[path = "../sound.rs"]
mod real;

pub use real::*;

use super::{document, fake, navigator};

pub fn play(sound: Sound) {
    fake::with(|browser| browser.sounds.push(sound));
}
