//! Data for the lab page: views of the opponents' [minimax search](super::minimax), example
//! positions, and explanations of moves.

pub mod branch;
pub mod examples;
pub mod grounds;
#[cfg(any(test, feature = "solver-worker"))]
mod opening;
pub mod steps;
#[cfg(test)]
mod tests;
