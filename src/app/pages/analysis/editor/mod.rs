//! The board editor, in which the player places discs by hand in any order.

mod board;
mod messages;
mod panel;
mod store;

pub use board::{EditorBoard, blame, picture};
pub use messages::flaw;
pub use panel::{EditorPanel, EditorStatus};
pub use store::Editor;
