//! The coach on the analysis page. It explains a key moment or a position, and lets the player
//! watch the explanation, look for a better move, or play on against the computer.

mod messages;
mod panel;
mod store;
mod tips;

pub use panel::{CoachPanel, CoachStatus};
pub use store::CoachStore;
