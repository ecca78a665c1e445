//! Parses plain lines of moves, and tells them apart from the prose and numbers around them.

mod classifier;
mod labels;
mod line_grouper;
mod non_moves;
mod tokens;

pub use labels::introduces_moves;
pub use line_grouper::LineGrouper;
pub use non_moves::{are_mostly_non_moves, is_rounded};
pub use tokens::{COLOR_NAMES, RESULTS, Tokens, find_prose, is_digits};
