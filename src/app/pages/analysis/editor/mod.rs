//! The board editor, in which the player places discs by hand in any order.

mod board;
mod messages;
mod panel;
mod store;

pub use board::{EditorBoard, diagram_grid, flaw_marks};
pub use messages::flaw_text;
pub use panel::{EditorPanel, EditorStatus};
pub use store::EditorStore;
