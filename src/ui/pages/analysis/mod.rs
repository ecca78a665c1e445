//! `/analysis`: a board on which both sides can be played, with the review of its game.

mod address;
mod board;
mod bring_in;
mod coach;
mod grade_badge;
mod grades;
mod graph;
mod notes;
mod play_from_here;
mod read_report;
mod reader;
mod review;
mod share;
mod store;
mod verdict;

use leptos::{either::Either, prelude::*};

use self::{
    address::Topic,
    board::{AnalysisBoard, AnalysisStatus},
    bring_in::BringIn,
    coach::{Coach, CoachPanel, CoachStatus},
    grades::Grades,
    notes::{Note, OverlayButtons},
    play_from_here::PlayFromHere,
    share::Share,
    store::Study,
    verdict::VerdictCard,
};
use crate::{
    browser::document,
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
    let coach = Coach::new(study);
    let is_coached = Memo::new(move |_| coach.topic.get().is_some());
    let status = move || match is_coached.get() {
        true => Either::Left(view! { <CoachStatus coach /> }),
        false => Either::Right(view! { <AnalysisStatus study /> }),
    };
    let panel = move || match is_coached.get() {
        true => Either::Left(view! { <CoachPanel coach /> }),
        false => Either::Right(view! { <Panel study /> }),
    };
    view! {
        <div class="stage study" class:coached=is_coached class:lettered=is_coached>
            <Later>{status}</Later>
            <Later><AnalysisBoard study coach /></Later>
            <div class="stage-panel"><Later>{panel}</Later></div>
        </div>
        // After the panel's own late pieces, which would push these down.
        <Later>
            <div class="cards">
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
    let goes_on = Signal::derive(move || study.shown.get().outcome().is_none());
    view! {
        <p class="callout" role="alert" hidden=move || study.problem.read().is_none()>{move || study.problem.get().map(bad_link)}</p>
        <VerdictCard study />
        <Stepper steps on_step=move |step| study.change(|it| it.step_to(step)) />
        <div class="tool-row">
            <Tool icon=Icon::Hint label=t!(why) enabled=goes_on on_press=move || study.discuss(Some(Topic::Position)) />
            <OverlayButtons study />
            <PlayFromHere study />
            <Tool icon=Icon::Paste label=t!(paste_a_game) enabled=true on_press=paste />
        </div>
        <div class="card"><Note study /></div>
        <Grades study />
    }
}
