//! Controls for stepping through a game's moves or a search's steps.

use leptos::prelude::*;

use super::icon::Icon;
use crate::app::{browser::document::target_matches, keyboard::on_key};
use crate::i18n::t;

/// The accessible labels of a [`Stepper`]'s buttons and slider.
pub struct StepperLabels {
    buttons: [&'static str; 4],
    slider: &'static str,
}

impl StepperLabels {
    pub fn for_moves() -> Self {
        let buttons = [t!(first_move), t!(previous_move), t!(next_move), t!(last_move)];
        Self { buttons, slider: t!(move_slider) }
    }

    pub fn for_steps() -> Self {
        let buttons = [t!(first_step), t!(previous_step), t!(next_step), t!(last_step)];
        Self { buttons, slider: t!(step_slider) }
    }
}

/// First, previous, next and last buttons and a slider, for choosing a step from 0 to the last.
#[component]
pub fn Stepper(
    /// The current step and the last step.
    #[prop(into)]
    steps: Signal<(usize, usize)>,
    #[prop(into)] on_step: Callback<usize>,
    #[prop(default = StepperLabels::for_moves())] labels: StepperLabels,
    /// Whether the arrow, Home and End keys control the stepper from anywhere on the page.
    #[prop(default = true)]
    global_keys: bool,
    /// Leaves out the slider, for a page that has its own.
    #[prop(optional)]
    no_slider: bool,
) -> impl IntoView {
    let jump = move |offset: isize| {
        on_step.run(steps.get().0.saturating_add_signed(offset).min(steps.get().1))
    };
    let jumps = [
        ("Home", Icon::First, isize::MIN),
        ("ArrowLeft", Icon::Previous, -1),
        ("ArrowRight", Icon::Next, 1),
        ("End", Icon::Last, isize::MAX),
    ];
    on_key(move |event| {
        if !global_keys || target_matches(event, "input[type=range], select, .column") {
            return false;
        }
        let pressed = jumps.iter().find(|(key, ..)| *key == event.key());
        pressed.map(|&(.., offset)| jump(offset)).is_some()
    });
    let button = move |((_, icon, offset), label): ((&str, Icon, isize), &'static str)| {
        // Use `aria-disabled`, because a `disabled` button loses the keyboard focus.
        let is_at_end =
            move || (steps.get().0 == if offset < 0 { 0 } else { steps.get().1 }).then_some("true");
        view! {
            <button class="button" aria-label=label title=label aria-disabled=is_at_end on:click=move |_| jump(offset)>
                {icon.view()}
            </button>
        }
    };
    // Set the maximum first, or the old maximum would clamp the value.
    let slider = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || {
        let (Some(slider), (step, last)) = (slider.get(), steps.get()) else { return };
        slider.set_max(&last.to_string());
        slider.set_value(&step.to_string());
    });
    let slider_view = move || {
        view! {
            <input
                type="range"
                aria-label=labels.slider
                min="0"
                node_ref=slider
                on:input=move |event| on_step.run(event_target_value(&event).parse().unwrap_or(0))
            />
        }
    };
    view! {
        <div class="stepper">
            {jumps.into_iter().zip(labels.buttons).map(button).collect_view()}
            {(!no_slider).then(slider_view)}
        </div>
    }
}
