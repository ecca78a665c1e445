//! Shows an explanation on its own board, for pages whose main board is in use.

use leptos::{either::EitherOf3, prelude::*};

use super::{Drawing, ExplanationPlayback, explanation_text, text};
use crate::app::{
    components::{BoardView, CellTable},
    on_demand::ExplanationTarget,
    solver,
    stores::FailedEngineTasks,
};
use crate::engine::{Game, coach::explanation::Explanation};
use crate::i18n::{Viewpoint, t};

/// The [`ExplanationPanel`] for a hint. It gets its game from the `ExplanationTarget` context.
#[component]
pub fn HintExplanation() -> impl IntoView {
    let ExplanationTarget(request) = expect_context();
    request.get_untracked().map(|(game, viewpoint)| view! { <ExplanationPanel game viewpoint /> })
}

/// A board, text and playback button that explain the consequences of the game's last move.
#[component]
pub fn ExplanationPanel(game: Game, viewpoint: Viewpoint) -> impl IntoView {
    let explanation = solver::explanation(Memo::new(move |_| Some(game)));
    let failed_tasks = expect_context::<FailedEngineTasks>();
    let step = RwSignal::new(None);
    let is_watching = Memo::new(move |_| step.get().is_some());
    let drawing = Memo::new(move |_| match &*explanation.read() {
        Some(explanation) if is_watching.get() || !has_long_line(explanation) => {
            Drawing::at_step(explanation, step.get().unwrap_or(0))
        }
        _ => Drawing::plain(game),
    });
    let grid: Signal<_> =
        Memo::new(move |_| drawing.read().grid().with_palette(viewpoint.palette)).into();
    let last_move = game.discs().last();
    let premise =
        last_move.map(|(cell, side)| t!(if_played, player = viewpoint.player(side), cell));
    let heading =
        move || explanation.read().as_ref().map_or(solver::waiting_text(failed_tasks), text::title);
    let body = move || {
        let explanation = explanation.get()?;
        Some(match is_watching.get() {
            true => EitherOf3::A(view! {
                <ExplanationPlayback explanation viewpoint step=Signal::derive(move || step.get().unwrap_or(0)) on_step=move |to| step.set(Some(to)) />
            }),
            false if has_long_line(&explanation) => {
                EitherOf3::B(view! { <p>{t!(playback_long_win)}</p> })
            }
            false => EitherOf3::C(explanation_text(&explanation, viewpoint)),
        })
    };
    let is_win = move || explanation.read().as_ref().and_then(Explanation::winner).is_some();
    view! {
        <div class="explanation-panel with-coordinates">
            <BoardView grid marks=Signal::derive(move || drawing.read().marks_with_axes()) />
            <CellTable grid />
            <p class="explanation-heading" aria-live="polite"><small>{premise}" "</small><strong>{heading}</strong></p>
            <div class="coach-text" aria-live=move || (!is_watching.get()).then_some("polite")>{body}</div>
            <button class="button" class:invisible=move || !is_win() aria-pressed=move || is_watching.get().to_string() on:click=move |_| step.set((!is_watching.get()).then_some(0))>
                {t!(playback_start)}
            </button>
        </div>
    }
}

/// A long line would clutter the board with numbers, so it is shown only during playback.
fn has_long_line(explanation: &Explanation) -> bool {
    explanation.winner().is_some() && !explanation.has_short_line()
}
