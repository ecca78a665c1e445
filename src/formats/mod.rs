//! Text formats: parsing games that people and other programs wrote, and JSON with a version number.

pub mod parser;
#[cfg(feature = "data")]
pub mod versioned;
