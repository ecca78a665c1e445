//! `/history`: the list of games with their statistics, or with `?pos=` one game's replay.

mod chart;
mod game_list;
mod invitation;
mod overview;
mod replay;
mod standings;
mod transfer;

use std::time::Duration;

use leptos::{either::Either, prelude::*, task::spawn_local};

use self::{game_list::Filter, invitation::Invitation, overview::Overview, replay::Replay};
use crate::{
    browser::{archive::Contents, document},
    record::GameId,
    ui::{
        Page,
        archivist::Archivist,
        components::Later,
        links,
        on_demand::{OnDemand, Part},
        stores::Ready,
    },
};

/// While the page is open, games from other devices are looked for this often.
const POLL: Duration = Duration::from_secs(30);

#[component]
pub fn HistoryPage() -> impl IntoView {
    view! {
        <div class="history">
            <h1>"History"</h1>
            <OnDemand part=Part::History page=Page::History />
        </div>
    }
}

/// All of the page but its heading.
#[component]
pub fn HistoryBody() -> impl IntoView {
    let contents = follow_archive();
    let query = Page::History.query();
    let replayed = Memo::new(move |_| {
        let query = query.read();
        let id: Option<GameId> = query.get_str("id").and_then(|id| id.parse().ok());
        query.get_str("pos").map(|_| (links::game(&query, "pos"), id, links::set_up(&query)))
    });
    Effect::watch(move || replayed.get(), |_, _, _| document::focus("main"), false);
    // Kept out here, so that the list is as it was left when the player comes back from a replay.
    let (filter, last_seen) = (RwSignal::new(Filter::default()), StoredValue::new(None));
    let page = move || match replayed.get() {
        Some(((whole, problem), id, set_up)) => {
            last_seen.set_value(id);
            Either::Left(view! { <Replay whole problem id set_up contents /> })
        }
        None => Either::Right(
            view! { <Later><Overview contents filter return_to=last_seen.get_value() /></Later> },
        ),
    };
    view! {
        <Later><Invitation /></Later>
        {page}
    }
}

/// The history's games, read again whenever they change. `None` until the first reading.
fn follow_archive() -> ReadSignal<Option<Contents>> {
    let (archivist, ready) = (expect_context::<Archivist>(), expect_context::<Ready>());
    let (contents, set_contents) = signal(None);
    let history = archivist.history;
    let state = Memo::new(move |_| {
        (history.with(|summary| summary.ledger.revision), history.unfiled().len())
    });
    let (reading, stale) = (StoredValue::new(false), StoredValue::new(false));
    Effect::new(move || {
        state.with(|_| ());
        stale.set_value(true);
        // A long sync changes the history many times; one reading at a time keeps up well enough.
        if reading.get_value() {
            return;
        }
        reading.set_value(true);
        ready.hold();
        spawn_local(async move {
            while stale.try_update_value(std::mem::take) == Some(true) {
                set_contents.try_set(Some(archivist.contents().await));
            }
            reading.try_set_value(false);
            ready.release();
        });
    });

    history.call_archivist();
    let poll = set_interval_with_handle(move || history.call_archivist(), POLL).ok();
    on_cleanup(move || poll.map_or((), |poll| poll.clear()));
    contents
}
