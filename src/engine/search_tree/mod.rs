//! Data for the lab page: views of the opponents' [minimax search](super::minimax), example
//! positions, and explanations of moves.

pub mod branch;
pub mod examples;
#[cfg(any(test, feature = "solver-worker"))]
mod expand;
pub mod solver_rationale;
pub mod steps;
#[cfg(test)]
mod tests;
