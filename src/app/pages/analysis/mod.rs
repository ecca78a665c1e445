//! The `/analysis` page: a board on which the player moves for both sides, with a review of the
//! game.

mod address;
mod board;
mod bring_in;
mod editor;
mod grade_badge;
mod grades;
mod graph;
mod key_moments;
mod notes;
mod play_from_here;
mod read_entry;
mod read_report;
mod reader;
mod review;
mod share;
mod store;
mod variations;
mod verdict;

use leptos::{
    either::{Either, EitherOf3},
    prelude::*,
};

use self::{
    address::Topic,
    board::{AnalysisBoard, AnalysisStatus},
    bring_in::BringIn,
    editor::{Editor, EditorBoard, EditorPanel, EditorStatus},
    grades::Grades,
    key_moments::{Coach, CoachPanel, CoachStatus},
    notes::{Note, OverlayButtons},
    play_from_here::PlayFromHere,
    share::Share,
    store::Study,
    variations::VariationsCard,
    verdict::VerdictCard,
};
use crate::{
    app::{
        Page,
        browser::document,
        components::{Icon, Later, Stepper, Tool},
        messages::bad_link,
    },
    i18n::t,
};

/// The part of the page that controls the board and the panel.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Analysis,
    Coach,
    Editor,
}

/// The `/analysis` page.
#[component]
pub fn AnalysisPage() -> impl IntoView {
    let analysis = Study::new(Page::Analysis.query());
    let (coach, editor) = (Coach::new(analysis), Editor::new(analysis));
    let mode = Memo::new(move |_| match (analysis.draft.get(), coach.topic.get()) {
        (Some(_), _) => Mode::Editor,
        (_, Some(_)) => Mode::Coach,
        _ => Mode::Analysis,
    });
    let status = move || match mode.get() {
        Mode::Analysis => EitherOf3::A(view! { <AnalysisStatus study=analysis /> }),
        Mode::Coach => EitherOf3::B(view! { <CoachStatus coach /> }),
        Mode::Editor => EitherOf3::C(view! { <EditorStatus editor /> }),
    };
    let is_editing = Memo::new(move |_| mode.get() == Mode::Editor);
    let board = move || match is_editing.get() {
        true => Either::Left(view! { <EditorBoard editor /> }),
        false => Either::Right(view! { <AnalysisBoard study=analysis coach /> }),
    };
    let panel = move || match mode.get() {
        Mode::Analysis => EitherOf3::A(view! { <Panel study=analysis /> }),
        Mode::Coach => EitherOf3::B(view! { <CoachPanel coach /> }),
        Mode::Editor => EitherOf3::C(view! { <EditorPanel editor /> }),
    };
    let shows_cell_names = move || mode.get() != Mode::Analysis;
    view! {
        <div class="stage study" class:coached=shows_cell_names class:lettered=shows_cell_names>
            <Later>{status}</Later>
            <Later>{board}</Later>
            <div class="stage-panel"><Later>{panel}</Later></div>
        </div>
        // Rendered after the panel's deferred content, which would otherwise push these cards down.
        <Later>
            <div class="cards">
                <Later><BringIn study=analysis /></Later>
                <Later><Share study=analysis /></Later>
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
    let is_unfinished = Signal::derive(move || study.shown.get().outcome().is_none());
    view! {
        <p class="callout" role="alert" hidden=move || study.problem.read().is_none()>{move || study.problem.get().map(bad_link)}</p>
        {move || study.lines_left_out().map(|text| view! { <p class="callout" role="alert">{text}</p> })}
        <VerdictCard study />
        <Stepper steps on_step=move |step| study.change(|exploration| exploration.step_to(step)) />
        <VariationsCard study />
        <div class="tool-row">
            <Tool icon=Icon::Hint label=t!(why) enabled=is_unfinished on_press=move || study.discuss(Some(Topic::Position)) />
            <OverlayButtons study />
            <PlayFromHere study />
            <Tool icon=Icon::Edit label=t!(edit_board) enabled=true on_press=move || study.edit(Some(study.as_draft())) />
            <Tool icon=Icon::Paste label=t!(paste_a_game) enabled=true on_press=paste />
        </div>
        <div class="card"><Note study /></div>
        <Grades study />
    }
}
