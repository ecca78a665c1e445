//! The form for a new tournament, and the list of the player's tournaments.

use leptos::{
    ev, html,
    prelude::*,
    task::{spawn_local, spawn_local_scoped_with_cancellation},
};

use crate::app::{
    Page, api,
    browser::transport::call_with_timeout,
    components::{Icon, Select, select_options},
    links,
    page::navigate_fn,
    pages::live::{
        connection::failure_text,
        game_options::{ClockSelect, OpeningSwitch},
    },
    syncing::{ROOM_CALL_TIMEOUT, SyncStore},
};
use crate::i18n::{join_sentences, t};
use crate::model::{
    protocol::{RoomStatus, TimeControl, TournamentId, TournamentOptions, TournamentSummary},
    record::to_visible_line,
    sync::Identity,
    tournament::{MAX_NAME_CHARS, expected_minutes},
};

const ROUND_CHOICES: [&str; 14] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "15", "19", "29"];

/// The screen at `/tournament`.
#[component]
pub fn NewTournament() -> impl IntoView {
    let syncing = SyncStore::from_context();
    let (options, name) =
        (RwSignal::new(TournamentOptions::default()), NodeRef::<html::Input>::new());
    let (is_creating, error) = (RwSignal::new(false), RwSignal::new(""));
    let navigate = StoredValue::new_local(navigate_fn(false));
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        if is_creating.get() {
            return;
        }
        is_creating.set(true);
        error.set("");
        let (name, options) =
            (name.get().map(|name| name.value()).unwrap_or_default(), options.get());
        spawn_local(async move {
            match create(syncing, &name, options).await {
                Ok(id) => _ = navigate.try_with_value(|navigate| navigate(&links::tournament(id))),
                Err(text) => _ = error.try_set(text),
            }
            is_creating.try_set(false);
        });
    };
    let rounds = select_options(
        ROUND_CHOICES.into_iter().filter_map(|text| Some((text.parse().ok()?, text, text))),
        move || options.read().rounds,
        move |rounds| options.write().rounds = rounds,
    );
    let set_clock = move |clock: Option<TimeControl>| {
        options.update(|options| options.clock = clock.unwrap_or(options.clock))
    };
    let summary = move || {
        let options = options.get();
        let everyone_meets = t!(tournament_round_robin, count = options.rounds.next_multiple_of(2));
        join_sentences([t!(tournament_length, count = expected_minutes(options)), everyone_meets])
    };
    view! {
        <form class="card form-page" on:submit=submit>
            <h2>{t!(host_a_tournament)}</h2>
            <div class="form-field">
                <label for="tournament-name">{t!(tournament_name)}</label>
                <input id="tournament-name" type="text" dir="auto" autocomplete="off" maxlength=MAX_NAME_CHARS.to_string() placeholder=t!(tournament_default_name) node_ref=name />
            </div>
            <div class="field-pair">
                <Select id="tournament-rounds" label=t!(tournament_rounds) options=rounds />
                <ClockSelect value=Signal::derive(move || Some(options.read().clock)) on_change=set_clock is_required=true />
            </div>
            <p class="callout" role="status">{summary}</p>
            <OpeningSwitch value=Signal::derive(move || options.read().openings) on_change=move |openings| options.write().openings = openings />
            <p class="form-message" role="alert">{move || error.get()}</p>
            <button class="button primary" type="submit" aria-disabled=move || is_creating.get().then_some("true")>{t!(create_tournament)}</button>
            <a class="button" href=Page::Join.href()>{t!(page_join)}</a>
        </form>
        <YourTournaments />
    }
}

/// Creates a tournament. The error is a message to show.
async fn create(
    syncing: SyncStore,
    typed_name: &str,
    options: TournamentOptions,
) -> Result<TournamentId, &'static str> {
    let Identity { key, .. } = syncing.ensure_identity().await.ok_or(t!(seat_needs_storage))?;
    let name = Some(to_visible_line(typed_name)).filter(|name| !name.is_empty());
    let name = name.unwrap_or_else(|| t!(tournament_default_name).into());
    let TournamentOptions { rounds, clock, openings } = options;
    let call = api::create_tournament(key, name, Some(rounds), Some(clock), openings);
    let created = call_with_timeout(ROOM_CALL_TIMEOUT, call).await;
    // A sync pass detects whether the player's key is no longer valid.
    syncing.history.request_sync();
    created.map(|view| view.tournament).map_err(|error| failure_text(&error, t!(request_rejected)))
}

/// Links to the tournaments that the player hosts or has joined, on any of their devices.
#[component]
fn YourTournaments() -> impl IntoView {
    let (syncing, tournaments) = (SyncStore::from_context(), RwSignal::new(Vec::new()));
    spawn_local_scoped_with_cancellation(async move {
        if let Some(Identity { key, .. }) = syncing.identity().await {
            let list = call_with_timeout(ROOM_CALL_TIMEOUT, api::list_tournaments(key)).await;
            tournaments.set(list.unwrap_or_default());
        }
    });
    let item = |TournamentSummary { tournament, name, status }| {
        let state = match status {
            RoomStatus::Waiting => t!(tournament_state_waiting),
            RoomStatus::Playing => t!(tournament_state_playing),
            RoomStatus::Over => t!(tournament_state_over),
        };
        view! {
            <li>
                <a class="card row-card" href=links::tournament(tournament)>
                    <span class="row-icon">{Icon::Trophy.view()}</span>
                    <strong><bdi>{name}</bdi></strong>" "
                    <small>{state}</small>
                </a>
            </li>
        }
    };
    view! {
        <section class="form-page stack" hidden=move || tournaments.read().is_empty()>
            <h2>{t!(your_tournaments)}</h2>
            <ul class="row-cards">{move || tournaments.get().into_iter().map(item).collect_view()}</ul>
        </section>
    }
}
