//! Text formats: a parser for games that people and other programs wrote, and versioned JSON for
//! stored data.

pub mod parser;
#[cfg(feature = "app")]
pub mod versioned;
