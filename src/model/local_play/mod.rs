//! The play page's current game and the player's preferences, as plain data with no signals or
//! browser APIs.

mod finished;
mod preferences;
mod session;
#[cfg(test)]
mod tests;
mod two_players;

pub use finished::FinishedGame;
pub use preferences::{BoardTheme, ColorScheme, Preferences, TurnOrder};
pub use session::{GameSession, MoveRejection, Turn};
pub use two_players::{ThreatWarning, TwoPlayers};
