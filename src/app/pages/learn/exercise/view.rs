//! The components of an exercise screen.

use leptos::prelude::*;

use super::{
    messages,
    store::{BoardContent, ExampleKind, ExerciseStore},
};
use crate::app::{
    Page,
    browser::document,
    components::{
        BoardInput, BoardView, CellTable, ColumnLabel, Deferred, Dialog, Icon, StatusBar,
        StatusDisc,
    },
    explain::{Commentary, CommentaryPanel, describe_targets, describe_threats, verdict_text},
    keyboard::{on_key, pressed_letter},
    solver,
    stores::{FailedEngineTasks, SettingsStore},
};
use crate::engine::course::ExerciseTask;
use crate::i18n::t;
use crate::model::study::{Exercise, Phase};

/// The label, enabled state and handler of a button under the exercise board.
#[derive(Clone, Copy)]
pub struct ExerciseAction {
    pub label: Signal<&'static str>,
    pub enabled: Signal<bool>,
    pub on_press: Callback<()>,
}

/// An exercise screen: the heading, the board, the instructions, and back, hint and next buttons.
#[component]
pub fn ExerciseView(
    store: ExerciseStore,
    /// The line under the headline, such as the lesson's name and step number.
    #[prop(into)]
    subtitle: Signal<String>,
    /// The instructions, or a description of what the board shows.
    #[prop(into)]
    text: Signal<String>,
    /// The text of the first hint. The second hint shows the move.
    #[prop(into)]
    hint: Signal<String>,
    back: ExerciseAction,
    next: ExerciseAction,
) -> impl IntoView {
    let color = move |side| store.viewpoint().color(side);
    let disc = Signal::derive(move || match store.exercise.get() {
        Some(Exercise { phase: Phase::Replying, player, .. }) => {
            StatusDisc::Thinking(color(!player))
        }
        Some(exercise) => StatusDisc::Side(color(exercise.player)),
        None => StatusDisc::Draw,
    });
    let headline = Signal::derive(move || {
        store.exercise.get().map_or(t!(exercise_demo).into(), |exercise| {
            messages::headline(exercise, store.viewpoint())
        })
    });
    let spoken = Signal::derive(move || {
        store
            .exercise
            .get()
            .and_then(|exercise| messages::last_reply_text(exercise, store.viewpoint()))
            .unwrap_or_default()
    });
    // Rebuild the board for new content, so that its discs appear without the drop animation.
    let board = move || {
        store.generation.track();
        view! { <ExerciseBoard store /> }
    };
    let has_labels =
        move || matches!(store.content.get(), BoardContent::Example(_, ExampleKind::Outcomes, _));
    view! {
        <div class="stage with-coach with-row-numbers learn-stage" class:with-labels=has_labels>
            <LearnHeading disc headline detail=subtitle spoken />
            <div class="stage-board"><Deferred>{board}</Deferred></div>
            <div class="stage-panel">
                <Deferred>
                    <ExerciseText store text hint />
                    <ExerciseButtons store back next />
                </Deferred>
            </div>
        </div>
    }
}

/// The status line, with a link back to the course overview.
#[component]
pub fn LearnHeading(
    disc: Signal<StatusDisc>,
    headline: Signal<String>,
    detail: Signal<String>,
    #[prop(optional)] spoken: Signal<String>,
) -> impl IntoView {
    view! {
        <div class="coach-status">
            <StatusBar disc headline detail spoken />
            <a class="icon-button" aria-label=t!(back_to_the_course) href=Page::Learn.href()>{Icon::Close.view()}</a>
        </div>
    }
}

#[component]
fn ExerciseBoard(store: ExerciseStore) -> impl IntoView {
    let drawing = Memo::new(move |_| store.drawing());
    let grid: Signal<_> =
        Memo::new(move |_| drawing.read().grid().with_palette(store.palette.get())).into();
    let marks = Signal::derive(move || drawing.read().marks_with_rows());
    let labels = Signal::derive(move || match store.content.get() {
        BoardContent::Example(game, ExampleKind::Outcomes, _) => {
            ColumnLabel::outcomes(game, store.scoring.get(), store.viewpoint())
        }
        _ => Vec::new(),
    });
    let movable_side = Signal::derive(move || {
        Some(store.exercise.get().filter(Exercise::is_players_turn)?.player)
    });
    let input =
        BoardInput::new(movable_side, move |column| store.update(|exercise| exercise.play(column)));
    view! {
        <BoardView grid is_main=true marks labels input />
        <CellTable grid />
    }
}

