use leptos::{prelude::*, task::spawn_local};

use crate::browser::{clock::sleep, navigator};

/// Copies a link. Where there is no clipboard, it shows the link to be copied by hand.
#[component]
pub fn CopyButton(link: String) -> impl IntoView {
    let link = StoredValue::new(link);
    let copied = RwSignal::new(None);
    let copy = move |_| {
        let link = link.get_value();
        spawn_local(async move {
            let worked = navigator::copy(&link).await;
            copied.try_set(Some(worked));
            if worked {
                sleep(std::time::Duration::from_secs(2)).await;
                copied.try_set(None);
            }
        });
    };
    view! {
        <button class="button" aria-live="polite" on:click=copy>
            {move || if copied.get() == Some(true) { "Copied" } else { "Copy link" }}
        </button>
        <input type="text" readonly aria-label="The link, to copy" value=link.get_value() hidden=move || copied.get() != Some(false) />
    }
}
