//! Step-by-step playback of the line of play in a commentary.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::commentary::Commentary;
use crate::app::{
    browser::{clock::sleep, document},
    components::{Stepper, StepperLabels},
};
use crate::engine::{Game, coach::explanation::Proof};
use crate::i18n::{Viewpoint, t};

const STEP_DELAY: Duration = Duration::from_millis(1100);

/// A caption and stepper that play a line automatically until the player uses the stepper.
#[component]
pub fn Playback(
    commentary: Commentary,
    viewpoint: Viewpoint,
    step: Signal<usize>,
    on_step: Callback<usize>,
) -> impl IntoView {
    let (from, end) = (commentary.game(), commentary.line_end().unwrap_or(commentary.game()));
    let last = end.moves().len() - from.moves().len();
    let steps = Memo::new(move |_| (step.get().min(last), last));
    let is_playing =
        RwSignal::new(step.get_untracked() == 0 && !document::prefers_reduced_motion());
    let plan = commentary.explanation().filter(|win| matches!(win.proof, Proof::Zugzwang(_)));
    let plan_step = plan.map_or(last, |plan| plan.line().len());
    Effect::new(move || {
        let (step, _) = steps.get();
        // Once the winner is only following its plan, fill the board quickly.
        let pause = if step > plan_step && step + 2 < last { STEP_DELAY / 2 } else { STEP_DELAY };
        if is_playing.get() && step < last {
            spawn_local_scoped_with_cancellation(async move {
                sleep(pause).await;
                on_step.run(step + 1);
            });
        }
    });
    let take_over = move |step| {
        is_playing.set(false);
        on_step.run(step);
    };
    let caption = move || match steps.get().0 {
        0 => t!(playback_intro).into(),
        step => last_move_caption(end.truncated(from.moves().len() + step), viewpoint),
    };
    view! {
        <p aria-live="polite">{caption}</p>
        <Stepper steps on_step=take_over labels=StepperLabels::for_steps() />
    }
}

/// Says what the game's last move does.
pub fn last_move_caption(game: Game, viewpoint: Viewpoint) -> String {
    let Some((cell, side)) = game.discs().last() else { return String::new() };
    let (player, column) = (viewpoint.player(side), cell.column());
    let before = game.truncated(game.moves().len() - 1);
    let is_under_threat = cell.above().is_some_and(|above| game.board().has_threat(!side, above));
    let new_threat =
        game.board().threats(side).find(|&cell| !before.board().has_threat(side, cell));
    match new_threat {
        _ if game.board().winning_cells().next().is_some() => {
            t!(playback_makes_four, player, column)
        }
        _ if before.board().has_threat(!side, cell) => t!(playback_blocks, player, column),
        _ if is_under_threat => t!(playback_plays_under, player, column),
        Some(threat) => t!(playback_threatens, player, column, row = threat.row()),
        None if before.moves().last() == Some(&column) => t!(playback_on_top, player, column),
        None => t!(playback_plays, player, column),
    }
}
