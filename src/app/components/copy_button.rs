//! A copy-to-clipboard button.

use leptos::{prelude::*, task::spawn_local};

use crate::app::browser::{clock::sleep, navigator};
use crate::i18n::t;

/// A button that copies `text`. If the clipboard is unavailable, it shows the text for manual
/// copying.
#[component]
pub fn CopyButton(
    #[prop(into)] text: Signal<String>,
    #[prop(default = t!(copy_link))] label: &'static str,
    #[prop(optional)] on_copy: Option<Callback<()>>,
) -> impl IntoView {
    let copied = RwSignal::new(None);
    let copy = move |_| {
        let text = text.get();
        if let Some(on_copy) = on_copy {
            on_copy.run(());
        }
        spawn_local(async move {
            let succeeded = navigator::copy(&text).await;
            copied.try_set(Some(succeeded));
            if succeeded {
                sleep(std::time::Duration::from_secs(2)).await;
                copied.try_set(None);
            }
        });
    };
    let fallback = move || {
        let rows = move || text.read().lines().count().max(2).to_string();
        (copied.get() == Some(false)).then(|| view! { <textarea readonly aria-label=t!(copy_manually) rows=rows prop:value=move || text.get()></textarea> })
    };
    view! {
        <button class="button" aria-live="polite" on:click=copy>
            {move || if copied.get() == Some(true) { t!(copied) } else { label }}
        </button>
        {fallback}
    }
}
