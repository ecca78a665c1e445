//! Components that show the player's rating and suggested opponent, shared by several pages.

use leptos::prelude::*;

use super::{components::Face, stores::GameStore};
use crate::engine::{Opponent, Seat};
use crate::i18n::{seat_label, t};
use crate::model::game_history::{LevelRange, RatingHistory};

/// A progress bar between the faces of the opponents rated just below and just above `rating`. The
/// change since `before` is highlighted.
#[component]
pub fn RatingBar(before: i32, rating: i32, caption: String) -> impl IntoView {
    let range = LevelRange::around(rating);
    let [from, to] = [before, rating].map(|rating| range.fraction(rating));
    let face = |level: Option<Opponent>| {
        level.map(|level| view! { <Face name=Seat::Computer(level).name() /> })
    };
    let segment = |class, fraction: f64| {
        view! { <rect class=class width=format!("{:.1}%", fraction * 100.0) height="100%"></rect> }
    };
    view! {
        <div class="rating-bar">
            {face(range.below)}
            <div>
                <p>{caption}</p>
                <svg aria-hidden="true">
                    {segment(if to < from { "decrease" } else { "increase" }, from.max(to))}
                    {segment("unchanged", from.min(to))}
                </svg>
            </div>
            {face(range.above)}
        </div>
    }
}

/// The player's current rating, or a note that they don't have one yet.
#[component]
pub fn RatingSummary(ratings: Memo<Option<RatingHistory>>) -> impl IntoView {
    let rating = Memo::new(move |_| ratings.read().as_ref()?.rating());
    let bar = |rating| view! { <RatingBar before=rating rating caption=t!(your_rating, rating) /> };
    view! {
        {move || rating.get().map(bar)}
        <p class="small-print" hidden=move || rating.get().is_some()>{t!(no_rating_yet)}</p>
    }
}

/// A button that starts a game against the suggested opponent and then calls `on_play`.
#[component]
pub fn PlaySuggestedButton(
    ratings: Memo<Option<RatingHistory>>,
    on_play: impl Fn() + 'static,
) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let suggestion =
        Memo::new(move |_| Some(Seat::Computer(ratings.read().as_ref()?.suggestion())));
    let play = move |_| {
        if let Some(seat) = suggestion.get() {
            store.new_game_against(seat);
        }
        on_play();
    };
    view! {
        <button class="button primary" on:click=play>
            {move || suggestion.get().map(|seat| t!(play_suggested, name = seat_label(seat)))}
        </button>
    }
}
