//! Interprets a board's symbols, whatever notation they came from: which symbols are discs, how the
//! board is oriented, and who moved first.

mod grid;
mod legend;
mod raw_board;
pub mod symbols;

pub use grid::{COLUMNS, CellOrder, OrientationSet, ROWS};
pub use legend::{Legend, LegendRole};
pub use raw_board::RawBoard;

/// How many fields a row may have in addition to its cells, such as an id and a winner.
pub const MAX_EXTRA_FIELDS: usize = 3;
