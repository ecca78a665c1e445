//! Makes the solver's data from positions of its own: the weights of the move ordering, and the book's later scores.

mod effort;
mod sample;
mod shortlist;
mod train;

pub use effort::{Effort, Estimator};
#[cfg(test)]
pub use sample::random_node;
pub use sample::{Sample, Sampler};
pub use shortlist::Shortlist;
pub use train::Trainer;
