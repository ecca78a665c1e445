//! The exercise board with its text and buttons, shared by lessons, practice and drills.

mod messages;
mod store;
mod view;

pub use messages::default_hint;
pub use store::{BoardContent, ExerciseStore};
pub use view::{ExerciseAction, ExerciseView, LearnHeading};
