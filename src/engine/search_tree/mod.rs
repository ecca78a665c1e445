//! Observers of the [minimax search](super::minimax) that the opponents run, for the lab to show.

pub mod branch;
pub mod examples;
pub mod grounds;
#[cfg(any(test, feature = "solver-worker"))]
mod opening;
pub mod steps;
#[cfg(test)]
mod tests;
