//! The lists of games: the latest round's, to watch, and the player's own, to review.

use leptos::prelude::*;

use super::{
    messages::{player_name, result_text, side_score, versus_text},
    store::ViewMemo,
};
use crate::app::links;
use crate::engine::{Color, Outcome};
use crate::i18n::{Viewpoint, t};
use crate::model::protocol::{PairingView, RoomStatus, RoundKind, RoundResult};

const MAX_UNFOLDED_GAMES: usize = 4;

/// A game's two players, each with their colour and, once it is over, their score.
#[component]
pub fn PairingNames(pairing: PairingView) -> impl IntoView {
    let side = |(color, name): (Color, _)| {
        view! {
            <span class="pairing-side">
                <span class=format!("disc {}", color.name())></span>
                <bdi>{player_name(name)}</bdi>" "
                <b>{side_score(&pairing, color)}</b>" "
            </span>
        }
    };
    [(Color::Red, pairing.red), (Color::Yellow, pairing.yellow)].map(side)
}

#[component]
pub fn RoundGames(view: ViewMemo) -> impl IntoView {
    let item = move |&pairing: &PairingView| {
        let href = links::tournament_game(view.read().tournament, pairing.room);
        view! {
            <li>
                <a class="pairing" href=href title=versus_text(&pairing)>
                    <PairingNames pairing />
                    <small>{(!pairing.over).then(|| t!(watch_game))}</small>
                </a>
            </li>
        }
    };
    // On a phone, a long list would push the standings far down the page.
    let is_open = Memo::new(move |_| view.read().pairings.len() <= MAX_UNFOLDED_GAMES);
    view! {
        <details class="round-games" open=move || is_open.get() hidden=move || view.read().status != RoomStatus::Playing>
            <summary>{t!(games_this_round)}</summary>
            <ul class="pairings">{move || view.get().pairings.iter().map(item).collect_view()}</ul>
        </details>
    }
}

#[component]
pub fn YourResults(view: ViewMemo) -> impl IntoView {
    let results = Memo::new(move |_| {
        view.read().your_standing().map(|own| own.results.clone()).unwrap_or_default()
    });
    let item = |result: &RoundResult| {
        let review =
            review_link(result).map(|href| view! { <a class="button" href=href>{t!(review)}</a> });
        view! {
            <li>
                <span><small>{t!(round_number, number = result.round)}</small>" "{result_text(result)}</span>
                {review}
            </li>
        }
    };
    view! {
        <section class="card" hidden=move || results.read().is_empty()>
            <h3>{t!(your_results)}</h3>
            <ul class="own-results">{move || results.read().iter().rev().map(item).collect_view()}</ul>
        </section>
    }
}

/// `None` if no game was played.
fn review_link(result: &RoundResult) -> Option<String> {
    let side = result.color.filter(|_| result.kind == RoundKind::Game)?;
    let outcome = match result.points {
        1.0 => Outcome::Win(side),
        0.0 => Outcome::Win(!side),
        _ => Outcome::Draw,
    };
    let viewpoint = Viewpoint { side: Some(side), ..Viewpoint::default() };
    let ended = result.ending.to_ending().zip(Some(outcome));
    Some(links::review(result.moves, result.set_up.into(), viewpoint, ended))
}
