//! Interprets a board's symbols, whatever notation they came from: which symbols are discs, how the
//! board is oriented, and who moved first.

mod grid;
mod legend;
mod picture;
pub mod symbols;

pub use grid::{Order, Orientations};
pub use legend::{Legend, Role};
pub use picture::{MOST_LABELS, Picture};
