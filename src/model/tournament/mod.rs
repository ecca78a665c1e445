//! A tournament as a state machine, which owns one ordinary [`Room`](super::multiplayer::Room) for
//! each game.
//!
//! Nothing here does I/O or reads a clock. Start at [`Tournament::apply`] in `commands.rs`.
//! `docs/tournaments.md` has the rules.

mod commands;
mod csv;
mod entrants;
mod pairing;
mod rounds;
mod schedule;
mod standings;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use commands::{HostCommand, TournamentCommand};
pub use csv::to_csv;
pub use schedule::expected_minutes;
pub use state::{MAX_NAME_CHARS, Tournament, TournamentState};
