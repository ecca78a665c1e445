//! The list of the site's pages, with their paths, titles and navigation helpers.

use leptos::{ev, prelude::*};
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
    location::{BrowserUrl, LocationProvider},
    params::ParamsMap,
};

use super::components::Icon;
use crate::{app::browser::document, i18n::t};

/// A page of the site. The router, the navigation bar, the server and the offline cache all use
/// this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Play,
    Puzzles,
    Learn,
    Live,
    Analysis,
    History,
    Lab,
    More,
    Ladder,
    Guide,
    Bots,
    Tournament,
    Join,
    NotFound,
}

impl Page {
    pub const ALL: [Self; 14] = [
        Self::Play,
        Self::Puzzles,
        Self::Learn,
        Self::Live,
        Self::Analysis,
        Self::History,
        Self::Lab,
        Self::More,
        Self::Ladder,
        Self::Guide,
        Self::Bots,
        Self::Tournament,
        Self::Join,
        Self::NotFound,
    ];

    /// The page at a path, which may end in a slash.
    pub fn from_path(path: &str) -> Self {
        let matches =
            |page: &Self| path == page.path() || path.strip_suffix('/') == Some(page.path());
        Self::ALL.into_iter().find(matches).unwrap_or(Self::NotFound)
    }

    /// The URL for links to this page: its path under the site's base path.
    pub fn href(self) -> String {
        document::base() + self.path()
    }

    /// The page that the router is on.
    pub fn current() -> Memo<Self> {
        let path = use_location().pathname;
        Memo::new(move |_| {
            Self::from_path(path.read().strip_prefix(&document::base()).unwrap_or_default())
        })
    }

    /// This page's query parameters. They keep their last value when the router moves on, so that a
    /// page that is being left doesn't see the next page's query.
    pub fn query(self) -> Memo<ParamsMap> {
        let (current, query) = (Self::current(), use_location().query);
        Memo::new(move |last| {
            if current.get() == self {
                without_punctuation(query.get())
            } else {
                last.cloned().unwrap_or_default()
            }
        })
    }

    /// This page's URL fragment, without the `#`. Like [`query`](Self::query), it keeps its last
    /// value when the router moves on.
    #[cfg(feature = "on-demand")]
    pub fn fragment(self) -> Memo<String> {
        let (current, hash) = (Self::current(), use_location().hash);
        Memo::new(move |last: Option<&String>| {
            if current.get() == self {
                hash.read().trim_start_matches('#').to_owned()
            } else {
                last.cloned().unwrap_or_default()
            }
        })
    }

    /// Calls `open` whenever a link, Back or Forward changes this page's query. The router alone
    /// would miss a return to the last URL that it saw, because it doesn't see `push_url`.
    pub fn on_query_change(self, open: impl Fn(&ParamsMap) + Copy + 'static) {
        let query = self.query();
        Effect::watch(move || query.get(), move |query, _, _| open(query), false);
        Effect::new(move || {
            let listener = window_event_listener(ev::popstate, move |_| {
                let Ok(url) = BrowserUrl::current() else { return };
                if url.path().strip_prefix(&document::base()).map(Self::from_path) == Some(self) {
                    open(&without_punctuation(url.search_params().clone()));
                }
            });
            on_cleanup(move || listener.remove());
        });
    }

    /// Returns a function that navigates to this page. With `replace`, it replaces the current
    /// history entry instead of adding one.
    pub fn navigate_fn(self, replace: bool) -> impl Fn() + Clone {
        let navigate = navigate_fn(replace);
        move || navigate(&self.href())
    }

