//! The `/analysis` page: a board on which the player moves for both sides, with a review of the
//! game.

mod board;
mod coach;
mod editor;
mod grade_badge;
mod graph;
mod headline;
mod load_game;
mod move_list;
mod moves_card;
mod notes;
mod parsed_entry;
mod parser_messages;
mod parser_store;
mod play_from_here;
mod review;
mod share;
mod store;
mod strip;
mod url_state;

use leptos::{either::either, prelude::*};

use self::{
    board::{AnalysisBoard, AnalysisStatus},
    coach::{CoachPanel, CoachStatus, CoachStore},
    editor::{EditorBoard, EditorPanel, EditorStatus, EditorStore},
    headline::HeadlineCard,
    load_game::LoadGameCard,
    moves_card::MovesCard,
    notes::{NoteView, OverlayButtons},
    play_from_here::PlayFromHere,
    share::SharePositionCard,
    store::AnalysisStore,
    url_state::CoachTopic,
};
use crate::app::{
    Page,
    browser::document,
    components::{Deferred, Icon, Stepper, ToolButton},
    messages::bad_link_text,
};
use crate::i18n::t;

/// The part of the page that controls the board and the panel.
#[derive(Clone, Copy, PartialEq)]
enum AnalysisMode {
    Analysis,
    Coach,
    Editor,
}

/// The `/analysis` page.
#[component]
pub fn AnalysisPage() -> impl IntoView {
    let analysis = AnalysisStore::new(&Page::Analysis.query().get_untracked());
    Page::Analysis.on_query_change(move |query| analysis.open_query(query));
    let (coach, editor) = (CoachStore::new(analysis), EditorStore::new(analysis));
    let mode = Memo::new(move |_| match (analysis.draft.get(), coach.topic.get()) {
        (Some(_), _) => AnalysisMode::Editor,
        (_, Some(_)) => AnalysisMode::Coach,
        _ => AnalysisMode::Analysis,
    });
    let status = move || {
        either!(mode.get(),
            AnalysisMode::Analysis => view! { <AnalysisStatus analysis /> },
            AnalysisMode::Coach => view! { <CoachStatus coach /> },
            AnalysisMode::Editor => view! { <EditorStatus editor /> },
        )
    };
    let is_editing = Memo::new(move |_| mode.get() == AnalysisMode::Editor);
    let board = move || {
        either!(is_editing.get(),
            true => view! { <EditorBoard editor /> },
            false => view! { <AnalysisBoard analysis coach /> },
        )
    };
    let panel = move || {
        either!(mode.get(),
            AnalysisMode::Analysis => view! { <AnalysisPanel analysis /> },
            AnalysisMode::Coach => view! { <CoachPanel coach /> },
            AnalysisMode::Editor => view! { <EditorPanel editor /> },
        )
    };
    // The editor uses the same layout as the coach.
    let has_coach_layout = move || mode.get() != AnalysisMode::Analysis;
    view! {
        <div class="stage study analysis" class:with-coach=has_coach_layout class:with-row-numbers=has_coach_layout>
            <Deferred>{status}</Deferred>
            <Deferred>{board}</Deferred>
            <div class="stage-panel"><Deferred>{panel}</Deferred></div>
            <Deferred><Deferred><MovesCard analysis /></Deferred></Deferred>
        </div>
        // Rendered after the panel's deferred content, which would otherwise push these cards down.
        <Deferred>
            <div class="cards">
                <Deferred><LoadGameCard analysis /></Deferred>
                <Deferred><SharePositionCard analysis /></Deferred>
            </div>
        </Deferred>
    }
}

#[component]
fn AnalysisPanel(analysis: AnalysisStore) -> impl IntoView {
    let paste = || {
        document::scroll_into_view("#bring-in");
        document::focus("#pasted");
    };
    let steps = Signal::derive(move || analysis.exploration().steps());
    let is_unfinished = Signal::derive(move || analysis.shown.get().outcome().is_none());
    view! {
        <p class="callout" role="alert" hidden=move || analysis.link_error.read().is_none()>{move || analysis.link_error.get().map(bad_link_text)}</p>
        {move || analysis.dropped_lines_text().map(|text| view! { <p class="callout" role="alert">{text}</p> })}
        <HeadlineCard analysis />
        <Stepper steps no_slider=true on_step=move |step| analysis.update_exploration(|exploration| exploration.step_to(step)) />
        <div class="tool-row">
            <ToolButton icon=Icon::Hint label=t!(why) enabled=is_unfinished on_press=move || analysis.set_topic(Some(CoachTopic::Position)) />
            <OverlayButtons analysis />
            <PlayFromHere analysis />
            <ToolButton attr:id="edit-board" icon=Icon::Edit label=t!(edit_board) enabled=true on_press=move || analysis.set_draft(Some(analysis.to_draft())) />
            <ToolButton icon=Icon::Paste label=t!(paste_a_game) enabled=true on_press=paste />
        </div>
        <div class="card"><NoteView analysis /></div>
    }
}
