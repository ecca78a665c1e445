//! The card that charts the player's rating.

use leptos::prelude::*;

use crate::app::{
    Page,
    browser::clock,
    rating::{PlaySuggestedButton, RatingSummary},
    syncing::RecordsStore,
};
use crate::engine::{Opponent, Seat};
use crate::i18n::{seat_name, t};
use crate::model::game_history::{LevelRange, RatingEntry, RatingHistory};

/// The maximum number of points plotted. A phone's screen cannot show more.
const MAX_POINTS: usize = 200;
/// The minimum padding above and below the curve, in rating points.
const MARGIN: i32 = 60;

/// A card with the player's rating, its history, and a suggested next opponent.
#[component]
pub fn RatingCard(records: RecordsStore) -> impl IntoView {
    let ratings = records.rating_history();
    view! {
        <section class="card rating">
            <h2>{t!(your_progress)}</h2>
            <RatingSummary ratings />
            {move || ratings.read().as_ref().and_then(rating_chart)}
            <PlaySuggestedButton ratings on_play=Page::Play.navigate_fn(false) />
        </section>
    }
}

/// An SVG line chart of the rating, with a guide line for each opponent in range. `None` if no game
/// has been rated.
fn rating_chart(history: &RatingHistory) -> Option<impl IntoView + use<>> {
    let (&first, &last) = (history.rated().next()?, history.rated().next_back()?);
    let stride = history.rated().count().div_ceil(MAX_POINTS);
    let newest_first = history.rated().rev().step_by(stride).map(|entry| entry.after);
    let ratings: Vec<_> = newest_first.chain([first.before]).collect();
    // Include the next opponent's rating in the range, as a goal.
    let goal = LevelRange::around(last.after).above.map_or(last.after, Opponent::rating);
    let (bottom, highest) = (ratings.iter().min()? - MARGIN, goal.max(*ratings.iter().max()?));
    let top = highest + MARGIN.max((highest - bottom) / 7);

    let width = ratings.len() - 1;
    let point = |(x, rating)| format!("{x},{} ", top - rating);
    let points: String = ratings.iter().rev().enumerate().map(point).collect();
    let y_percent = |rating| format!("{}%", 100 * (top - rating) / (top - bottom));
    let level_line = |level: Opponent| {
        let y = y_percent(level.rating());
        view! {
            <line x2="100%" y1=y.clone() y2=y.clone()></line>
            <text y=y dy="-3">{seat_name(Seat::Computer(level))}</text>
        }
    };
    let is_in_range = |level: &Opponent| (bottom..=highest).contains(&level.rating());
    let levels = Opponent::LADDER.into_iter().filter(is_in_range).map(level_line).collect_view();
    let date = |entry: RatingEntry| clock::format_day(clock::local_day(entry.at.millis()));
    let (from, to) = (date(first), date(last));
    let (number, rating) = (first.before, last.after);
    let description = t!(rating_chart_description, number, rating, from = &from, to = &to);
    Some(view! {
        <svg class="rating-chart" role="img" aria-label=description>
            {levels}
            <svg viewBox=format!("0 0 {width} {}", top - bottom) preserveAspectRatio="none">
                <polygon points=format!("0,{0} {points}{width},{0}", top - bottom)></polygon>
                <polyline points=points></polyline>
            </svg>
            <circle cx="100%" cy=y_percent(last.after) r="4"></circle>
        </svg>
        <div class="chart-axis"><span>{from}</span><span>{to}</span></div>
        <p class="small-print">{t!(rating_note)}</p>
    })
}