    pub const fn path(self) -> &'static str {
        match self {
            Self::Play => "/",
            Self::Live => "/live",
            Self::Learn => "/learn",
            Self::Puzzles => "/puzzles",
            Self::Analysis => "/analysis",
            Self::History => "/history",
            Self::Lab => "/minimax",
            Self::More => "/more",
            Self::Ladder => "/ladder",
            Self::Guide => "/guide",
            Self::Bots => "/bots",
            Self::Tournament => "/tournament",
            Self::Join => "/join",
            Self::NotFound => "/404.html",
        }
    }

    /// Whether the page writes its state to the query string without telling the router. Following
    /// a link to the page while on it would lose that state.
    pub const fn has_state_in_url(self) -> bool {
        matches!(self, Self::Puzzles | Self::Analysis | Self::Lab)
    }

    /// The icon and label of the page's link in the navigation bar, if it has one.
    pub(super) fn nav_link(self) -> Option<(Icon, &'static str)> {
        match self {
            Self::Play => Some((Icon::Play, t!(page_play))),
            Self::Learn => Some((Icon::Learn, t!(page_learn))),
            Self::Puzzles => Some((Icon::Puzzles, t!(page_puzzles))),
            Self::Analysis => Some((Icon::Analysis, t!(page_analysis))),
            Self::History => Some((Icon::History, t!(page_history))),
            Self::Lab => Some((Icon::Lab, t!(page_lab))),
            Self::Live => Some((Icon::Friends, t!(page_friends))),
            Self::More => Some((Icon::More, t!(page_more))),
            Self::Ladder
            | Self::Guide
            | Self::Bots
            | Self::Tournament
            | Self::Join
            | Self::NotFound => None,
        }
    }

    /// Whether the page is listed under "More". A phone has no tab for such a page.
    pub const fn is_under_more(self) -> bool {
        use Page::*;
        matches!(self, Analysis | History | Lab | Ladder | Guide | Bots)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Play => t!(title_play),
            Self::Live => t!(title_live),
            Self::Join => t!(title_join),
            Self::Tournament => t!(title_tournament),
            Self::Learn => t!(title_learn),
            Self::Puzzles => t!(title_puzzles),
            Self::Analysis => t!(title_analysis),
            Self::History => t!(title_history),
            Self::Lab => t!(title_lab),
            Self::More => t!(title_more),
            Self::Ladder => t!(title_ladder),
            Self::Guide => t!(title_guide),
            Self::Bots => t!(title_bots),
            Self::NotFound => t!(title_not_found),
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Play => t!(description_play),
            Self::Live => t!(description_live),
            Self::Tournament => t!(description_tournament),
            Self::Join => t!(description_join),
            Self::Learn => t!(description_learn),
            Self::More => t!(description_more),
            Self::Ladder => t!(description_ladder),
            Self::Guide => t!(description_guide),
            Self::Bots => t!(description_bots),
            Self::History => t!(description_history),
            Self::Puzzles => t!(description_puzzles),
            Self::Analysis => t!(description_analysis),
            Self::Lab => t!(description_lab),
            Self::NotFound => t!(description_not_found),
        }
    }
}

/// Strips trailing punctuation, which a link picks up when it is pasted at the end of a sentence.
fn without_punctuation(query: ParamsMap) -> ParamsMap {
    // Keep replacement characters: they mean that the link is corrupt, which the page reports.
    let is_punctuation =
        |character: char| !character.is_alphanumeric() && character != char::REPLACEMENT_CHARACTER;
    let trim = |text: &str| text.trim_end_matches(is_punctuation).to_owned();
    query.into_iter().map(|(name, value)| (trim(&name), trim(&value))).collect()
}

/// Like [`Page::navigate_fn`], but the returned function takes any URL within the site.
pub fn navigate_fn(replace: bool) -> impl Fn(&str) + Clone {
    let navigate = use_navigate();
    // With a base path, the router's URL resolution would drop the home page's trailing slash.
    move |href| {
        navigate(href, NavigateOptions { replace, resolve: false, ..NavigateOptions::default() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{Browser, query};

    #[test]
    fn every_page_is_found_at_its_path_with_or_without_a_trailing_slash() {
        for page in Page::ALL {
            assert_eq!(Page::from_path(page.path()), page);
            assert_eq!(Page::from_path(&format!("{}/", page.path())), page);
        }
    }

    #[test]
    fn any_other_path_is_not_found() {
        for path in ["", "learn", "/Learn", "/learn//", "/learn/1", "/lab", "/../learn"] {
            assert_eq!(Page::from_path(path), Page::NotFound, "{path}");
        }
    }

    #[test]
    fn punctuation_after_a_pasted_link_is_dropped_but_corruption_is_kept() {
        assert_eq!(without_punctuation(query("?pos=44).")), query("?pos=44"));
        assert_eq!(without_punctuation(query("?daily!")), query("?daily"));
        assert_eq!(without_punctuation(query("?pos=44%ff")).get_str("pos"), Some("44\u{fffd}"));
    }

    #[test]
    fn a_page_does_not_see_another_pages_query() {
        let browser = Browser::new();
        browser.visit(&(Page::Lab.href() + "?pos=44"));
        assert_eq!(Page::Lab.query().get(), query("?pos=44"));
        assert_eq!(Page::Analysis.query().get(), ParamsMap::new());
    }
}
