//! A player's finished games, as plain data: statistics and files.

pub mod export;
pub mod import;
mod ledger;
mod progress;
mod statistics;
pub mod timeline;

pub use ledger::Ledger;
pub use progress::{Offer, Progress, Rung, Step};
pub use statistics::{Rival, Standing, Tally, Verdict, verdict};
