//! The game list's filter, page and focused game. They are mirrored in the URL, so that the
//! browser's Back button restores them.

use leptos::{ev, prelude::*};
use leptos_router::params::ParamsMap;

use crate::app::{Page, browser::document};
use crate::model::{
    game_history::{OpponentKind, PlayerResult, player_result},
    record::{GameId, Record},
};

/// Each result with its value in the `result` query parameter.
pub const RESULTS: [(PlayerResult, &str); 3] =
    [(PlayerResult::Won, "won"), (PlayerResult::Drawn, "drawn"), (PlayerResult::Lost, "lost")];

/// The filters and page number that select which games are listed.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct GameFilter {
    pub opponent: Option<OpponentKind>,
    pub result: Option<PlayerResult>,
    /// Zero-based.
    pub page: usize,
}

impl GameFilter {
    pub fn matches(self, record: &Record) -> bool {
        let (opponent, result) = player_result(record).unzip();
        (self.opponent.is_none() || self.opponent == opponent)
            && (self.result.is_none() || self.result == result)
    }

    fn from_query(query: &ParamsMap) -> Self {
        let (opponent, result) = (query.get_str("opponent"), query.get_str("result"));
        let opponent = OpponentKind::all().find(|kind| opponent == Some(kind.name()));
        let result = RESULTS.into_iter().find(|&(_, name)| result == Some(name));
        let page = query.get_str("page").and_then(|page| page.parse::<usize>().ok());
        let page = page.unwrap_or(1).saturating_sub(1);
        Self { opponent, result: result.map(|(result, _)| result), page }
    }
}

/// The reactive state of the game list, which is kept while a replay is open.
#[derive(Clone, Copy)]
pub struct GameListState {
    filter: RwSignal<GameFilter>,
    /// The game that the player last opened, which gets the focus when the list is shown again.
    pub focused_game: StoredValue<Option<GameId>>,
}

impl GameListState {
    /// Creates state that follows `query`. A replay's URL leaves the state unchanged.
    pub fn new(query: Memo<ParamsMap>) -> Self {
        let state = Self { filter: RwSignal::default(), focused_game: StoredValue::new(None) };
        let apply_query = move |query: &ParamsMap| {
            if query.get_str("pos").is_none() {
                state.filter.set(GameFilter::from_query(query));
                state.focused_game.set_value(query.get_str("at").and_then(|id| id.parse().ok()));
            }
        };
        query.with_untracked(apply_query);
        Effect::watch(move || query.get(), move |query, _, _| apply_query(query), false);
        state
    }

    /// Clears the filter when the History tab is pressed. The router doesn't know that
    /// [`save_to_url`](Self::save_to_url) has changed the URL, so it sees no navigation.
    pub fn reset_on_tab_press(self) {
        let listener = window_event_listener(ev::click, move |event| {
            let link = format!("nav a[href='{}']", Page::History.href());
            if document::target_matches(&event, &format!("{link}, {link} *")) {
                self.filter.set(GameFilter::default());
            }
        });
        on_cleanup(move || listener.remove());
    }

    pub fn filter(self) -> GameFilter {
        self.filter.get()
    }

    pub fn set_filter(self, filter: GameFilter) {
        self.filter.set(filter);
        self.save_to_url(None);
    }

    /// Sets the focused game and writes the state to the current URL, without adding a browser
    /// history entry.
    pub fn save_to_url(self, focused: Option<GameId>) {
        self.focused_game.set_value(focused);
        document::replace_url(&self.href());
    }

    /// The URL of the list in its current state.
    pub fn href(self) -> String {
        let focused = self.focused_game.get_value();
        let GameFilter { opponent, result, page } = self.filter.get_untracked();
        let result = RESULTS.into_iter().find(|&(candidate, _)| Some(candidate) == result);
        let parts = [
            opponent.map(|opponent| format!("opponent={}", opponent.name())),
            result.map(|(_, name)| format!("result={name}")),
            (page > 0).then(|| format!("page={}", page + 1)),
            focused.map(|id| format!("at={id}")),
        ];
        let query = parts.into_iter().flatten().collect::<Vec<_>>().join("&");
        let separator = if query.is_empty() { "" } else { "?" };
        format!("{}{separator}{query}", Page::History.href())
    }

    /// Moves the focus from the game `id`, which is about to be deleted, to the next older listed
    /// game, or else to the next newer one.
    pub fn focus_neighbour(self, id: GameId, records: &[Record]) {
        let filter = self.filter.get_untracked();
        let listed = records.iter().filter(|record| record.id == id || filter.matches(record));
        let listed = listed.map(|record| record.id);
        let older = listed.clone().skip_while(|&game| game != id).nth(1);
        self.focused_game.set_value(older.or_else(|| listed.take_while(|&game| game != id).last()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{Browser, CLASSIC, HARD, RED_WINS, current_url, query};
    use crate::engine::Seat;

    fn open(href: &str) -> GameListState {
        let query = query(href);
        GameListState::new(Memo::new(move |_| query.clone()))
    }

    #[test]
    fn the_filter_page_and_focused_game_are_restored_from_the_url() {
        let _browser = Browser::new();
        let id = Record::sample(1, RED_WINS, Seat::Human, HARD).id;
        let filter = GameFilter {
            opponent: Some(OpponentKind::Seat(HARD)),
            result: Some(PlayerResult::Lost),
            page: 2,
        };
        let state = open("");
        state.set_filter(filter);
        state.save_to_url(Some(id));
        assert!(current_url().ends_with(&format!("?opponent=hard&result=lost&page=3&at={id}")));
        let restored = open(&current_url());
        assert!(restored.filter() == filter);
        assert_eq!(restored.focused_game.get_value(), Some(id));
        restored.set_filter(GameFilter::default());
        assert_eq!(current_url(), Page::History.href());
    }

    #[test]
    fn bad_parameters_list_every_game_from_the_first_page() {
        for href in ["?page=0", "?page=-1", "?page=99999999999999999999", "?opponent=x&result=WON"]
        {
            assert!(GameFilter::from_query(&query(href)) == GameFilter::default(), "{href}");
        }
    }

    #[test]
    fn deleting_a_game_focuses_the_next_listed_one_or_else_the_previous() {
        let _browser = Browser::new();
        let records = [(3, HARD), (2, CLASSIC), (1, HARD)]
            .map(|(number, opponent)| Record::sample(number, RED_WINS, Seat::Human, opponent));
        let state = open("?opponent=hard&result=won");
        for (deleted, focused) in [(0, 2), (2, 0)] {
            state.focus_neighbour(records[deleted].id, &records);
            assert_eq!(state.focused_game.get_value(), Some(records[focused].id));
        }
    }
}
