//! `browser::clock` for tests: a clock in UTC that only `fake::advance` moves.

#[allow(dead_code)]
#[path = "../clock.rs"]
mod real;

pub use real::*;

use super::{document, fake};
use crate::model::record::Timestamp;

pub fn now() -> i64 {
    fake::with(|browser| browser.now.as_millis() as i64)
}

pub fn steady_now() -> f64 {
    now() as f64
}

pub fn timestamp() -> Timestamp {
    Timestamp::from_millis(now())
}

pub fn today() -> i64 {
    now() / fake::DAY.as_millis() as i64
}

pub fn is_east_of_utc() -> bool {
    false
}
