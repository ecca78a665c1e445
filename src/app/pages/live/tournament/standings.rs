//! The table of standings, which before the first round is the list of players.

use leptos::prelude::*;

use super::{
    host::PlayerEditor,
    messages::{format_points, player_name},
    store::{TournamentStore, ViewMemo},
};
use crate::app::components::{Dialog, Icon};
use crate::i18n::{isolated, join_sentences, t};
use crate::model::{
    protocol::{RoomStatus, Standing},
    record::Name,
};

#[component]
pub fn Standings(store: TournamentStore, view: ViewMemo) -> impl IntoView {
    let is_lobby = Memo::new(move |_| view.read().round == 0);
    let (edited, is_editing) = (StoredValue::new(None), RwSignal::new(false));
    let on_edit = Callback::new(move |player| {
        edited.set_value(Some(player));
        is_editing.set(true);
    });
    let title = move || match is_lobby.get() {
        true => t!(players_joined, count = view.read().standings.len()),
        false => t!(standings).into(),
    };
    view! {
        <section class="card tournament-standings" class:is-lobby=move || is_lobby.get()>
            <h3 id="standings-title">{title}</h3>
            <table aria-labelledby="standings-title" hidden=move || view.read().standings.is_empty()>
                <thead>
                    <tr>
                        <th scope="col" class="score-column"><span class="visually-hidden">{t!(standings_rank)}</span></th>
                        <th scope="col">{t!(standings_player)}</th>
                        <th scope="col" class="score-column">{t!(standings_points)}</th>
                        <th scope="col" class="score-column">{t!(standings_tie_break)}</th>
                    </tr>
                </thead>
                <tbody>
                    // Keyed, so that the focus stays with its player when the order changes.
                    <For each=move || view.read().standings.clone() key=|standing| standing.entrant let:initial>
                        <StandingRow view initial on_edit />
                    </For>
                </tbody>
            </table>
            <p class="small-print" hidden=move || is_lobby.get()>{join_sentences([t!(tie_break_note), t!(tie_break_note_more)])}</p>
            <Dialog title=t!(edit_player) open=is_editing>
                {edited.get_value().map(|(entrant, name)| view! { <PlayerEditor store entrant name open=is_editing /> })}
            </Dialog>
        </section>
    }
}

/// One player's row. The host's has a button that calls `on_edit` with the entrant and their name.
#[component]
fn StandingRow(
    view: ViewMemo,
    initial: Standing,
    on_edit: Callback<(usize, Name)>,
) -> impl IntoView {
    let entrant = initial.entrant;
    let standing = Memo::new(move |_| {
        view.read()
            .standings
            .iter()
            .find(|standing| standing.entrant == entrant)
            .unwrap_or(&initial)
            .clone()
    });
    let is_you = Memo::new(move |_| view.read().you == Some(entrant));
    let label = Memo::new(move |_| {
        match (is_you.get(), standing.read().away && view.read().status != RoomStatus::Over) {
            (_, true) => t!(entrant_is_away),
            (true, false) => t!(entrant_is_you),
            (false, false) => "",
        }
    });
    let editable_name = Memo::new(move |_| standing.read().name.filter(|_| view.read().is_host));
    let edit_button = move |name| {
        view! { <button class="icon-button" aria-label=t!(edit_player_named, name = isolated(name)) on:click=move |_| on_edit.run((entrant, name))>{Icon::Edit.view()}</button> }
    };
    view! {
        <tr class:own=move || is_you.get()>
            <td class="score-column">{move || standing.read().rank.to_string()}</td>
            <th scope="row">
                <div>
                    <span><bdi>{move || player_name(standing.read().name)}</bdi>" "<small>{move || label.get()}</small></span>
                    {move || editable_name.get().map(edit_button)}
                </div>
            </th>
            <td class="score-column points">{move || format_points(standing.read().points)}</td>
            <td class="score-column">{move || format_points(standing.read().buchholz)}</td>
        </tr>
    }
}
