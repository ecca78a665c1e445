//! A player's finished games, as plain data: statistics, files, and what a device remembers of the server.

mod account;
pub mod export;
pub mod import;
pub mod link_code;
mod shelf;
mod statistics;
mod summary;
pub mod timeline;

pub use account::{Account, Sharing};
pub use shelf::Shelf;
pub use statistics::{Standing, Tally, Verdict, verdict};
pub use summary::{Ledger, Summary};
