//! A board with an exercise on it, and a few words under it. Lessons, practice and drills all use it.

mod phrases;
mod store;
mod view;

pub use phrases::nudging;
pub use store::{Desk, Subject};
pub use view::{Action, DeskView, Heading};
