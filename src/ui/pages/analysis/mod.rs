//! `/analysis`: a board on which both sides can be played, with the review of its game.

mod board;
mod bring_in;
mod grade_badge;
mod graph;
mod notes;
mod play_from_here;
mod read_report;
mod reader;
mod retry;
mod review;
mod share;
mod store;

use leptos::{either::Either, prelude::*};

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
        Page,
        components::{Icon, Later, Stepper, Tool},
        phrases::bad_link,
    },
    words::t,
};

#[component]
pub fn AnalysisPage() -> impl IntoView {
    let study = Study::new(Page::Analysis.query());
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
            <Later><AnalysisStatus study /></Later>
            <Later><AnalysisBoard study /></Later>
            <div class="stage-panel"><Later>{panel}</Later></div>
        </div>
        // After the panel's own late pieces, which would push these down.
        <Later>
            <div class="cards">
                <Later><MoveList study /></Later>
                <Later><BringIn study /></Later>
                <Later><Share study /></Later>
            </div>
        </Later>
    }
}

#[component]
fn Panel(study: Study) -> impl IntoView {
    let paste = || {
        document::reveal("#bring-in");
        document::focus("#pasted");
    };
    let steps = Signal::derive(move || study.exploration().steps());
    view! {
        <p class="callout" role="alert" hidden=move || study.problem.read().is_none()>{move || study.problem.get().map(bad_link)}</p>
        <Stepper steps on_step=move |step| study.change(|it| it.step_to(step)) />
        <div class="tool-row">
            <OverlayButtons study />
            <PlayFromHere study />
            <Tool icon=Icon::New label=t!(empty_board) enabled=true on_press=move || study.load(Game::new(), 0) />
            <Tool icon=Icon::Paste label=t!(paste_a_game) enabled=true on_press=paste />
        </div>
        <div class="card"><Note study /></div>
        <div class="card" hidden=move || study.move_count() == 0>
            <Later><Graph study /></Later>
            <Later><Review study /></Later>
        </div>
    }
}
