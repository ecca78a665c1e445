//! Explanations as every page gives them: drawn on the board, put in words, and played through.

mod drawing;
mod told;
mod watch;
mod why;
pub mod words;

pub use drawing::Drawing;
pub use told::told;
pub use watch::Watch;
pub use why::{HintsWhy, Why};
