//! The board editor: discs set out by hand, in any order.

mod board;
mod panel;
mod phrases;
mod store;

pub use board::{EditorBoard, blame, picture};
pub use panel::{EditorPanel, EditorStatus};
pub use phrases::flaw;
pub use store::Editor;
