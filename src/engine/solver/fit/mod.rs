//! Makes the weights of the move ordering, from positions of the solver's own.

mod sample;
mod train;

pub use sample::{Sample, Sampler};
pub use train::Trainer;
