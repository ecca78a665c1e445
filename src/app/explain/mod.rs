//! Shared UI for the coach's explanations: marks on the board, text, and step-by-step playback.

mod drawing;
mod told;
mod watch;
mod why;
pub mod words;

pub use drawing::Drawing;
pub use told::told;
pub use watch::Watch;
pub use why::{HintsWhy, Why};
