//! The detailed review, meant for strong players.

use leptos::prelude::*;

use super::{grade_badge::grade_badge, graph::EvaluationGraph, store::AnalysisStore};
use crate::app::{components::Deferred, messages};
use crate::engine::{Cell, Color, coach::summary::Accuracy};
use crate::i18n::t;

/// A collapsible card with the evaluation graph, each side's accuracy, and every move's grade.
#[component]
pub fn GradesCard(analysis: AnalysisStore) -> impl IntoView {
    let accuracy = move |side| view! { <p>{move || accuracy_text(analysis, side)}</p> };
    view! {
        <details class="card grades" hidden=move || analysis.review.move_count() == 0>
            <summary>{t!(grades_and_graph)}</summary>
            <div class="stack">
                <Deferred><EvaluationGraph analysis /></Deferred>
                <div class="small-print">{Color::ALL.map(accuracy)}</div>
                <Deferred><MoveList analysis /></Deferred>
            </div>
        </details>
    }
}

fn accuracy_text(analysis: AnalysisStore, side: Color) -> String {
    let player = analysis.player(side);
    if !analysis.review.is_graded() {
        return format!("{}…", t!(player_label, player));
    }
    let accuracy = Accuracy::for_side(&analysis.review.judgements.read(), side);
    match accuracy.percent() {
        Some(percent) => {
            t!(accuracy, player, percent, kept = accuracy.kept, count = accuracy.counted)
        }
        None => t!(accuracy_unavailable, player),
    }
}

#[component]
fn MoveList(analysis: AnalysisStore) -> impl IntoView {
    let game = analysis.review.game;
    let moves = move || game.get().0.discs().zip(1..).skip(game.get().1).collect::<Vec<_>>();
    let entry = move |((cell, side), number): ((Cell, Color), usize)| {
        let judgement = Memo::new(move |_| analysis.review.judgement(number));
        let current = move || analysis.is_current_move(number).then_some("step");
        view! {
            <li>
                <button class=move || analysis.color(side).name() aria-current=current on:click=move |_| analysis.go_to_move(number)>
                    <small>{format!("{number}. ")}</small>
                    <span class="visually-hidden">{move || t!(side_plays, player = analysis.player(side)) + " "}</span>
                    <b>{cell.column().to_string()}</b>
                    {move || judgement.get().map(|judgement| grade_badge(judgement, false))}
                    <span class="visually-hidden">{move || judgement.get().map(|judgement| t!(forecast_after_move, forecast = messages::forecast_label(judgement.forecast(), analysis.palette())))}</span>
                </button>
            </li>
        }
    };
    view! {
        <ol class="move-list"><For each=moves key=|&entry| entry children=entry /></ol>
        <p class="small-print">{t!(grades_legend)}</p>
    }
}
