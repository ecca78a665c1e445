use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::{
    history::link_code,
    ui::{Page, archivist::Archivist, components::Dialog, stores::Notice, words},
};

/// Meets a player who has come by another device's link. Anyone can send a link, so it asks first.
#[component]
pub fn Invitation() -> impl IntoView {
    let archivist = expect_context::<Archivist>();
    let (fragment, drop_fragment) = (use_location().hash, Page::History.opener(true));
    let (key, open) = (StoredValue::new(None), RwSignal::new(false));
    Effect::new(move || {
        let fragment = fragment.get();
        if !fragment.starts_with(link_code::FRAGMENT) {
            return;
        }
        // The key should not stay in the address bar.
        drop_fragment();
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
                    .map(|is_new| archivist.notices.show(Notice::report(words::linked(is_new))))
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
