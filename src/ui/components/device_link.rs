use leptos::{ev::SubmitEvent, prelude::*, task::spawn_local};

use super::{CopyButton, qr_code::QrImage};
use crate::{
    api::PlayerKey,
    browser::document,
    history::{Sharing, link_code},
    ui::{Page, archivist::Archivist, words},
};

/// Both ends of linking: this device's code, and a box for another's.
#[component]
pub fn DeviceLink() -> impl IntoView {
    let archivist = expect_context::<Archivist>();
    let (key, typed, message) =
        (RwSignal::new(None), RwSignal::new(String::new()), RwSignal::new(String::new()));
    let show_code = move |_| {
        if key.get().is_some() {
            return key.set(None);
        }
        spawn_local(async move {
            match archivist.key().await {
                Ok(found) => drop(key.try_set(Some(found))),
                Err(error) => drop(message.try_set(format!("There is no code, because {error}."))),
            }
        });
    };
    let link = move |event: SubmitEvent| {
        event.prevent_default();
        let read = link_code::read(&typed.read());
        spawn_local(async move {
            message.try_set(match read {
                Err(problem) => problem.to_owned(),
                Ok(other) => match archivist.link(other).await {
                    Ok(is_new) => words::linked(is_new).to_owned(),
                    Err(error) => format!("Nothing was changed, because {error}."),
                },
            });
            key.try_set(None);
        });
    };
    view! {
        <p class="callout" hidden=move || archivist.history.with(|summary| summary.sharing == Sharing::On)>
            "Your games are kept in this browser only, so a device that takes this code gets none of them. Entering another device’s code turns the server’s copy on."
        </p>
        <button class="button" on:click=show_code>
            {move || if key.get().is_some() { "Hide the code" } else { "Show this device’s code" }}
        </button>
        {move || key.get().map(code_card)}
        <form class="choice" on:submit=link>
            <label for="link-code">"Or enter the code from another device"</label>
            <div class="field-row">
                <input
                    id="link-code"
                    type="text"
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    on:input=move |event| typed.set(event_target_value(&event))
                />
                <button class="button">"Link"</button>
            </div>
            <p class="form-message" aria-live="polite">{move || message.get()}</p>
        </form>
    }
}

fn code_card(key: PlayerKey) -> impl IntoView {
    let link = document::address(&format!("{}{}{key}", Page::History.href(), link_code::FRAGMENT));
    view! {
        <div class="callout link-card">
            <QrImage text=link.clone() label="QR code that links another device" />
            <code>{link_code::write(key)}</code>
            <p>"Scan it with your other device, or type it in there. Keep it private: anyone who has it can see and delete your games."</p>
            <CopyButton text=link />
        </div>
    }
}
