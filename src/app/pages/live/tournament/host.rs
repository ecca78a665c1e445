//! The host's controls.

use leptos::prelude::*;

use super::{
    entry::{EntryForm, may_join},
    store::{TournamentStore, ViewMemo},
};
use crate::app::{
    api,
    components::{ConfirmButton, ConfirmDialog, Dialog, NameInput, Switch},
    links,
};
use crate::i18n::t;
use crate::model::{protocol::RoomStatus, record::Name};

/// The buttons that start a round and that pause, each shown only while it applies.
#[component]
pub fn RoundButtons(store: TournamentStore, view: ViewMemo) -> impl IntoView {
    let is_between_rounds =
        move || view.read().status == RoomStatus::Waiting || view.read().next_round.is_some();
    let is_short_of_players = move || view.read().active_players() < 2;
    let start = move |_| {
        let round = view.read().round + 1;
        if !is_short_of_players() {
            store.send(move |key, id| api::start_round(key, id, round));
        }
    };
    let may_pause = move || {
        let view = view.read();
        view.status == RoomStatus::Playing && view.has_rounds_to_start()
    };
    let toggle_pause = move |_| {
        let paused = !view.read().paused;
        store.send(move |key, id| api::pause_tournament(key, id, paused));
    };
    view! {
        <button class="button primary" hidden=move || !is_between_rounds() aria-disabled=move || is_short_of_players().then_some("true") on:click=start>
            {move || if view.read().round == 0 { t!(start_tournament) } else { t!(start_round_now) }}
        </button>
        <button class="button" hidden=move || !may_pause() on:click=toggle_pause>
            {move || if view.read().paused { t!(resume_tournament) } else { t!(pause) }}
        </button>
    }
}

/// The controls that the host needs most, for the top of the overview.
#[component]
pub fn HostShortcuts(store: TournamentStore, view: ViewMemo) -> impl IntoView {
    let (may_play, is_form_open) =
        (Memo::new(move |_| may_join(&view.read())), RwSignal::new(false));
    Effect::watch(move || may_play.get(), move |_, _, _| is_form_open.set(false), false);
    view! {
        <div class="controls">
            <RoundButtons store view />
            <a class="button" href=links::tournament_projector(store.id)>{t!(projector_view)}</a>
            <button class="button" hidden=move || !may_play.get() on:click=move |_| is_form_open.set(true)>{t!(host_plays_too)}</button>
        </div>
        <Dialog title=t!(host_plays_too) open=is_form_open><EntryForm store /></Dialog>
    }
}

/// Closing entry, and ending the tournament.
#[component]
pub fn HostSettings(store: TournamentStore, view: ViewMemo) -> impl IntoView {
    let is_confirming = RwSignal::new(false);
    let is_open = Signal::derive(move || view.read().entry_open);
    let set_open = move |open| store.send(move |key, id| api::set_entry_open(key, id, open));
    let labels = [t!(end_tournament), t!(end_tournament_question), t!(yes_end_it)];
    view! {
        <section class="card">
            <div hidden=move || !view.read().has_rounds_to_start()>
                <Switch label=t!(entry_open) checked=is_open on_change=set_open />
            </div>
            <button class="button danger" on:click=move |_| is_confirming.set(true)>{labels[0]}</button>
            <ConfirmDialog open=is_confirming labels on_confirm=move || store.send(api::end_tournament) />
        </section>
    }
}

/// The contents of the dialog for renaming or removing one player.
#[component]
pub fn PlayerEditor(
    store: TournamentStore,
    entrant: usize,
    name: Name,
    open: RwSignal<bool>,
) -> impl IntoView {
    let (typed, is_missing) = (StoredValue::new(Some(name)), RwSignal::new(false));
    let rename = move || {
        is_missing.set(typed.get_value().is_none());
        if let Some(name) = typed.get_value() {
            store.send(move |key, id| api::rename_entrant(key, id, entrant, name.to_string()));
            open.set(false);
        }
    };
    let remove = move || {
        store.send(move |key, id| api::remove_entrant(key, id, entrant));
        open.set(false);
    };
    view! {
        <div class="stack">
            <NameInput label=t!(name_label) initial=Some(name) on_input=move |name| typed.set_value(name) on_enter=rename />
            <p class="form-message" role="alert">{move || is_missing.get().then(|| t!(entrant_name_needed))}</p>
            <button class="button primary" on:click=move |_| rename()>{t!(rename_player)}</button>
            <ConfirmButton label=t!(remove_player) question=t!(remove_player_question) confirm_label=t!(yes_remove_player) on_confirm=remove />
        </div>
    }
}
