//! The strip under the board that shows who was winning through the game.

use leptos::prelude::*;

use super::{store::AnalysisStore, url_state::CoachTopic};
use crate::app::messages;
use crate::engine::{Forecast, Outcome, coach::key_moments::KeyMoment};
use crate::i18n::{join_sentences, t};

/// A bar with a segment for each position, in the colour of the side that wins it with best play.
/// A transparent slider lies over it, so a tap, a drag or an arrow key goes to any move.
#[component]
pub fn WinnerStrip(analysis: AnalysisStore) -> impl IntoView {
    let review = analysis.review;
    let plies = Memo::new(move |_| review.game.get().1..=review.game.get().0.moves().len());
    let current = Memo::new(move |_| match analysis.coaching.get() {
        Some((CoachTopic::Move(ply), _)) => ply,
        _ => analysis.exploration().ply_in_game(),
    });
    let forecast = move |ply: usize| {
        let before_next = || Some(review.judgement(ply + 1)?.best_forecast());
        review.judgement(ply).map(|judgement| judgement.forecast()).or_else(before_next)
    };
    let segment = move |ply: usize| {
        let class = move || match forecast(ply).map(Forecast::outcome) {
            Some(Outcome::Win(winner)) => analysis.color(winner).name(),
            Some(Outcome::Draw) => "draw",
            None => "pending",
        };
        view! { <rect class=class x=ply.to_string() width="1.03" y="3" height="4"></rect> }
    };
    let key_moments = move || {
        let dot = |moment: KeyMoment| format!("M{}.5 9.5h0", moment.ply());
        analysis.story.get().map(|story| story.moments.into_iter().map(dot).collect::<String>())
    };
    let value_text = move || {
        let (ply, game) = (current.get(), review.game.get().0);
        let Some(played) = analysis.last_move_text(game.truncated(ply)) else {
            return t!(before_first_move).into();
        };
        let forecast = forecast(ply)
            .map(|forecast| messages::forecast_sentence(forecast, analysis.viewpoint.get()));
        join_sentences([played].into_iter().chain(forecast))
    };
    // Set the limits first, or the old limits would clamp the value.
    let slider = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || {
        let Some(slider) = slider.get() else { return };
        slider.set_min(&plies.get().start().to_string());
        slider.set_max(&plies.get().end().to_string());
        slider.set_value(&current.get().to_string());
    });
    // The slider's ends are in the middle of the first and last segments.
    let view_box = move || format!("{}.5 0 {} 11", plies.get().start(), review.move_count().max(1));
    view! {
        <div class="winner-strip" class:invisible=move || review.move_count() == 0>
            <small aria-hidden="true">{t!(strip_label)}</small>
            <div>
                <svg viewBox=view_box preserveAspectRatio="none" aria-hidden="true">
                    <For each=move || plies.get() key=|&ply| ply children=segment />
                    <path class="key-moments" d=key_moments></path>
                    <path class="cursor" d=move || format!("M{}.5 2v6", current.get())></path>
                </svg>
                <input type="range" aria-label=t!(move_slider) aria-valuetext=value_text node_ref=slider on:input=move |event| analysis.go_to_move(event_target_value(&event).parse().unwrap_or(0)) />
            </div>
        </div>
    }
}
