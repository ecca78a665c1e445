//! Offline tools behind `fourfall fit`. They train the move-ordering weights and choose the book's
//! later scores, using only positions that the solver generates itself.

mod sample;
mod shortlist;
mod solve_cost;
mod train;

#[cfg(test)]
pub use sample::random_node;
pub use sample::{Sample, Sampler};
pub use shortlist::Shortlist;
pub use solve_cost::{CostEstimator, SolveCost};
pub use train::OrderingTrainer;
