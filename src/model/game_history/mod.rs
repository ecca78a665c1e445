//! Statistics, the rating, export and import for a player's finished games. This module does no
//! I/O.

pub mod export;
pub mod import;
mod ledger;
mod rating;
mod statistics;
pub mod timeline;

pub use ledger::Ledger;
pub use rating::{Offer, RatingHistory, Rung, Step};
pub use statistics::{Rival, Standing, Tally, Verdict, verdict};
