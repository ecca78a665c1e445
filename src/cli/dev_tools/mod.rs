//! Commands for working on Fourfall: they generate the files in `data/`, and time the solver.

pub mod bench;
pub mod book;
pub mod fit;
pub mod puzzles;
