use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
    params::ParamsMap,
};

use crate::browser::document;

/// A page of the site. The router, the navigation, the server and the offline cache all go by this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Play,
    Puzzles,
    Analysis,
    History,
    Lab,
    Guide,
    NotFound,
}

impl Page {
    pub const ALL: [Self; 7] = [
        Self::Play,
        Self::Puzzles,
        Self::Analysis,
        Self::History,
        Self::Lab,
        Self::Guide,
        Self::NotFound,
    ];

    /// The page at a path, which may end in a slash.
    pub fn at(path: &str) -> Self {
        let is_here =
            |page: &Self| path == page.path() || path.strip_suffix('/') == Some(page.path());
        Self::ALL.into_iter().find(is_here).unwrap_or(Self::NotFound)
    }

    /// Where links to it lead: its path, under the site's base.
    pub fn href(self) -> String {
        document::base() + self.path()
    }

    /// The page that the router is on.
    pub fn current() -> Memo<Self> {
        let path = use_location().pathname;
        Memo::new(move |_| {
            Self::at(path.read().strip_prefix(&document::base()).unwrap_or_default())
        })
    }

    /// This page's query. A page that is being left would otherwise see the next one's.
    pub fn query(self) -> Memo<ParamsMap> {
        let (current, query) = (Self::current(), use_location().query);
        Memo::new(move |last| {
            if current.get() == self { query.get() } else { last.cloned().unwrap_or_default() }
        })
    }

    /// A function that goes to this page. With `replace`, the page that it leaves is not kept for the back button.
    pub fn opener(self, replace: bool) -> impl Fn() + Clone {
        let navigate = use_navigate();
        // The router's own way with a base would drop the slash that ends the first page's address.
        move || {
            navigate(
                &self.href(),
                NavigateOptions { replace, resolve: false, ..NavigateOptions::default() },
            )
        }
    }

    pub const fn path(self) -> &'static str {
        match self {
            Self::Play => "/",
            Self::Puzzles => "/puzzles",
            Self::Analysis => "/analysis",
            Self::History => "/history",
            Self::Lab => "/minimax",
            Self::Guide => "/guide",
            Self::NotFound => "/404.html",
        }
    }

    /// Whether it keeps its state in the query, unknown to the router. Following its own link would lose that.
    pub const fn writes_its_address(self) -> bool {
        matches!(self, Self::Puzzles | Self::Analysis | Self::Lab)
    }

    /// Its link in the navigation, if it has one.
    pub const fn label(self) -> Option<&'static str> {
        match self {
            Self::Play => Some("Play"),
            Self::Puzzles => Some("Puzzles"),
            Self::Analysis => Some("Analysis"),
            Self::History => Some("History"),
            Self::Lab => Some("Lab"),
            Self::Guide => Some("Guide"),
            Self::NotFound => None,
        }
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Play => "Fourfall: play four in a row",
            Self::Puzzles => "Puzzles · Fourfall",
            Self::Analysis => "Analysis and review · Fourfall",
            Self::History => "Your games · Fourfall",
            Self::Lab => "The minimax lab · Fourfall",
            Self::Guide => "Rules and strategy · Fourfall",
            Self::NotFound => "Page not found · Fourfall",
        }
    }

    pub const fn description(self) -> &'static str {
        match self {
            Self::Play => {
                "Play four in a row against the computer or a friend. Free, with no account, and it works offline."
            }
            Self::Guide => {
                "The rules of four in a row, how each computer opponent thinks, and strategy with diagrams."
            }
            Self::History => {
                "Replay your finished games of four in a row, and see your results against each opponent."
            }
            Self::Puzzles => {
                "Four-in-a-row puzzles at your level, each proved by a perfect solver, and a new one every day."
            }
            Self::Analysis => {
                "See who wins any four-in-a-row position with best play, and where a game was lost and why."
            }
            Self::Lab => {
                "Watch minimax and alpha-beta pruning choose a move in four in a row, node by node."
            }
            Self::NotFound => "There is no page at this address.",
        }
    }
}
