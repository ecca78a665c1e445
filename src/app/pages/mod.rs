//! One component for each [`Page`](super::Page). Those that load on demand leave their heading to the app's frame.

#[cfg(feature = "parts")]
mod analysis;
pub mod article;
#[cfg(feature = "parts")]
mod history;
#[cfg(feature = "parts")]
mod lab;
#[cfg(feature = "parts")]
mod learn;
#[cfg(feature = "parts")]
mod live;
mod not_found;
mod play;
#[cfg(feature = "parts")]
mod puzzles;

pub use article::{Article, ArticlePage};
pub use not_found::NotFoundPage;
pub use play::PlayPage;
#[cfg(feature = "parts")]
pub use {
    analysis::AnalysisPage,
    history::HistoryPage,
    lab::LabPage,
    learn::LearnPage,
    live::{LivePage, OpenGamesStrip},
    play::{LadderPanel, ResultCard, ShareResult, advise},
    puzzles::PuzzlesPage,
};
