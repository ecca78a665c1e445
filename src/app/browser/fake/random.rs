//! `browser::random` for tests: seeds that count up from 1.

#[allow(dead_code)]
#[path = "../random.rs"]
mod real;

pub use real::*;

use super::{clock, fake};

pub fn seed() -> u64 {
    fake::with(|browser| {
        browser.last_seed += 1;
        browser.last_seed
    })
}
