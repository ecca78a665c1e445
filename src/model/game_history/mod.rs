//! Statistics, the rating, export and import for a player's finished games. This module does no
//! I/O.

pub mod export;
pub mod import;
mod ledger;
mod rating;
mod statistics;
pub mod timeline;
mod trophy;

pub use ledger::Ledger;
pub use rating::{LevelRange, NextGameOffer, RatingEntry, RatingHistory};
pub use statistics::{OpponentKind, OpponentStats, PlayerResult, Tally, player_result};
pub use trophy::Trophy;
