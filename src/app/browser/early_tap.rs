//! Takes over a move that the player made before the wasm had loaded.
//! `src/server/site/inline_scripts/early-tap.js` draws a placeholder disc for it.

use std::time::Duration;

use super::{clock, document};
use crate::engine::Column;

/// A tap on the board before the app had started.
pub struct EarlyTap {
    pub column: Column,
    /// The time since the tap.
    pub age: Duration,
}

/// Returns the early tap, if any, and removes its placeholder disc.
pub fn take() -> Option<EarlyTap> {
    let disc = document::find(".disc[data-tapped-at]")?;
    disc.remove();
    let number = |name| disc.get_attribute(name)?.parse::<u64>().ok();
    let age = (clock::now() as u64).saturating_sub(number("data-tapped-at")?);
    let column = *Column::ALL.get(number("data-index")? as usize)?;
    Some(EarlyTap { column, age: Duration::from_millis(age) })
}
