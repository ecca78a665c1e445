//! The parts of the page that are downloaded only when they are opened.
//!
//! The build cuts each `#[wasm_split]` function, with all that only it uses, into a wasm file of its own.
//! These parts show only what the browser holds, so the server renders a placeholder for them, and they
//! are mounted rather than hydrated. Leptos's lazy routes would need asynchronous hydration, which makes
//! the first download a fifth larger.

use leptos::{
    html,
    prelude::*,
    task::spawn_local,
    wasm_split::{SplitLoaderError, wasm_split},
};
use web_sys::HtmlElement;

use super::components::{SettingsPanel, ShortcutList};

#[derive(Clone, Copy)]
pub enum Part {
    Settings,
    Shortcuts,
}

#[component]
pub fn OnDemand(part: Part) -> impl IntoView {
    let holder = NodeRef::<html::Div>::new();
    let owner = Owner::current().unwrap_or_default();
    Effect::new(move || {
        let Some(element) = holder.get() else { return };
        let owner = owner.clone();
        spawn_local(async move {
            let place = Place { element: element.clone().into(), owner };
            let loaded = match part {
                Part::Settings | Part::Shortcuts => mount_dialog(part, place).await,
            };
            if loaded.is_err() {
                element.set_text_content(Some(
                    "This could not be loaded. Check your connection and reload.",
                ));
            }
        });
    });
    view! { <div class="on-demand" node_ref=holder></div> }
}

struct Place {
    element: HtmlElement,
    owner: Owner,
}

impl Place {
    fn mount<V: IntoView + 'static>(self, view: fn() -> V) {
        // The player may have gone elsewhere during the download.
        if self.element.is_connected() {
            self.owner.with(|| StoredValue::new_local(leptos::mount::mount_to(self.element, view)));
        }
    }
}

#[wasm_split(dialogs, wasm_split_path = ::leptos::wasm_split, fallible)]
fn mount_dialog(part: Part, place: Place) -> Result<(), SplitLoaderError> {
    match part {
        Part::Settings => place.mount(SettingsPanel),
        Part::Shortcuts => place.mount(ShortcutList),
    }
    Ok(())
}
