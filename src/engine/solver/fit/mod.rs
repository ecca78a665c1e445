//! Offline tools behind `fourfall fit`. They train the move-ordering weights and choose the book's
//! later scores, using only positions that the solver generates itself.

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
