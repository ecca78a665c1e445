//! The play page's current game and the player's preferences, as plain data with no signals or
//! browser APIs.

mod finished;
mod preferences;
mod session;
#[cfg(test)]
mod tests;

pub use finished::Finished;
pub use preferences::{BoardTheme, Order, Preferences, Theme};
pub use session::{Refusal, Session, Turn};
