//! Parsers for boards in plain text, either drawn in rows or written on one line.

mod drawing;
mod one_line;
mod row;

pub use drawing::parse as parse_drawing;
pub use one_line::{parse as parse_one_line, parse_fen};
pub use row::parse_cells as parse_row;
