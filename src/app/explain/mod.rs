//! Shared UI for the coach's explanations: marks on the board, text, and step-by-step playback.

mod drawing;
mod panel;
mod paragraph;
mod playback;
pub mod text;

pub use drawing::Drawing;
pub use panel::{ExplanationPanel, HintExplanation};
pub use paragraph::explanation_text;
pub use playback::ExplanationPlayback;
