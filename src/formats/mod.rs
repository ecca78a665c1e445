//! Text formats: a parser for games that people and other programs wrote, CSV for spreadsheets, and
//! versioned JSON for stored data.

pub mod parser;
#[cfg(feature = "app")]
pub mod spreadsheet;
#[cfg(feature = "app")]
pub mod versioned;

/// Encodes bytes as lower-case hexadecimal.
#[cfg(feature = "ssr")]
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
