//! A progress bar with a cancel button.

use leptos::prelude::*;

use crate::i18n::t;

/// A progress bar for a long task. `fraction` runs from 0 to 1, and `None` hides the bar. Cancel is
/// disabled at 1.
#[component]
pub fn ProgressBar(
    label: &'static str,
    #[prop(into)] fraction: Signal<Option<f64>>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="progress-bar" hidden=move || fraction.get().is_none()>
            <label>{label} <progress value=move || fraction.get().unwrap_or_default().to_string()></progress></label>
            <button class="button" disabled=move || { fraction.get() >= Some(1.0) } on:click=move |_| on_cancel.run(())>{t!(cancel)}</button>
        </div>
    }
}
