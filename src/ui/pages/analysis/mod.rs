//! `/analysis`: a board on which both sides can be played, with the review of its game.

mod board;
mod bring_in;
mod graph;
mod notes;
mod play_from_here;
mod retry;
mod review;
mod share;
mod store;

use leptos::{either::Either, prelude::*};
use leptos_router::hooks::use_location;

use self::{
    board::{AnalysisBoard, AnalysisStatus},
    bring_in::BringIn,
    graph::Graph,
    notes::{Note, OverlayButtons},
    play_from_here::PlayFromHere,
    retry::Retry,
    review::{MoveList, Review},
    share::Share,
    store::Study,
};
use crate::{
    browser::document,
    engine::Game,
    ui::{
        components::Stepper,
        on_demand::{OnDemand, Part},
    },
};

#[component]
pub fn AnalysisPage() -> impl IntoView {
    view! {
        <h1 class="visually-hidden">"Analysis"</h1>
        <OnDemand part=Part::Analysis />
    }
}

#[component]
pub fn AnalysisBody() -> impl IntoView {
    let study = Study::new(use_location().query);
    let is_retrying = Memo::new(move |_| study.retry.get().is_some());
    let panel = move || {
        if is_retrying.get() {
            Either::Left(view! { <Retry study /> })
        } else {
            Either::Right(view! { <Panel study /> })
        }
    };
    view! {
        <div class="stage study">
            <AnalysisStatus study />
            <AnalysisBoard study />
            <div class="stage-panel">{panel}</div>
        </div>
        <div class="cards">
            <MoveList study />
            <BringIn study />
            <Share study />
        </div>
    }
}

#[component]
fn Panel(study: Study) -> impl IntoView {
    let steps = Signal::derive(move || study.exploration().steps());
    view! {
        <p class="callout" role="alert" hidden=move || study.problem.read().is_none()>{move || study.problem.get()}</p>
        <Stepper steps on_step=move |step| study.change(|it| it.step_to(step)) />
        <div class="controls tools">
            <OverlayButtons study />
            <PlayFromHere study />
        </div>
        <Note study />
        <Graph study />
        <Review study />
        <div class="controls tools">
            <button class="button" on:click=move |_| study.load(Game::new(), 0)>"Empty board"</button>
            <button class="button" on:click=|_| document::focus("#pasted")>"Paste a game"</button>
        </div>
    }
    .into_any()
}
