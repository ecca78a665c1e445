//! The coach at the analysis board: a key moment or a position, to look at, watch, try again or play out.

mod messages;
mod panel;
mod store;

pub use panel::{CoachPanel, CoachStatus};
pub use store::Coach;
