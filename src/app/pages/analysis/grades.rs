//! The detailed review, meant for strong players.

use leptos::prelude::*;

use super::{grade_badge::grade_badge, graph::Graph, store::Study};
use crate::{
    app::{components::Later, messages},
    engine::{Cell, Color, coach::summary::Accuracy},
    i18n::{Player, t},
};

/// A collapsible card with the evaluation graph, each side's accuracy, and every move's grade.
#[component]
pub fn Grades(study: Study) -> impl IntoView {
    let accuracy = move |side| {
        let text = move || match study.review.is_graded() {
            true => {
                accuracy(study.player(side), Accuracy::of(&study.review.judgements.read(), side))
            }
            false => format!("{}…", t!(player_label, player = study.player(side))),
        };
        view! { <p>{text}</p> }
    };
    view! {
        <details class="card grades" hidden=move || study.review.move_count() == 0>
            <summary>{t!(grades_and_graph)}</summary>
            <div class="stack">
                <Later><Graph study /></Later>
                <div class="small-print">{Color::ALL.map(accuracy)}</div>
                <Later><MoveList study /></Later>
            </div>
        </details>
    }
}

fn accuracy(player: Player, accuracy: Accuracy) -> String {
    match accuracy.percent() {
        Some(percent) => {
            t!(accuracy, player, percent, kept = accuracy.kept, count = accuracy.counted)
        }
        None => t!(accuracy_of_nothing, player),
    }
}

#[component]
fn MoveList(study: Study) -> impl IntoView {
    let game = study.review.subject;
    let moves = move || game.get().0.discs().zip(1..).skip(game.get().1).collect::<Vec<_>>();
    let entry = move |((cell, side), number): ((Cell, Color), usize)| {
        let judgement = Memo::new(move |_| study.review.judgement(number));
        let current = move || {
            study.last_judgement().filter(|judgement| judgement.number() == number).map(|_| "step")
        };
        view! {
            <li>
                <button class=move || study.color(side).name() aria-current=current on:click=move |_| study.go_to_move(number)>
                    <small>{format!("{number}. ")}</small>
                    <span class="visually-hidden">{move || t!(side_plays, player = study.player(side)) + " "}</span>
                    <b>{cell.column().to_string()}</b>
                    {move || judgement.get().map(|judgement| grade_badge(judgement, false))}
                    <span class="visually-hidden">{move || judgement.get().map(|judgement| t!(and_then, forecast = messages::forecast(judgement.forecast(), study.palette())))}</span>
                </button>
            </li>
        }
    };
    view! {
        <ol class="move-list"><For each=moves key=|&entry| entry children=entry /></ol>
        <p class="small-print">{t!(grades_explained)}</p>
    }
}
