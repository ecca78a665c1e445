//! Where the player is in the list of games. It is in the address too, so that Back returns to it.

use leptos::prelude::*;
use leptos_router::params::ParamsMap;

use crate::{
    app::{Page, browser::document},
    model::{
        game_history::{Rival, Verdict, verdict},
        record::{GameId, Record},
    },
};

pub const RESULTS: [(Verdict, &str); 3] =
    [(Verdict::Won, "won"), (Verdict::Drawn, "drawn"), (Verdict::Lost, "lost")];

/// Which games are listed.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Filter {
    pub opponent: Option<Rival>,
    pub result: Option<Verdict>,
    /// From 0.
    pub page: usize,
}

impl Filter {
    pub fn admits(self, record: &Record) -> bool {
        let (opponent, result) = verdict(record).unzip();
        (self.opponent.is_none() || self.opponent == opponent)
            && (self.result.is_none() || self.result == result)
    }

    fn read(query: &ParamsMap) -> Self {
        let result = RESULTS.into_iter().find(|&(_, name)| query.get_str("result") == Some(name));
        let page = query.get_str("page").and_then(|page| page.parse::<usize>().ok());
        Self {
            opponent: Rival::all().find(|rival| query.get_str("opponent") == Some(rival.name())),
            result: result.unzip().0,
            page: page.unwrap_or(1).saturating_sub(1),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Place {
    filter: RwSignal<Filter>,
    /// The game that the player last opened, where the focus returns.
    pub at: StoredValue<Option<GameId>>,
}

impl Place {
    /// An address that names no place, such as a replay's, leaves it as it was.
    pub fn new(query: Memo<ParamsMap>) -> Self {
        let state = Self { filter: RwSignal::default(), at: StoredValue::new(None) };
        let apply_query = move |query: &ParamsMap| {
            let (filter, focused) =
                (Filter::read(query), query.get_str("at").and_then(|id| id.parse().ok()));
            if filter != Filter::default() || focused.is_some() {
                state.filter.set(filter);
                state.at.set_value(focused);
            }
        };
        query.with_untracked(apply_query);
        Effect::watch(move || query.get(), move |query, _, _| apply_query(query), false);
        state
    }

    pub fn filter(self) -> Filter {
        self.filter.get()
    }

    pub fn set_filter(self, filter: Filter) {
        self.filter.set(filter);
        self.mark(None);
    }

    /// Writes the place into the address, for when the player leaves it by this game.
    pub fn mark(self, focused: Option<GameId>) {
        self.at.set_value(focused);
        let Filter { opponent, result, page } = self.filter.get_untracked();
        let result = RESULTS.into_iter().find(|&(verdict, _)| Some(verdict) == result);
        let parts = [
            opponent.map(|rival| format!("opponent={}", rival.name())),
            result.map(|(_, name)| format!("result={name}")),
            (page > 0).then(|| format!("page={}", page + 1)),
            focused.map(|id| format!("at={id}")),
        ];
        let query = parts.into_iter().flatten().collect::<Vec<_>>().join("&");
        let separator = if query.is_empty() { "" } else { "?" };
        document::replace_address(&format!("{}{separator}{query}", Page::History.href()));
    }

    /// Moves to the listed game that is next to one which is about to go.
    pub fn step_off(self, id: GameId, records: &[Record]) {
        let filter = self.filter.get_untracked();
        let listed = records
            .iter()
            .filter(|record| record.id == id || filter.admits(record))
            .map(|record| record.id);
        let older = listed.clone().skip_while(|&game| game != id).nth(1);
        self.at.set_value(older.or_else(|| listed.take_while(|&game| game != id).last()));
    }
}
