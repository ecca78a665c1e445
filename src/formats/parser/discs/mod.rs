//! What a board's symbols stand for, whichever form it came in.

mod grid;
mod legend;
mod picture;
pub mod symbols;

pub use grid::{Order, Orientations};
pub use legend::{Legend, Role};
pub use picture::{MOST_LABELS, Picture};
