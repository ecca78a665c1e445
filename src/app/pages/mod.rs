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
mod ladder;
#[cfg(feature = "on-demand")]
mod learn;
#[cfg(feature = "on-demand")]
mod live;
#[cfg(feature = "on-demand")]
mod more;
mod not_found;
mod play;
#[cfg(feature = "on-demand")]
mod puzzles;
#[cfg(feature = "on-demand")]
mod today;

pub use article::{Article, ArticlePage};
pub use not_found::NotFoundPage;
pub use play::PlayPage;
#[cfg(feature = "on-demand")]
pub use {
    analysis::AnalysisPage,
    history::HistoryPage,
    lab::LabPage,
    ladder::LadderPage,
    learn::LearnPage,
    live::{JoinPage, LivePage, OpenGamesStrip, TournamentPage, follow_tournament},
    more::MorePage,
    play::{OpponentExtras, ResultCard, ShareResult, TwoPlayerTools, WhyAnswer, install_advice},
    puzzles::PuzzlesPage,
    today::Today,
};
