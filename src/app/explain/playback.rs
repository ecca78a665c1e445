//! Step-by-step playback of an explanation.

use std::{cmp::Ordering, time::Duration};

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::text;
use crate::app::{
    browser::{clock::sleep, document},
    components::{Stepper, StepperLabels},
};
use crate::engine::coach::explanation::{Explanation, Proof};
use crate::i18n::Viewpoint;

const STEP_DELAY: Duration = Duration::from_millis(1100);

/// A caption and stepper that play an explanation automatically until the player uses the stepper.
#[component]
pub fn ExplanationPlayback(
    explanation: Explanation,
    viewpoint: Viewpoint,
    #[prop(into)] step: Signal<usize>,
    #[prop(into)] on_step: Callback<usize>,
) -> impl IntoView {
    let last = explanation.played_out().moves().len() - explanation.from.moves().len();
    let steps = Memo::new(move |_| (step.get().min(last), last));
    let is_playing =
        RwSignal::new(step.get_untracked() == 0 && !document::prefers_reduced_motion());
    let line_len = explanation.line().len();
    let is_plan = matches!(explanation.proof, Proof::Zugzwang(_));
    Effect::new(move || {
        let (step, _) = steps.get();
        // Pause longer when a plan is first shown, and then fill the board quickly.
        let pause = match step.cmp(&line_len) {
            Ordering::Equal if is_plan => STEP_DELAY * 2,
            Ordering::Greater if is_plan && step + 2 < last => STEP_DELAY / 2,
            _ => STEP_DELAY,
        };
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
    view! {
        <p aria-live="polite">{move || text::step_caption(&explanation, steps.get().0, viewpoint)}</p>
        <Stepper steps on_step=take_over labels=StepperLabels::for_steps() />
    }
}
