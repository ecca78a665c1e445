use leptos::prelude::*;

use super::Icon;
use crate::{browser::document::target_is, ui::keyboard::on_key};

/// Moves between step 0 and step `last`: by buttons, a slider, and the arrow, Home and End keys.
#[component]
pub fn Stepper(step: RwSignal<usize>, last: usize) -> impl IntoView {
    let jump = move |by: isize| step.set(step.get().saturating_add_signed(by).min(last));
    let jumps = [
        ("Home", "First move", Icon::First, isize::MIN),
        ("ArrowLeft", "Previous move", Icon::Previous, -1),
        ("ArrowRight", "Next move", Icon::Next, 1),
        ("End", "Last move", Icon::Last, isize::MAX),
    ];
    on_key(move |event| {
        let pressed =
            jumps.iter().find(|(key, ..)| *key == event.key() && !target_is(event, "input"));
        pressed.map(|&(.., by)| jump(by)).is_some()
    });
    let button = move |(_, label, icon, by): (&str, &'static str, Icon, isize)| {
        // Not `disabled`, which would drop the keyboard's focus at either end.
        let at_the_end = move || (step.get() == if by < 0 { 0 } else { last }).then_some("true");
        view! {
            <button class="button" aria-label=label title=label aria-disabled=at_the_end on:click=move |_| jump(by)>
                {icon.view()}
            </button>
        }
    };
    view! {
        <div class="stepper">
            {jumps.into_iter().map(button).collect_view()}
            <input
                type="range"
                aria-label="Move"
                min="0"
                max=last.to_string()
                prop:value=move || step.get().to_string()
                on:input=move |event| step.set(event_target_value(&event).parse().unwrap_or(last))
            />
        </div>
    }
}