#[component]
fn ExerciseText(store: ExerciseStore, text: Signal<String>, hint: Signal<String>) -> impl IntoView {
    let failed_tasks = expect_context::<FailedEngineTasks>();
    let why_open = RwSignal::new(false);
    let main_text = Memo::new(move |_| messages::feedback(store).unwrap_or_else(|| text.get()));
    // Under the instructions: a hint, or a reminder of the move that has been taken back.
    let tip = Memo::new(move |_| {
        let exercise = store.exercise.get().filter(|exercise| exercise.phase == Phase::ToMove)?;
        match (store.judged_move.get(), exercise.hints, store.hinted_cell()) {
            (Some(mistake), ..) => Some(verdict_text(&mistake)),
            (_, 0, _) => None,
            (_, 1, _) => Some(hint.get()),
            (.., Some(cell)) => Some(t!(hint_play_cell, column = cell.column())),
            (.., None) => Some(solver::waiting_text(failed_tasks).into()),
        }
    });
    let board_description = move || match (store.content.get(), store.drawn_commentary()) {
        (BoardContent::Example(game, ExampleKind::Threats, _), _) => describe_threats(game),
        (BoardContent::Example(..), Some((example, level))) => {
            example.spoken_text(level, store.viewpoint())
        }
        (_, Some((commentary, level))) => commentary.describe(level, store.viewpoint()),
        (_, None) => {
            describe_targets(store.drawing().game, &store.targets.read(), store.viewpoint())
        }
    };
    let has_more = Memo::new(move |_| {
        let has_proof = store.commentary.read().as_ref().is_some_and(Commentary::has_proof);
        store.judged_move.read().is_some() || has_proof
    });
    let why = move || {
        let (game, viewpoint) = untrack(|| (store.drawing().game, store.viewpoint()));
        view! { <CommentaryPanel commentary=store.commentary game viewpoint /> }
    };
    view! {
        <div class="coach-text">
            <div>
                <button class="text-button float-end" hidden=move || !has_more.get() on:click=move |_| why_open.set(true)>{t!(why)}</button>
                <div aria-live="polite">
                    <p>{main_text}" "<span class="visually-hidden">{Memo::new(move |_| board_description())}</span></p>
                    {move || tip.get().map(|tip| view! { <p class="tip">{Icon::Hint.view()}{tip}</p> })}
                </div>
            </div>
        </div>
        <Dialog title=t!(why) open=why_open>{why()}</Dialog>
    }
}

#[component]
fn ExerciseButtons(
    store: ExerciseStore,
    back: ExerciseAction,
    next: ExerciseAction,
) -> impl IntoView {
    let settings = expect_context::<SettingsStore>();
    let phase = move || store.exercise.get().map(|exercise| exercise.phase);
    let has_failed = move || phase() == Some(Phase::Failed);
    let is_against_perfect =
        move || store.exercise.get().is_some_and(|run| run.task == ExerciseTask::BeatPerfect);
    let is_stopped =
        move || store.exercise.get().is_some_and(|exercise| exercise.waits_for_take_back());
    let help_label = move || match store.exercise.get() {
        _ if has_failed() || is_stopped() => t!(try_again),
        Some(exercise) if exercise.hints > 0 => t!(show_me),
        _ => t!(hint),
    };
    let can_move = move || store.exercise.get().is_some_and(|exercise| exercise.is_players_turn());
    let on_help = move || match store.exercise.get() {
        Some(Exercise { phase: Phase::Failed, start, task, .. }) => {
            store.set_content(BoardContent::Exercise(Exercise::new(start, task)))
        }
        _ if is_stopped() => store.update(Exercise::take_back),
        _ => store.update(Exercise::request_hint),
    };
    let help = ExerciseAction::new(help_label, move || has_failed() || can_move(), on_help);
    on_key(move |event| {
        match pressed_letter(event).filter(|_| settings.get().shortcuts) {
            Some('h') => help.press(),
            // Against Perfect that button starts again, which one stray key shouldn't do.
            Some('n') if !is_against_perfect() => next.press(),
            _ => return false,
        }
        true
    });
    let button = |action: ExerciseAction, is_primary: Signal<bool>| {
        view! { <button class="button" class:primary=is_primary aria-disabled=move || (!action.enabled.get()).then_some("true") data-ignore-double-click on:click=move |_| action.press()>{action.label}</button> }
    };
    view! {
        <div class="exercise-buttons">
            {button(back, false.into())}
            {button(help, Signal::derive(move || has_failed() || is_stopped()))}
            {button(next, Signal::derive(move || matches!(phase(), None | Some(Phase::Done))))}
        </div>
    }
}

impl ExerciseAction {
    pub fn new(
        label: impl Fn() -> &'static str + Send + Sync + 'static,
        enabled: impl Fn() -> bool + Send + Sync + 'static,
        on_press: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let on_press = Callback::new(move |()| on_press());
        Self { label: Signal::derive(label), enabled: Signal::derive(enabled), on_press }
    }

    /// The forward button: "Skip" while an exercise is unfinished, and otherwise "Next".
    pub fn next(store: ExerciseStore, on_press: impl Fn() + Send + Sync + 'static) -> Self {
        let is_unfinished =
            move || store.exercise.get().is_some_and(|exercise| exercise.phase != Phase::Done);
        let advance = move || {
            on_press();
            // The button has become "Skip". Move the focus so that a second Enter doesn't press it.
            if untrack(is_unfinished)
                && document::find(".exercise-buttons :focus-visible").is_some()
            {
                document::focus("main");
            }
        };
        Self::new(move || if is_unfinished() { t!(skip) } else { t!(next) }, || true, advance)
    }

    fn press(self) {
        if self.enabled.get() {
            self.on_press.run(());
        }
    }
}
