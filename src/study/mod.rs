//! Analysing and solving puzzles, as plain data: no signals, no browser.

mod daily;
mod exploration;
mod practice;
mod puzzle_record;
mod solving;

pub use daily::{DailyRecord, DailyResult, daily};
pub use exploration::Exploration;
pub use practice::{Practice, Standing};
pub use puzzle_record::{Attempt, PuzzleRecord};
pub use solving::{Solving, Stage};
