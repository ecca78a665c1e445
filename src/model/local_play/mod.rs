//! The game in hand and the player's choices, as plain data: no signals, no browser.

mod finished;
mod preferences;
mod session;
#[cfg(test)]
mod tests;

pub use finished::Finished;
pub use preferences::{BoardTheme, Order, Preferences, Theme};
pub use session::{Refusal, Session, Turn};
