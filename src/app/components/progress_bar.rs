use leptos::prelude::*;

use crate::i18n::t;

/// Shows long work going on, while `share` says how much of it is done. It can be cancelled until that is all of it.
#[component]
pub fn ProgressBar(
    label: &'static str,
    #[prop(into)] share: Signal<Option<f64>>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="working" hidden=move || share.get().is_none()>
            <label>{label} <progress value=move || share.get().unwrap_or_default().to_string()></progress></label>
            <button class="button" disabled=move || { share.get() >= Some(1.0) } on:click=move |_| on_cancel.run(())>{t!(cancel)}</button>
        </div>
    }
}
