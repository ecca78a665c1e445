use leptos::prelude::*;

use super::Icon;
use crate::{browser::document::target_is, ui::keyboard::on_key};

/// Moves between step 0 and a last one, by buttons and a slider.
#[component]
pub fn Stepper(
    /// The step that is shown, and the last.
    #[prop(into)]
    steps: Signal<(usize, usize)>,
    #[prop(into)] on_step: Callback<usize>,
    /// What a step is called.
    #[prop(default = "move")]
    noun: &'static str,
    /// Whether the arrow, Home and End keys work it from anywhere on the page.
    #[prop(default = true)]
    keys: bool,
) -> impl IntoView {
    let jump =
        move |by: isize| on_step.run(steps.get().0.saturating_add_signed(by).min(steps.get().1));
    let jumps = [
        ("Home", "First", Icon::First, isize::MIN),
        ("ArrowLeft", "Previous", Icon::Previous, -1),
        ("ArrowRight", "Next", Icon::Next, 1),
        ("End", "Last", Icon::Last, isize::MAX),
    ];
    on_key(move |event| {
        let is_ours = keys && !target_is(event, "input[type=range], select, .column");
        jumps
            .iter()
            .find(|(key, ..)| is_ours && *key == event.key())
            .map(|&(.., by)| jump(by))
            .is_some()
    });
    let button = move |(_, which, icon, by): (&str, &str, Icon, isize)| {
        let label = format!("{which} {noun}");
        // Not `disabled`, which would drop the keyboard's focus at either end.
        let at_the_end =
            move || (steps.get().0 == if by < 0 { 0 } else { steps.get().1 }).then_some("true");
        view! {
            <button class="button" aria-label=label.clone() title=label aria-disabled=at_the_end on:click=move |_| jump(by)>
                {icon.view()}
            </button>
        }
    };
    // The value is set after the maximum, which would otherwise clamp it.
    let slider = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || {
        let (Some(slider), (step, last)) = (slider.get(), steps.get()) else { return };
        slider.set_max(&last.to_string());
        slider.set_value(&step.to_string());
    });
    view! {
        <div class="stepper">
            {jumps.into_iter().map(button).collect_view()}
            <input
                type="range"
                aria-label=noun[..1].to_ascii_uppercase() + &noun[1..]
                min="0"
                node_ref=slider
                on:input=move |event| on_step.run(event_target_value(&event).parse().unwrap_or(0))
            />
        </div>
    }
}
