//! A board with an exercise on it, and a few words under it. Lessons, practice and drills all use it.

mod messages;
mod store;
mod view;

pub use messages::nudging;
pub use store::{Desk, Subject};
pub use view::{Action, DeskView, Heading};
