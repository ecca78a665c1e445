//! The evaluation graph of a reviewed game.

use leptos::prelude::*;

use super::store::AnalysisStore;
use crate::app::messages;
use crate::engine::{Color, Forecast, Palette, coach::judgement::Judgement, move_number};
use crate::i18n::t;

/// A bar chart of who wins with best play after each move. Bars go up for the first player and down
/// for the second, and a longer bar is a quicker win. `MoveList` gives the same information to
/// keyboard and screen reader users.
#[component]
pub fn EvaluationGraph(analysis: AnalysisStore) -> impl IntoView {
    let numbers = Memo::new(move |_| {
        analysis.exploration().setup_moves() + 1..=analysis.exploration().game().moves().len()
    });
    let bar = move |number: usize| {
        let judgement = Memo::new(move |_| analysis.review.judgement(number));
        let shape = move || {
            judgement.get().map_or(("", 0, 0), |judgement| bar_shape(judgement, analysis.palette()))
        };
        let is_current = move || analysis.is_current_move(number);
        view! {
            <g class="graph-bar" class:current=is_current data-move=number.to_string() on:click=move |_| analysis.go_to_move(number)>
                <title>{move || judgement.get().map(|judgement| t!(graph_bar_title, number = move_number(number), forecast = messages::forecast_label(judgement.forecast(), analysis.palette())))}</title>
                <rect class="hit-area" x=number.to_string() width="1" y="-22" height="44"></rect>
                <rect class=move || shape().0 x=format!("{number}.1") width="0.8" y=move || shape().1.to_string() height=move || shape().2.to_string()></rect>
            </g>
        }
    };
    let view_box =
        move || format!("{} -22 {} 44", numbers.get().start(), numbers.get().count().max(12));
    let name = move |side| move || t!(player_label, player = analysis.player(side));
    view! {
        <div class="graph" hidden=move || numbers.get().is_empty()>
            <div class="graph-axis" aria-hidden="true"><span>{name(Color::Red)}</span><span>{t!(outcome_draw)}</span><span>{name(Color::Yellow)}</span></div>
            <svg viewBox=view_box preserveAspectRatio="none" role="img" aria-label=t!(graph_description)>
                <For each=move || numbers.get() key=|&number| number children=bar />
            </svg>
        </div>
    }
}

/// A bar's CSS class, top coordinate and height.
fn bar_shape(judgement: Judgement, palette: Palette) -> (&'static str, i32, i32) {
    let height = |moves: usize| 21 - 2 * moves as i32 / 3;
    match judgement.forecast() {
        Forecast::Draw => ("draw", -1, 2),
        Forecast::Win { winner, moves } => {
            let top = if winner == Color::Red { -height(moves) } else { 0 };
            (palette.color_of(winner).name(), top, height(moves))
        }
    }
}
