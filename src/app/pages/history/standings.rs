//! The table of the player's results against each opponent.

use leptos::prelude::*;

use crate::app::{components::Face, syncing::RecordsStore};
use crate::engine::Seat;
use crate::i18n::{seat_name, t};
use crate::model::game_history::{OpponentKind, OpponentStats, Tally};

/// A table of wins, draws, losses and streaks against each opponent.
#[component]
pub fn Standings(records: RecordsStore) -> impl IntoView {
    let rows = move || {
        let stats_against = |kind| records.with(|records| OpponentStats::against(kind, records));
        OpponentKind::all().flat_map(|kind| opponent_rows(kind, stats_against(kind))).collect_view()
    };
    let heading = |text| view! { <th scope="col">{text}</th> };
    view! {
        <section class="card results">
            <h2>{t!(results)}</h2>
            <table class="standings">
                <thead>
                    <tr>{[t!(against), t!(won), t!(drawn), t!(lost), t!(streak)].into_iter().map(heading).collect_view()}</tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
            <p class="small-print">
                {t!(streaks_note)}
            </p>
        </section>
    }
}

/// The rows for one opponent: none if there are no games, and a second row for any assisted games.
fn opponent_rows(opponent: OpponentKind, stats: OpponentStats) -> Vec<impl IntoView> {
    let row = |class: &'static str, name: String, tally: Tally, streak: String| {
        let cells =
            [tally.won.to_string(), tally.drawn.to_string(), tally.lost.to_string(), streak];
        view! {
            <tr class=class>
                <th scope="row">{class.is_empty().then(|| view! { <Face name=opponent.name() /> })}{name}</th>
                {cells.into_iter().map(|text| view! { <td>{text}</td> }).collect_view()}
            </tr>
        }
    };
    let OpponentStats { unassisted, assisted, streak, best_streak } = stats;
    let mut rows = Vec::new();
    if unassisted.total() + assisted.total() > 0 {
        let name = match opponent {
            OpponentKind::Seat(Seat::Human) => t!(opponent_two_players),
            OpponentKind::Seat(seat) => seat_name(seat),
            OpponentKind::ByLink => t!(opponent_friends),
        };
        rows.push(row("", name.into(), unassisted, format!("{streak} / {best_streak}")));
    }
    if assisted.total() > 0 {
        rows.push(row("assisted", t!(assisted).into(), assisted, "–".into()));
    }
    rows
}
