//! One component for each [`Page`](super::Page).

mod analysis;
pub mod guide;
mod history;
mod lab;
mod not_found;
mod play;
mod puzzles;

pub use analysis::{AnalysisBody, AnalysisPage};
pub use guide::GuidePage;
pub use history::{HistoryBody, HistoryPage};
pub use lab::{LabBody, LabPage};
pub use not_found::NotFoundPage;
pub use play::PlayPage;
pub use puzzles::{PuzzlesBody, PuzzlesPage};
