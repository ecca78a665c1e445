//! The components that show a commentary: its text, and a panel with a board of its own.

use leptos::{either::Either, prelude::*};

use super::{
    commentary::{Commentary, DetailLevel},
    drawing::Drawing,
    playback::Playback,
    summary::verdict_text,
};
use crate::app::{
    components::{BoardView, CellTable},
    links,
    on_demand::ExplanationTarget,
    solver,
    stores::FailedEngineTasks,
};
use crate::engine::{Game, coach::judgement::Judgement};
use crate::i18n::{Viewpoint, t};

/// The text for a commentary at this level of detail, with a description of the drawing for screen
/// readers.
#[component]
pub fn CommentaryText(
    commentary: Commentary,
    viewpoint: Viewpoint,
    #[prop(into)] level: Signal<DetailLevel>,
    #[prop(into)] on_step: Callback<usize>,
) -> impl IntoView {
    let step = Signal::derive(
        move || if let DetailLevel::Playback(step) = level.get() { step } else { 0 },
    );
    // Don't re-render for each step of the playback, which would lose the keyboard focus.
    let still_level = Memo::new(move |_| {
        Some(level.get()).filter(|level| !matches!(level, DetailLevel::Playback(_)))
    });
    move || match still_level.get() {
        Some(level) => {
            let (text, spoken) =
                (commentary.text(level, viewpoint), commentary.describe(level, viewpoint));
            Either::Left(view! { <p>{text}" "<span class="visually-hidden">{spoken}</span></p> })
        }
        None => Either::Right(
            view! { <Playback commentary=commentary.clone() viewpoint step on_step /> },
        ),
    }
}

/// The [`LastMovePanel`] for a hint. It gets its game from the `ExplanationTarget` context.
#[component]
pub fn HintExplanation() -> impl IntoView {
    let ExplanationTarget(request) = expect_context();
    request.get_untracked().map(|(game, viewpoint)| view! { <LastMovePanel game viewpoint /> })
}

/// A [`CommentaryPanel`] that explains the position after `game`, without comparing any moves.
#[component]
pub fn PositionPanel(game: Game, viewpoint: Viewpoint) -> impl IntoView {
    let explanation = solver::explanation(Memo::new(move |_| Some(game)));
    let commentary = Signal::derive(move || explanation.get().map(Commentary::from));
    view! { <CommentaryPanel commentary game viewpoint /> }
}

/// A [`CommentaryPanel`] that gives the reason for the last move of `game`.
#[component]
pub fn LastMovePanel(game: Game, viewpoint: Viewpoint) -> impl IntoView {
    let before = game.truncated(game.moves().len().saturating_sub(1));
    let scoring = solver::scores(Memo::new(move |_| Some(before)));
    let reason = solver::move_reason(Memo::new(move |_| {
        let judgement =
            Judgement::new(before, *game.moves().last()?, scoring.get().final_scores()?);
        Some((judgement?, None))
    }));
    let commentary = Signal::derive(move || reason.get().map(Commentary::from));
    view! { <CommentaryPanel commentary game viewpoint /> }
}

/// A commentary with its own board and buttons, for pages whose main board is in use. The board
/// shows `game` until the commentary arrives.
#[component]
pub fn CommentaryPanel(
    #[prop(into)] commentary: Signal<Option<Commentary>>,
    game: Game,
    viewpoint: Viewpoint,
) -> impl IntoView {
    let (failed_tasks, level) =
        (expect_context::<FailedEngineTasks>(), RwSignal::new(DetailLevel::Summary));
    // Keep the first commentary, even if the page behind the panel moves on.
    let commentary = Memo::new(move |last: Option<&Option<Commentary>>| {
        last.cloned().flatten().or_else(|| commentary.get())
    });
    let drawing = Memo::new(move |_| match &*commentary.read() {
        Some(commentary) => commentary.drawing(level.get(), commentary.perspective(viewpoint)),
        None => Drawing::plain(game),
    });
    let grid: Signal<_> =
        Memo::new(move |_| drawing.read().grid().with_palette(viewpoint.palette)).into();
    let heading = move || match &*commentary.read() {
        Some(Commentary::Move(reason)) => verdict_text(&reason.judgement),
        Some(commentary) => commentary.title().into(),
        None => solver::waiting_text(failed_tasks).into(),
    };
    let text = move || {
        let on_step = move |step| level.set(DetailLevel::Playback(step));
        commentary
            .get()
            .map(|commentary| view! { <CommentaryText commentary viewpoint level on_step /> })
    };
    let is_watching = move || matches!(level.get(), DetailLevel::Playback(_));
    let toggle = move |label, target: DetailLevel| {
        let is_active = move || {
            if target == DetailLevel::Proof { level.get() == target } else { is_watching() }
        };
        view! {
            <button class="button" hidden=move || !commentary.read().as_ref().is_some_and(|commentary| commentary.has_level(target)) aria-pressed=move || is_active().to_string() on:click=move |_| level.set(if is_active() { DetailLevel::Summary } else { target })>{label}</button>
        }
    };
    let stop_link = move || {
        let commentary = commentary.get()?;
        let is_danger = commentary.is_long_term_danger(commentary.perspective(viewpoint));
        let href = is_danger.then(|| links::try_to_stop(commentary.game(), viewpoint))?;
        Some(view! { <a class="button" href=href>{t!(try_to_stop_it)}</a> })
    };
    view! {
        <div class="explanation-panel with-row-numbers">
            <BoardView grid marks=Signal::derive(move || drawing.read().marks_with_rows()) />
            <CellTable grid />
            <p class="explanation-heading" aria-live="polite">{heading}</p>
            <div class="coach-text" aria-live=move || (!is_watching()).then_some("polite")>{text}</div>
            <div class="coach-buttons">
                {stop_link}
                {toggle(t!(playback_start), DetailLevel::Playback(0))}
                {toggle(t!(show_the_proof), DetailLevel::Proof)}
            </div>
        </div>
    }
}
