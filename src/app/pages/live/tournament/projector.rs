//! The projector view: the code, the standings and the live boards, filling the screen.

use std::time::Duration;

use leptos::{either::either, prelude::*};

use super::{
    games::PairingNames,
    host::RoundButtons,
    invite::{JoinInstructions, TournamentQr},
    messages::{self, format_points, player_name},
    overview::Progress,
    podium::Podium,
    store::{TournamentStore, ViewMemo},
};
use crate::app::{
    browser::document::toggle_attribute,
    components::{BoardView, DiscGrid},
    links,
};
use crate::i18n::t;
use crate::model::protocol::{PairingView, RoomStatus, Standing};

/// The most rows of standings, and the most boards, that stay readable from the back of a room.
const ROWS_PER_PAGE: usize = 12;
const MAX_BOARDS: usize = 15;
/// The lobby shows the latest arrivals, so that each player sees their own name appear.
const MAX_LOBBY_NAMES: usize = 40;
const PAGE_TIME: Duration = Duration::from_secs(8);

#[component]
pub fn Projector(store: TournamentStore, view: ViewMemo) -> impl IntoView {
    // Hides the site's header and tabs.
    Effect::new(|| toggle_attribute("html", "data-projector", true));
    on_cleanup(|| toggle_attribute("html", "data-projector", false));
    let status = Memo::new(move |_| view.read().status);
    let is_host = Memo::new(move |_| view.read().is_host);
    let body = move || {
        either!(status.get(),
            RoomStatus::Waiting => view! { <ProjectorLobby store view /> },
            RoomStatus::Playing => view! { <PagedStandings view /><Boards view /> },
            RoomStatus::Over => view! { <PagedStandings view /><div class="projector-podium"><Podium view /><p>{t!(tie_break_note)}</p></div> },
        )
    };
    let full_screen = |_| _ = document().document_element().map(|root| root.request_fullscreen());
    view! {
        <div class="projector" data-status=move || status.get().name()>
            <header>
                <h2><bdi>{move || view.read().name.clone()}</bdi></h2>
                <div>
                    <strong role="status">{move || messages::headline(&view.read())}</strong>" "
                    <Progress store view is_for_everyone=true />
                </div>
                {move || (status.get() == RoomStatus::Playing && view.read().entry_open).then(|| view! { <JoinInstructions view /> })}
            </header>
            <div class="projector-body">{body}</div>
            <footer>
                // In a new tab, so that the projector stays on for the room.
                {move || store.your_game.get().map(|room| view! { <a class="button primary" href=links::tournament_game(store.id, room) target="_blank">{t!(go_to_game)}</a> })}
                {move || is_host.get().then(|| view! { <RoundButtons store view /> })}
                <button class="button" hidden=!document().fullscreen_enabled() on:click=full_screen>{t!(full_screen)}</button>
                <a class="button" href=links::tournament(store.id)>{t!(close)}</a>
            </footer>
        </div>
    }
}

#[component]
fn ProjectorLobby(store: TournamentStore, view: ViewMemo) -> impl IntoView {
    let name = |standing: &Standing| view! { <li><bdi>{player_name(standing.name)}</bdi></li> };
    let names =
        move || view.read().standings.iter().rev().take(MAX_LOBBY_NAMES).map(name).collect_view();
    view! {
        <div class="projector-invite" hidden=move || !view.read().entry_open>
            <JoinInstructions view />
            <TournamentQr store />
        </div>
        <section class="projector-names">
            <h3>{move || t!(players_joined, count = view.read().standings.len())}</h3>
            <ul>{names}</ul>
        </section>
    }
}

/// The standings, a page at a time.
#[component]
fn PagedStandings(view: ViewMemo) -> impl IntoView {
    let turns = RwSignal::new(0);
    if let Ok(timer) = set_interval_with_handle(move || *turns.write() += 1, PAGE_TIME) {
        on_cleanup(move || timer.clear());
    }
    let row = move |standing: &Standing| {
        let detail = match view.read().status {
            RoomStatus::Over => format!("({})", format_points(standing.buchholz)),
            _ if standing.away => t!(entrant_is_away).into(),
            _ => String::new(),
        };
        view! {
            <li>
                <span>{standing.rank.to_string()}</span>" "
                <bdi>{player_name(standing.name)}</bdi>" "
                <small>{detail}</small>" "
                <b>{format_points(standing.points)}</b>
            </li>
        }
    };
    let page = move || {
        let view = view.get();
        let mut pages = view.standings.chunks(ROWS_PER_PAGE);
        let page = pages.nth(turns.get() % pages.len().max(1));
        page.unwrap_or_default().iter().map(row).collect_view()
    };
    view! { <ul class="card projector-standings" aria-label=t!(standings)>{page}</ul> }
}

/// The top boards. If they don't all fit, finished games make way for those in progress.
#[component]
fn Boards(view: ViewMemo) -> impl IntoView {
    let shown = Memo::new(move |_| {
        let mut pairings = view.read().pairings.clone();
        if pairings.len() > MAX_BOARDS {
            pairings.sort_by_key(|pairing| pairing.over);
            pairings.truncate(MAX_BOARDS);
        }
        pairings
    });
    let board = move |first: PairingView| {
        let pairing = Memo::new(move |_| {
            shown.read().iter().copied().find(|pairing| pairing.room == first.room).unwrap_or(first)
        });
        let grid =
            DiscGrid::from_memo(Memo::new(move |_| pairing.read().moves.unwrap_or_default()));
        view! {
            <li>
                <BoardView grid thumbnail=true />
                {move || view! { <PairingNames pairing=pairing.get() /> }}
            </li>
        }
    };
    // The smallest of the stylesheet's grids that has room for them all.
    let size = move || {
        [1, 2, 4, 6, 12]
            .into_iter()
            .find(|&size| size >= shown.read().len())
            .unwrap_or(MAX_BOARDS)
            .to_string()
    };
    view! {
        <ul class="projector-boards" data-fits=size aria-label=t!(games_this_round)>
            <For each=move || shown.get() key=|pairing| pairing.room children=board />
        </ul>
    }
}
