//! The disc of a player who tapped the board before the page was ready. `src/server/early-tap.js` draws it.

use std::time::Duration;

use super::{clock, document};
use crate::engine::Column;

pub struct EarlyTap {
    pub column: Column,
    pub age: Duration,
}

/// Removes the drawing, for the real disc to take its place.
pub fn take() -> Option<EarlyTap> {
    let disc = document::find(".disc[data-tapped-at]")?;
    disc.remove();
    let number = |name| disc.get_attribute(name)?.parse::<u64>().ok();
    let age = (clock::now() as u64).saturating_sub(number("data-tapped-at")?);
    let column = *Column::ALL.get(number("data-index")? as usize)?;
    Some(EarlyTap { column, age: Duration::from_millis(age) })
}
