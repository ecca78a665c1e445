use leptos::prelude::*;

use crate::{
    browser::clock,
    engine::{Opponent, Seat},
    history::{Progress, Step},
    ui::{Page, rating::RatingSummary, stores::GameStore, syncing::Records},
    words::{seat_label, seat_name, t},
};

/// More would not show on a phone.
const MOST_POINTS: usize = 200;
/// The room above and below the curve, in rating points.
const MARGIN: i32 = 60;

/// The rating over time, and whom to play next.
#[component]
pub fn Rating(records: Records) -> impl IntoView {
    let (store, go_and_play) = (expect_context::<GameStore>(), Page::Play.opener(false));
    let progress = records.progress();
    let suggestion =
        Memo::new(move |_| progress.read().as_ref().map(|it| Seat::Computer(it.suggestion())));
    let play = move |_| {
        suggestion.get().inspect(|&seat| store.challenge(seat));
        go_and_play();
    };
    view! {
        <section class="card rating">
            <h2>{t!(rating)}</h2>
            <RatingSummary progress />
            {move || progress.read().as_ref().and_then(curve)}
            <button class="button primary" on:click=play>
                {move || suggestion.get().map(|seat| t!(play_suggested, name = seat_label(seat)))}
            </button>
        </section>
    }
}

fn curve(progress: &Progress) -> Option<impl IntoView + use<>> {
    let (&first, &last) = (progress.rated().next()?, progress.rated().next_back()?);
    let every = progress.rated().count().div_ceil(MOST_POINTS);
    let newest_first = progress.rated().rev().step_by(every).map(|step| step.after);
    let ratings: Vec<_> = newest_first.chain([first.before]).collect();
    let (bottom, top) = (ratings.iter().min()? - MARGIN, ratings.iter().max()? + MARGIN);

    let width = ratings.len() - 1;
    let points: String = ratings
        .iter()
        .rev()
        .enumerate()
        .map(|(x, rating)| format!("{x},{} ", top - rating))
        .collect();
    let height_of = |rating| format!("{}%", 100 * (top - rating) / (top - bottom));
    let level = |level: Opponent| {
        let y = height_of(level.rating());
        view! {
            <line x2="100%" y1=y.clone() y2=y.clone()></line>
            <text y=y dy="-3">{seat_name(Seat::Computer(level))}</text>
        }
    };
    // Those near the top would have no room for their names.
    let has_room = |it: &Opponent| (bottom..top - (top - bottom) / 10).contains(&it.rating());
    let levels = Opponent::LADDER.into_iter().filter(has_room).map(level).collect_view();
    let date = |step: Step| clock::date(clock::local_day(step.at.millis()));
    let (from, to) = (date(first), date(last));
    let description = t!(
        rating_chart_described,
        number = first.before,
        rating = last.after,
        from = &from,
        to = &to
    );
    Some(view! {
        <svg class="rating-chart" role="img" aria-label=description>
            {levels}
            <svg viewBox=format!("0 0 {width} {}", top - bottom) preserveAspectRatio="none">
                <polygon points=format!("0,{0} {points}{width},{0}", top - bottom)></polygon>
                <polyline points=points></polyline>
            </svg>
            <circle cx="100%" cy=height_of(last.after) r="4"></circle>
        </svg>
        <div class="chart-axis"><span>{from}</span><span>{to}</span></div>
        <p class="small-print">{t!(about_the_rating)}</p>
    })
}
