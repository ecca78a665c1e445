use leptos::prelude::*;

use super::overview::Records;
use crate::{
    engine::Seat,
    history::{Standing, Tally},
    ui::words::opponent_name,
};

/// Wins, draws, losses and streaks against each opponent.
#[component]
pub fn Standings(records: Records) -> impl IntoView {
    let rows = move || {
        let standings = records.with(|records| {
            Seat::all().map(|seat| (seat, Standing::against(seat, records))).collect::<Vec<_>>()
        });
        standings.into_iter().flat_map(|(seat, standing)| rows(seat, standing)).collect_view()
    };
    let heading = |text| view! { <th scope="col">{text}</th> };
    view! {
        <section class="card">
            <h2>"Results"</h2>
            <table class="standings">
                <thead>
                    <tr>{["Against", "Won", "Drawn", "Lost", "Streak"].into_iter().map(heading).collect_view()}</tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
            <p class="small-print">
                "A streak is wins in a row: now, and at best. Games with an undo, a hint, a change of opponent or a set-up position are assisted, and counted apart."
            </p>
        </section>
    }
}

fn rows(seat: Seat, standing: Standing) -> Vec<impl IntoView> {
    let row = |class: &'static str, name: String, tally: Tally, streak: String| {
        let cells =
            [tally.won.to_string(), tally.drawn.to_string(), tally.lost.to_string(), streak];
        view! {
            <tr class=class>
                <th scope="row">{name}</th>
                {cells.into_iter().map(|text| view! { <td>{text}</td> }).collect_view()}
            </tr>
        }
    };
    let Standing { unassisted, assisted, streak, best_streak } = standing;
    let mut rows = Vec::new();
    if unassisted.total() + assisted.total() > 0 {
        let name = if seat == Seat::Human { "Two players, for Red" } else { opponent_name(seat) };
        rows.push(row("", name.into(), unassisted, format!("{streak} / {best_streak}")));
    }
    if assisted.total() > 0 {
        rows.push(row("assisted", "assisted".into(), assisted, "–".into()));
    }
    rows
}
