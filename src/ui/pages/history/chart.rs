use leptos::prelude::*;

use super::{game_list::Filter, overview::Records};
use crate::{
    browser::clock,
    engine::Seat,
    history::{Tally, timeline::Timeline, verdict},
    record::Record,
    ui::words::opponent_name,
};

/// Unassisted results over time, against the opponent that the list is filtered by, or else any computer.
#[component]
pub fn Chart(records: Records, filter: RwSignal<Filter>) -> impl IntoView {
    let opponent = Memo::new(move |_| filter.get().opponent);
    let timeline = move || {
        let wanted = opponent.get();
        let entry = |record: &Record| {
            let (seat, verdict) = verdict(record).filter(|_| !record.assisted)?;
            wanted
                .map_or(seat != Seat::Human, |wanted| wanted == seat)
                .then(|| (clock::local_day(record.finished_at.millis()), verdict))
        };
        Timeline::of(&records.with(|records| records.iter().filter_map(entry).collect::<Vec<_>>()))
    };
    let timeline = Memo::new(move |_| timeline());
    let caption = move || {
        let against = match opponent.get() {
            Some(Seat::Human) => "between two players, for Red".to_owned(),
            other => format!("against {}", other.map_or("the computer", opponent_name)),
        };
        match timeline.get().map(|timeline| timeline.days_per_period) {
            None => format!("No unassisted games {against} yet."),
            Some(1) => format!("Unassisted games {against}, day by day."),
            Some(7) => format!("Unassisted games {against}, week by week."),
            Some(days) => format!("Unassisted games {against}, {} weeks to a bar.", days / 7),
        }
    };
    view! {
        <section class="card">
            <h2>"Over time"</h2>
            {move || timeline.get().map(bars)}
            <p class="small-print">{caption}</p>
        </section>
    }
}

fn bars(Timeline { first_day, days_per_period, periods }: Timeline) -> impl IntoView {
    let tallest = periods.iter().map(|tally| tally.total()).max().unwrap_or(1);
    let outline = |part: fn(Tally) -> (u32, u32)| -> String {
        let bar = |(&tally, x): (&Tally, u32)| {
            let (below, height) = part(tally);
            format!("M{} {}h8v-{height}h-8z", x * 10 + 1, tallest - below)
        };
        periods.iter().zip(0..).map(bar).collect()
    };
    let sum = |count: fn(&Tally) -> u32| periods.iter().map(count).sum::<u32>();
    let (first, last) = (
        clock::date(first_day),
        clock::date(first_day + days_per_period * periods.len() as i64 - 1),
    );
    let description = format!(
        "From {first} to {last}: {} won, {} drawn, {} lost.",
        sum(|tally| tally.won),
        sum(|tally| tally.drawn),
        sum(|tally| tally.lost)
    );
    view! {
        <div class="chart-axis">
            <span>{format!("Tallest: {tallest}")}</span>
            <span class="legend"><i class="won"></i>"Won"<i class="drawn"></i>"Drawn"<i class="lost"></i>"Lost"</span>
        </div>
        <svg class="chart" role="img" aria-label=description preserveAspectRatio="none" viewBox=format!("0 0 {} {tallest}", periods.len() * 10)>
            <path class="won" d=outline(|tally| (0, tally.won))></path>
            <path class="drawn" d=outline(|tally| (tally.won, tally.drawn))></path>
            <path class="lost" d=outline(|tally| (tally.won + tally.drawn, tally.lost))></path>
        </svg>
        <div class="chart-axis"><span>{first}</span><span>{last}</span></div>
    }
}
