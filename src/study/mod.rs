//! Analysing and solving puzzles, as plain data: no signals, no browser.

mod exploration;
mod puzzle_record;
mod solving;

pub use exploration::Exploration;
pub use puzzle_record::{Attempt, PuzzleRecord, daily};
pub use solving::{Solving, Stage};
