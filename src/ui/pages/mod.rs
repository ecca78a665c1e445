//! One component for each [`Page`](super::Page).

pub mod guide;
mod history;
mod not_found;
mod play;

pub use guide::GuidePage;
pub use history::{HistoryBody, HistoryPage};
pub use not_found::NotFoundPage;
pub use play::PlayPage;
