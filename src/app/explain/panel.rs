//! The components that show a commentary: its text, and a panel with a board of its own.

use leptos::{either::Either, prelude::*};

use super::{
    commentary::{Commentary, Depth},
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

/// The text for a commentary at this depth, with a description of the drawing for screen readers.
#[component]
pub fn CommentaryText(
    commentary: Commentary,
    viewpoint: Viewpoint,
    #[prop(into)] depth: Signal<Depth>,
    #[prop(into)] on_step: Callback<usize>,
) -> impl IntoView {
    let step =
        Signal::derive(move || if let Depth::Playback(step) = depth.get() { step } else { 0 });
    // Don't re-render for each step of the playback, which would lose the keyboard focus.
    let still_depth =
        Memo::new(move |_| Some(depth.get()).filter(|depth| !matches!(depth, Depth::Playback(_))));
    move || match still_depth.get() {
        Some(depth) => {
            let (text, spoken) =
                (commentary.text(depth, viewpoint), commentary.describe(depth, viewpoint));
            Either::Left(view! { <p>{text}" "<span class="visually-hidden">{spoken}</span></p> })
        }
        None => Either::Right(
            view! { <Playback commentary=commentary.clone() viewpoint step on_step /> },
        ),
    }
}

/// The [`ExplanationPanel`] for a hint. It gets its game from the `ExplanationTarget` context.
#[component]
pub fn HintExplanation() -> impl IntoView {
    let ExplanationTarget(request) = expect_context();
    request.get_untracked().map(|(game, viewpoint)| view! { <ExplanationPanel game viewpoint /> })
}

/// A [`CommentaryPanel`] that explains the last move of `game`.
#[component]
pub fn ExplanationPanel(game: Game, viewpoint: Viewpoint) -> impl IntoView {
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
    let (failed_tasks, depth) =
        (expect_context::<FailedEngineTasks>(), RwSignal::new(Depth::Summary));
    // Keep the first commentary, even if the page behind the panel moves on.
    let commentary = Memo::new(move |last: Option<&Option<Commentary>>| {
        last.cloned().flatten().or_else(|| commentary.get())
    });
    let drawing = Memo::new(move |_| match &*commentary.read() {
        Some(commentary) => commentary.drawing(depth.get(), commentary.perspective(viewpoint)),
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
        let on_step = move |step| depth.set(Depth::Playback(step));
        commentary
            .get()
            .map(|commentary| view! { <CommentaryText commentary viewpoint depth on_step /> })
    };
    let is_watching = move || matches!(depth.get(), Depth::Playback(_));
    let toggle = move |label, target: Depth, is_offered: fn(&Commentary) -> bool| {
        let is_active =
            move || if target == Depth::Proof { depth.get() == target } else { is_watching() };
        view! {
            <button class="button" hidden=move || !commentary.read().as_ref().is_some_and(is_offered) aria-pressed=move || is_active().to_string() on:click=move |_| depth.set(if is_active() { Depth::Summary } else { target })>{label}</button>
        }
    };
    let stop_link = move || {
        let commentary = commentary.get().filter(Commentary::has_proof)?;
        let is_danger = commentary.winner()? != commentary.perspective(viewpoint);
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
                {toggle(t!(playback_start), Depth::Playback(0), |commentary| commentary.line_end().is_some())}
                {toggle(t!(show_the_proof), Depth::Proof, Commentary::has_proof)}
            </div>
        </div>
    }
}
