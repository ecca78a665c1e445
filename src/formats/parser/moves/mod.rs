//! Parses plain lines of moves, and tells them apart from the prose and numbers around them.

mod figures;
mod labels;
mod paragraph;
mod prose;
mod tokens;

pub use figures::{are_mostly_figures, is_rounded};
pub use labels::introduces_moves;
pub use paragraph::Paragraph;
pub use tokens::{RESULTS, SIDES, Tokens, first_prose, is_digits};
