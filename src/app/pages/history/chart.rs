//! The bar chart of the player's results over time.

use leptos::prelude::*;

use super::list_state::GameListState;
use crate::app::{browser::clock, syncing::RecordsStore};
use crate::engine::Seat;
use crate::i18n::t;
use crate::model::{
    game_history::{OpponentKind, Tally, player_result, timeline::Timeline},
    record::Record,
};

/// A stacked bar chart of unassisted results over time. It covers the opponent that the list is
/// filtered by, or else all computer opponents.
#[component]
pub fn ResultsChart(records: RecordsStore, list_state: GameListState) -> impl IntoView {
    let opponent = Memo::new(move |_| list_state.filter().opponent);
    let timeline = Memo::new(move |_| {
        let wanted = opponent.get();
        let entry = |record: &Record| {
            let (opponent, result) = player_result(record).filter(|_| !record.assisted)?;
            let is_computer = matches!(opponent, OpponentKind::Seat(Seat::Computer(_)));
            let is_wanted = wanted.map_or(is_computer, |wanted| wanted == opponent);
            is_wanted.then(|| (clock::local_day(record.finished_at.millis()), result))
        };
        let games: Vec<_> = records.with(|records| records.iter().filter_map(entry).collect());
        Timeline::from_games(&games)
    });
    let weeks_per_bar = move || timeline.get().map(|timeline| timeline.days_per_period / 7);
    let caption = move || match (opponent.get(), weeks_per_bar()) {
        (None, Some(weeks)) => t!(chart_caption_computer, weeks),
        (None, None) => t!(chart_empty_computer).into(),
        (Some(OpponentKind::ByLink), Some(weeks)) => t!(chart_caption_friends, weeks),
        (Some(OpponentKind::ByLink), None) => t!(chart_empty_friends).into(),
        (Some(OpponentKind::Seat(opponent)), weeks) => match (opponent, weeks) {
            (Seat::Human, Some(weeks)) => t!(chart_caption_two_players, weeks),
            (Seat::Human, None) => t!(chart_empty_two_players).into(),
            (_, Some(weeks)) => t!(chart_caption_opponent, opponent, weeks),
            (_, None) => t!(chart_empty_opponent, opponent),
        },
    };
    view! {
        <section class="card timeline">
            <h2>{t!(chart_heading)}</h2>
            {move || timeline.get().map(bar_chart)}
            <p class="small-print">{caption}</p>
        </section>
    }
}

fn bar_chart(Timeline { first_day, days_per_period, periods }: Timeline) -> impl IntoView {
    let tallest = periods.iter().map(|tally| tally.total()).max().unwrap_or(1);
    // One SVG path for a result's segment of every bar. `segment` returns (base, height).
    let bar_path = |segment: fn(Tally) -> (u32, u32)| -> String {
        let bar = |(&tally, x): (&Tally, u32)| {
            let (below, height) = segment(tally);
            format!("M{} {}h8v-{height}h-8z", x * 10 + 1, tallest - below)
        };
        periods.iter().zip(0..).map(bar).collect()
    };
    let sum = |count: fn(&Tally) -> u32| periods.iter().map(count).sum::<u32>();
    let first = clock::format_day(first_day);
    let last = clock::format_day(first_day + days_per_period * periods.len() as i64 - 1);
    let won = sum(|tally| tally.won);
    let drawn = sum(|tally| tally.drawn);
    let lost = sum(|tally| tally.lost);
    let description = t!(chart_description, from = &first, to = &last, won, drawn, lost);
    view! {
        <div class="chart-axis">
            <span>{t!(chart_max, count = tallest)}</span>
            <span class="legend"><i class="won"></i>{t!(won)}<i class="drawn"></i>{t!(drawn)}<i class="lost"></i>{t!(lost)}</span>
        </div>
        <svg class="chart" role="img" aria-label=description preserveAspectRatio="none" viewBox=format!("0 0 {} {tallest}", periods.len() * 10)>
            <path class="won" d=bar_path(|tally| (0, tally.won))></path>
            <path class="drawn" d=bar_path(|tally| (tally.won, tally.drawn))></path>
            <path class="lost" d=bar_path(|tally| (tally.won + tally.drawn, tally.lost))></path>
        </svg>
        <div class="chart-axis"><span>{first}</span><span>{last}</span></div>
    }
}
