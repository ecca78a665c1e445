//! The coach on the analysis page. It explains a key moment or a position, and lets the player step
//! through the explanation, look for a better move, or play the win out.

mod messages;
mod panel;
mod store;

pub use panel::{CoachPanel, CoachStatus};
pub use store::CoachStore;
