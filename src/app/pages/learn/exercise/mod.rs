//! The exercise board with its text and buttons, shared by lessons, model games, practice and
//! drills.

mod messages;
mod store;
mod view;

pub use messages::{current_task, default_hint};
pub use store::{BoardContent, ExampleKind, ExerciseStore};
pub use view::{ExerciseAction, ExerciseView, LearnHeading};
