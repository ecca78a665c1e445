//! `/history`: the list of games with their statistics, or with `?pos=` one game's replay.

mod chart;
mod game_list;
mod import;
mod invitation;
mod overview;
mod phrases;
mod records;
mod replay;
mod standings;
mod transfer;

use leptos::{either::Either, prelude::*};

use self::{
    game_list::Filter, invitation::Invitation, overview::Overview, records::Records, replay::Replay,
};
use crate::{
    browser::document,
    record::GameId,
    ui::{Page, components::Later, links},
};

#[component]
pub fn HistoryPage() -> impl IntoView {
    let records = Records::follow();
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
            Either::Left(view! { <Replay whole problem id set_up records /> })
        }
        None => Either::Right(
            view! { <Later><Overview records filter return_to=last_seen.get_value() /></Later> },
        ),
    };
    view! {
        <Later><Invitation /></Later>
        {page}
    }
}
