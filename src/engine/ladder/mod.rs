//! The ten levels: characters who err as people do, by not noticing things.
//!
//! In each position a [`Character`] notices only some of the lines (`attention`). It looks a few
//! plies ahead as if there were no others (`lookahead`), judges what it finds by its `taste`,
//! and leans towards the moves of its `habit`. The `cast` has each level's numbers.

mod attention;
pub mod cast;
mod character;
mod habit;
mod lookahead;
mod rationale;
mod run;
mod taste;
#[cfg(test)]
mod tests;

pub use character::Character;
pub use rationale::{Motive, Oversight, Rationale};
