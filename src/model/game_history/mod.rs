//! A player's finished games, as plain data: statistics and files.

pub mod export;
pub mod import;
mod ledger;
mod rating;
mod statistics;
pub mod timeline;

pub use ledger::Ledger;
pub use rating::{Offer, RatingHistory, Rung, Step};
pub use statistics::{Rival, Standing, Tally, Verdict, verdict};
