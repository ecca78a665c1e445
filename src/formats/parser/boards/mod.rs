//! Parsers for boards in plain text, either drawn in rows or written on one line.

mod drawing;
mod one_line;
mod row;

pub use drawing::read as parse_drawing;
pub use one_line::{fen, picture as parse_one_line};
pub use row::cells as parse_row;
