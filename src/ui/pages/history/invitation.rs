use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};

use crate::{
    history::link_code,
    ui::{Page, archivist::Archivist, components::Dialog, stores::Notice, words},
};

/// Meets a player who has come by another device's link. Anyone can send a link, so it asks first.
#[component]
pub fn Invitation() -> impl IntoView {
    let archivist = expect_context::<Archivist>();
    let (fragment, navigate) = (use_location().hash, use_navigate());
    let (key, open) = (StoredValue::new(None), RwSignal::new(false));
    Effect::new(move || {
        let fragment = fragment.get();
        if !fragment.starts_with(link_code::FRAGMENT) {
            return;
        }
        // The key should not stay in the address bar.
        navigate(
            Page::History.path(),
            NavigateOptions { replace: true, ..NavigateOptions::default() },
        );
        match link_code::read(&fragment) {
            Ok(read) => {
                key.set_value(Some(read));
                open.set(true);
            }
            Err(problem) => archivist.notices.show(Notice::lasting(problem)),
        }
    });
    let accept = move |_| {
        open.set(false);
        if let Some(key) = key.get_value() {
            archivist.attempt(async move {
                archivist
                    .link(key)
                    .await
                    .map(|is_new| archivist.notices.show(Notice::brief(words::linked(is_new))))
            });
        }
    };
    view! {
        <Dialog title="Link this device?" open>
            <p>"The games here and those on the other device become one history, and stay in step through a copy on the server. Go ahead only if the link is your own."</p>
            <div class="controls">
                <button class="button primary" on:click=accept>"Link this device"</button>
                <button class="button" on:click=move |_| open.set(false)>"Cancel"</button>
            </div>
        </Dialog>
    }
}
