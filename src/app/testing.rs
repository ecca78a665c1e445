//! The setup for the app's native tests: a browser with tabs, URL queries and sample games.
//!
//! Effects don't run in a native build, so a test calls what an effect or a listener would call.

use any_spawner::Executor;
use leptos::prelude::*;
use leptos_router::{components::Router, location::RequestUrl, params::ParamsMap};
use tokio::task::{LocalEnterGuard, LocalSet};

use super::{browser::fake, stores::NoticeStore};
use crate::engine::{Color, Column, Game, Opponent, Seat, Solver, solver::Book};
use crate::i18n::{Language, Viewpoint};
use crate::model::local_play::{GameSession, Turn};

pub const CLASSIC: Seat = Seat::Computer(Opponent::Classic);
pub const HARD: Seat = Seat::Computer(Opponent::Hard);
/// Red wins with four in column 1.
pub const RED_WINS: &str = "1212121";

/// An English-language browser with empty storage, and the reactive owner of its tabs' stores. Keep
/// it alive until the test ends.
pub struct Browser {
    _task_scope: LocalEnterGuard,
    tasks: LocalSet,
    _owner: Owner,
}

impl Browser {
    pub fn new() -> Self {
        use_english();
        fake::install();
        let _ = Executor::init_tokio();
        let (owner, tasks) = (Owner::new_root(None), LocalSet::new());
        Self { _task_scope: tasks.enter(), tasks, _owner: owner }
    }

    /// A browser with one tab open.
    #[cfg(feature = "on-demand")]
    pub fn with_tab() -> Self {
        let browser = Self::new();
        browser.open_tab();
        browser
    }

    /// Opens another tab, or reloads: puts new stores in context, and loads them from storage. The
    /// stores of earlier tabs keep working.
    #[cfg(feature = "on-demand")]
    pub fn open_tab(&self) {
        use super::stores::{self, DailyStore, GameStore, PersistenceStore};

        stores::provide();
        stores::install_storage_loader();
        provide_context(super::syncing::SyncStore::new());
        expect_context::<PersistenceStore>().reload();
        expect_context::<GameStore>().start();
        expect_context::<DailyStore>().refresh_date();
    }

    /// Puts a router at `href` in context.
    pub fn visit(&self, href: &str) {
        provide_context(RequestUrl::new(href));
        let _ = view! { <Router>""</Router> };
    }

    /// Polls the tasks that the stores have spawned. Until this is called, they only queue up.
    pub fn run_tasks(&self) {
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        self.tasks.block_on(&runtime, tokio::task::yield_now());
    }
}

/// Activates English. Unlike a browser, the native formatter joins every list with commas only.
pub fn use_english() {
    Language::ENGLISH.activate();
}

/// The texts of the latest tab's notices.
pub fn notices() -> Vec<String> {
    expect_context::<NoticeStore>().all().into_iter().map(|(_, notice)| notice.text).collect()
}

/// Clicks the notice button that has this label, in the latest tab.
pub fn click_notice(label: &str) {
    let shown = expect_context::<NoticeStore>().all();
    let mut buttons = shown.into_iter().flat_map(|(_, notice)| notice.actions);
    buttons.find(|&(text, _)| text == label).expect("no notice has that button").1();
}

/// The URL that a store last wrote to the address bar.
pub fn current_url() -> String {
    fake::with(|browser| browser.url.clone())
}

/// The query of a link, parsed as the router parses it.
pub fn query(href: &str) -> ParamsMap {
    RequestUrl::new(href).parse().unwrap().search_params().clone()
}

/// Queries in which each pair of `parameters` has each pair of some awkward values.
pub fn awkward_queries(parameters: &[&'static str]) -> Vec<ParamsMap> {
    let too_long = "1234567".repeat(20);
    let values =
        ["", "0", "-1", "44", "4444444", RED_WINS, "18446744073709551615", "é%ff\0", &too_long];
    let pairs: Vec<_> =
        parameters.iter().flat_map(|&name| values.map(|value| (name, value))).collect();
    let with_each = |&first| pairs.iter().map(move |&second| ParamsMap::from_iter([first, second]));
    pairs.iter().flat_map(with_each).collect()
}

pub fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

/// A session in which both seats have played `moves`. It also activates English.
pub fn played_session(opponent: Seat, player: Color, moves: &str) -> GameSession {
    use_english();
    let mut session = GameSession::from_position(Game::new(), opponent, player, 1);
    for &column in game(moves).moves() {
        match session.turn() {
            Turn::Computer(request) => session.play_computer_move(request, column).unwrap(),
            _ => session.drop_disc(column).unwrap(),
        };
    }
    session
}

/// The column with this number, from 1 to 7.
pub fn column(number: usize) -> Column {
    Column::ALL[number - 1]
}

/// The viewpoint of a player of `side`, whose opponent is named by colour.
pub fn playing(side: Color) -> Viewpoint {
    Viewpoint::new(Some(side), Seat::Human)
}

/// A solver that answers at once for positions in the opening book.
pub fn solver() -> Solver {
    Solver::new(1 << 20).unwrap().with_book(Book::built_in())
}
