//! Shared UI for what the coach says about a position or a move: a drawing on the board, a short
//! summary, the full proof, and step-by-step playback.

mod commentary;
mod drawing;
mod panel;
mod playback;
mod proof;
mod spoken;
mod summary;
mod summary_drawing;
mod task;
#[cfg(test)]
mod tests;

pub use commentary::{Commentary, DetailLevel};
pub use drawing::Drawing;
pub use panel::{CommentaryPanel, CommentaryText, HintExplanation, LastMovePanel, PositionPanel};
pub use playback::last_move_caption;
pub use spoken::{describe_targets, describe_threats};
pub use summary::verdict_text;
pub use task::{attempt_text, task_text};
