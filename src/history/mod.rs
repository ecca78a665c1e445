//! A player's finished games, as plain data: statistics and files.

pub mod export;
pub mod import;
mod ledger;
mod statistics;
pub mod timeline;

pub use ledger::Ledger;
pub use statistics::{Rival, Standing, Tally, Verdict, verdict};
