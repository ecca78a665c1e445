//! Boards: drawn in rows, or written on one line.

mod drawing;
mod one_line;
mod row;

pub use drawing::read as read_drawing;
pub use one_line::{fen, picture as on_one_line};
pub use row::cells as row_of;
