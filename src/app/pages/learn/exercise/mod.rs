//! The exercise board with its text and buttons, shared by lessons, practice and drills.

mod messages;
mod store;
mod view;

pub use messages::nudging;
pub use store::{Desk, Subject};
pub use view::{Action, DeskView, Heading};
