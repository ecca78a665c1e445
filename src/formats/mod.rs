//! Text formats: parsing games that people and other programs wrote, and JSON with a version number.

pub mod parser;
#[cfg(feature = "app")]
pub mod versioned;
