//! The table of standings, which before the first round is the list of players.

use leptos::prelude::*;

use super::{
    host::PlayerEditor,
    messages::{format_points, player_name},
    store::{TournamentStore, ViewMemo},
};
use crate::app::components::{Dialog, Icon};
use crate::i18n::{isolated, join_sentences, t};
use crate::model::protocol::{RoomStatus, Standing};

#[component]
pub fn Standings(store: TournamentStore, view: ViewMemo) -> impl IntoView {
    let is_lobby = Memo::new(move |_| view.read().round == 0);
    let is_host = Memo::new(move |_| view.read().is_host);
    let (edited, is_editing) = (StoredValue::new(None), RwSignal::new(false));
    let row = move |standing: &Standing| {
        let Standing { rank, entrant, name, points, buchholz, away, .. } = *standing;
        let is_you = view.read().you == Some(entrant);
        let label = match (is_you, away && view.read().status != RoomStatus::Over) {
            (_, true) => t!(entrant_is_away),
            (true, false) => t!(entrant_is_you),
            (false, false) => "",
        };
        let edit_button = move |name| {
            let edit = move |_| {
                edited.set_value(Some((entrant, name)));
                is_editing.set(true);
            };
            view! { <button class="icon-button" aria-label=t!(edit_player_named, name = isolated(name)) on:click=edit>{Icon::Edit.view()}</button> }
        };
        view! {
            <tr class:own=is_you>
                <td class="score-column">{rank.to_string()}</td>
                <th scope="row"><div><span><bdi>{player_name(name)}</bdi>" "<small>{label}</small></span>{name.filter(|_| is_host.get()).map(edit_button)}</div></th>
                <td class="score-column points">{format_points(points)}</td>
                <td class="score-column">{format_points(buchholz)}</td>
            </tr>
        }
    };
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
                <tbody>{move || view.get().standings.iter().map(row).collect_view()}</tbody>
            </table>
            <p class="small-print" hidden=move || is_lobby.get()>{join_sentences([t!(tie_break_note), t!(tie_break_note_more)])}</p>
            <Dialog title=t!(edit_player) open=is_editing>
                {edited.get_value().map(|(entrant, name)| view! { <PlayerEditor store entrant name open=is_editing /> })}
            </Dialog>
        </section>
    }
}
