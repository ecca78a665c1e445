//! One component for each [`Page`](super::Page). The headings of on-demand pages are rendered by
//! the root component.

#[cfg(feature = "on-demand")]
mod analysis;
pub mod article;
#[cfg(feature = "on-demand")]
mod history;
#[cfg(feature = "on-demand")]
mod lab;
#[cfg(feature = "on-demand")]
mod learn;
#[cfg(feature = "on-demand")]
mod live;
mod not_found;
mod play;
#[cfg(feature = "on-demand")]
mod puzzles;

pub use article::{Article, ArticlePage};
pub use not_found::NotFoundPage;
pub use play::PlayPage;
#[cfg(feature = "on-demand")]
pub use {
    analysis::AnalysisPage,
    history::HistoryPage,
    lab::LabPage,
    learn::LearnPage,
    live::{LivePage, OpenGamesStrip},
    play::{LadderPanel, ResultCard, ShareResult, install_advice},
    puzzles::PuzzlesPage,
};
