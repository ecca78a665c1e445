use leptos::prelude::*;

use super::{
    chart::Chart,
    game_list::{Filter, GameList},
    standings::Standings,
    transfer::Transfer,
};
use crate::{
    browser::archive::Contents,
    record::{GameId, Record},
    ui::{Page, components::Later, words::games},
};

/// The history's records, newest first, for a component to read.
#[derive(Clone, Copy)]
pub struct Records(ReadSignal<Option<Contents>>);

impl Records {
    pub fn with<T>(self, read: impl FnOnce(&[Record]) -> T) -> T {
        self.0.with(|contents| read(contents.as_ref().map_or(&[], |contents| &contents.records)))
    }
}

#[component]
pub fn Overview(
    contents: ReadSignal<Option<Contents>>,
    filter: RwSignal<Filter>,
    return_to: Option<GameId>,
) -> impl IntoView {
    let records = Records(contents);
    let is_empty =
        Memo::new(move |_| contents.with(|contents| Some(contents.as_ref()?.records.is_empty())));
    let damaged = move || {
        contents.with(|contents| contents.as_ref().map_or(0, |contents| contents.damaged as u32))
    };
    let failure = move || contents.with(|contents| contents.as_ref()?.failure);
    let filled = move || {
        view! {
            <a class="jump" href="#transfer">"Export, import, or link a device"</a>
            <div class="summary-cards">
                <Standings records />
                <Chart records filter />
            </div>
            <GameList records filter return_to />
        }
    };
    view! {
        <div class="stack" hidden=move || is_empty.get().is_none()>
            <p class="callout" hidden=move || damaged() == 0>
                {move || format!("{} could not be read, and cannot be shown. Nothing has been deleted.", games(damaged()))}
            </p>
            <p class="callout" hidden=move || failure().is_none()>
                {move || failure().map(|error| format!("Your saved games cannot be shown or exported just now, because {error}."))}
            </p>
            <div class="empty-state card" hidden=move || is_empty.get() != Some(true) || failure().is_some()>
                <h2>"No finished games yet"</h2>
                <p>"Every game that you finish will be here, to replay and to count."</p>
                <a class="button primary" href=Page::Play.href()>"Play a game"</a>
            </div>
            {move || (is_empty.get() == Some(false)).then(filled)}
            <Later><Transfer records /></Later>
        </div>
    }
}
