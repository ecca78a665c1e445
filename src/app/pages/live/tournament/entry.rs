//! A player's own controls: joining, going to their game, leaving and coming back.

use leptos::{either::either, prelude::*};

use super::store::{TournamentStore, ViewMemo};
use crate::app::{
    api,
    browser::document,
    components::{ConfirmDialog, NameInput},
    links,
    pages::live::widgets::saved_name,
};
use crate::i18n::t;
use crate::model::{
    protocol::{EntrantStatus, RoomId, TournamentView},
    record::Name,
};

/// The one thing that a player can do next.
#[derive(Clone, Copy, PartialEq)]
enum EntryAction {
    None,
    Join,
    GoToGame(RoomId),
    ComeBack(Name),
}

/// Whether the caller isn't in the tournament, and could join it.
pub fn may_join(view: &TournamentView) -> bool {
    match view.your_status {
        None => view.entry_open,
        Some(EntrantStatus::Away) => view.your_standing().is_none() && view.has_rounds_to_start(),
        Some(EntrantStatus::Active | EntrantStatus::Removed) => false,
    }
}

#[component]
pub fn EntryControls(store: TournamentStore, view: ViewMemo) -> impl IntoView {
    let action = Memo::new(move |_| {
        let view = view.read();
        let away = view.your_standing().filter(|own| own.away && view.has_rounds_to_start());
        match (view.your_game, away.and_then(|own| own.name)) {
            (Some(room), _) => EntryAction::GoToGame(room),
            (None, Some(name)) => EntryAction::ComeBack(name),
            _ if may_join(&view) && !view.is_host => EntryAction::Join,
            _ => EntryAction::None,
        }
    });
    // A new action removes the button that had the focus.
    Effect::watch(
        move || action.get(),
        |_, _, _| request_animation_frame(|| document::focus_if_lost(".tournament-status")),
        false,
    );
    move || {
        either!(action.get(),
            EntryAction::None => (),
            EntryAction::Join => view! { <EntryForm store /> },
            EntryAction::GoToGame(room) => view! { <a class="button primary" href=links::tournament_game(store.id, room)>{t!(go_to_game)}</a> },
            EntryAction::ComeBack(name) => view! { <button class="button primary" on:click=move |_| store.join(name)>{t!(come_back)}</button> },
        )
    }
}

/// A field for the player's name, and the button that joins.
#[component]
pub fn EntryForm(store: TournamentStore) -> impl IntoView {
    let friends = store.connection.syncing.friends();
    let (name, is_missing) = (StoredValue::new(saved_name(friends)), RwSignal::new(false));
    let join = move || {
        is_missing.set(name.get_value().is_none());
        if let Some(name) = name.get_value() {
            friends.change(|saved| saved.name = Some(name));
            store.join(name);
        }
    };
    Effect::new(|| request_animation_frame(|| document::focus(".entry-form input")));
    view! {
        <div class="stack entry-form">
            <NameInput label=t!(entrant_name) initial=name.get_value() on_input=move |typed| name.set_value(typed) on_enter=join />
            <p class="form-message" role="alert">{move || is_missing.get().then(|| t!(entrant_name_needed))}</p>
            <button class="button primary" on:click=move |_| join()>{t!(join)}</button>
        </div>
    }
}

#[component]
pub fn LeaveButton(store: TournamentStore, view: ViewMemo) -> impl IntoView {
    let open = RwSignal::new(false);
    let may_leave = move || {
        let view = view.read();
        view.has_rounds_to_start() && view.your_status == Some(EntrantStatus::Active)
    };
    let labels = [t!(leave_tournament), t!(leave_tournament_question), t!(yes_leave)];
    view! {
        <button class="button" hidden=move || !may_leave() on:click=move |_| open.set(true)>{labels[0]}</button>
        <ConfirmDialog open labels on_confirm=move || store.send(api::leave_tournament) />
    }
}
