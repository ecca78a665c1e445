//! Plain lines of moves, among whatever else people write.

mod figures;
mod labels;
mod paragraph;
mod prose;
mod tokens;

pub use figures::{are_mostly_figures, is_rounded};
pub use labels::introduces_moves;
pub use paragraph::Paragraph;
pub use tokens::{RESULTS, SIDES, Tokens, first_prose, is_digits};
