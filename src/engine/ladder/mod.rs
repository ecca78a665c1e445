//! The ladder: ten levels of opponent that make human-like mistakes by overlooking lines.
//!
//! In each position, a [`Character`] notices only some of the 69 lines (`attention`). It searches a
//! few plies as if the other lines didn't exist (`lookahead`), evaluates the leaves with its own
//! weights (`heuristic`), and adds a bonus for its favourite kind of move (`habit`). Each level's
//! parameters are in `levels`.

mod attention;
mod character;
mod habit;
mod heuristic;
pub mod levels;
mod line_set;
mod lookahead;
mod rationale;
#[cfg(test)]
mod tests;

pub use character::Character;
pub use habit::Habit;
pub use rationale::{Motive, Oversight, Rationale};
