//! Puzzle rush (`/puzzles?rush`): as many puzzles as possible in three minutes.

mod store;
mod summary;

use leptos::prelude::*;
pub use summary::best_rush_text;

use self::{
    store::{Challenge, RushStage, RushStore},
    summary::{LastRun, StartCard},
};
use super::{files::PuzzleList, messages};
use crate::app::{
    Page,
    browser::document,
    components::{BoardInput, BoardView, CellTable, DiscGrid, Icon, StatusBar, StatusDisc},
};
use crate::engine::Color;
use crate::i18n::{join_sentences, t};
use crate::model::{
    record::RushResult,
    study::{Phase, Rush},
};

/// The clock turns red, and is announced, at this many seconds.
const LOW_TIME: i64 = 30;

/// The puzzle rush screen: the counters, the board, and between runs a card over the board.
#[component]
pub fn PuzzleRush(pool: PuzzleList) -> impl IntoView {
    let store = RushStore::new(pool, Challenge::from_query(&Page::Puzzles.query().get_untracked()));
    // Leaving in the middle of a run keeps its score.
    let on_leave = window_event_listener_untyped("pagehide", move |_| store.finish());
    on_cleanup(move || {
        on_leave.remove();
        store.finish();
    });
    let is_running = Memo::new(move |_| store.is_running());
    let move_focus = |&is_running: &bool| {
        // The focused control is about to disappear or be disabled.
        request_animation_frame(move || {
            document::focus(if is_running { ".column.c4" } else { ".rush-card h2" })
        });
    };
    Effect::watch(move || is_running.get(), move |is_running, _, _| move_focus(is_running), false);

    let exercise = Memo::new(move |_| store.run.read().as_ref().map(|run| run.exercise));
    let grid = DiscGrid::from_memo(Memo::new(move |_| {
        exercise.get().map(|exercise| exercise.shown()).unwrap_or_default()
    }));
    let side_to_move = Signal::derive(move || {
        exercise
            .get()
            .filter(|exercise| is_running.get() && exercise.phase == Phase::ToMove)
            .map(|exercise| exercise.player)
    });
    let input = BoardInput::new(side_to_move, move |column| store.play(column));
    // A new element for each puzzle restarts the animation.
    let flash = move |_| {
        store
            .solved_last
            .get_untracked()
            .map(|is_solved| view! { <div class="rush-flash" class:is-solved=is_solved></div> })
    };
    view! {
        <div class="stage puzzles rush" class:is-running=is_running>
            <RushStatus store />
            <div class="stage-board">
                <BoardView grid is_main=true no_animation=true input />
                <CellTable grid />
                <For each=move || store.run.read().as_ref().map(Rush::finished_puzzles) key=|&count| count children=flash />
                {move || (!is_running.get()).then(|| view! { <StartCard store /> })}
            </div>
            <div class="stage-panel">
                <Counters store />
                <button class="text-button end-run" hidden=move || !is_running.get() on:click=move |_| store.finish()>{t!(rush_end)}</button>
                {move || (!is_running.get()).then(|| view! { <LastRun store /> })}
            </div>
        </div>
    }
}

#[component]
fn RushStatus(store: RushStore) -> impl IntoView {
    let during_run = move |text: fn(&Rush) -> Option<String>| {
        store.run.read().as_ref().filter(|_| store.is_running()).and_then(text)
    };
    let headline = Signal::derive(move || {
        let goal = |run: &Rush| {
            let played = run.exercise.game.moves().len() - run.exercise.start.moves().len();
            Some(messages::goal_text(run.puzzle()?, played))
        };
        during_run(goal).unwrap_or(t!(puzzle_rush).into())
    });
    let detail = Signal::derive(move || {
        during_run(|run| Some(messages::detail(&run.exercise)))
            .unwrap_or_else(|| store.progress.with(best_rush_text))
    });
    // The count makes the text change, even if the next puzzle has the same goal and colour.
    let spoken = Signal::derive(move || {
        let run = store.run.read();
        let is_new_puzzle = |run: &&Rush| run.exercise.game == run.exercise.start;
        let result = run.as_ref().filter(is_new_puzzle).map(|run| &run.result);
        match result.zip(store.solved_last.get()).filter(|_| store.is_running()) {
            Some((result, true)) => t!(rush_score, count = result.score),
            Some((result, false)) => join_sentences([
                t!(rush_missed),
                &t!(rush_misses, count = result.misses.len(), limit = RushResult::MAX_MISSES),
            ]),
            None => String::new(),
        }
    });
    let player = move || store.run.read().as_ref().map_or(Color::Red, |run| run.exercise.player);
    let disc = Signal::derive(move || {
        if store.is_running() { StatusDisc::Side(player()) } else { StatusDisc::Draw }
    });
    view! { <StatusBar disc headline detail spoken /> }
}

/// The time left, the score and the misses.
#[component]
fn Counters(store: RushStore) -> impl IntoView {
    let score = move || store.run.read().as_ref().map_or(0, |run| run.result.score).to_string();
    let misses = move || store.run.read().as_ref().map_or(0, |run| run.result.misses.len());
    let time =
        move || format!("{}:{:02}", store.seconds_left.get() / 60, store.seconds_left.get() % 60);
    let is_low = Memo::new(move |_| store.is_running() && store.seconds_left.get() <= LOW_TIME);
    let cross = move |index| view! { <span class:is-used=move || { misses() > index }>{Icon::Close.view()}</span> };
    view! {
        <div class="rush-counters" class:is-idle=move || store.stage.get() != RushStage::Running>
            <p><small>{t!(rush_time_left)}</small>" "<strong class:low=is_low>{time}</strong></p>
            <p><small>{t!(rush_solved_label)}</small>" "<strong data-rush-score=score>{score}</strong></p>
            <p class="rush-misses" role="img" aria-label=move || t!(rush_misses, count = misses(), limit = RushResult::MAX_MISSES)>
                {(0..RushResult::MAX_MISSES).map(cross).collect_view()}
            </p>
        </div>
        <p class="visually-hidden" aria-live="assertive">{move || is_low.get().then(|| t!(rush_time_is_low))}</p>
    }
}
