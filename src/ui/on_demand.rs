//! The parts of the page that are downloaded only when they are opened.
//!
//! The build cuts each `#[wasm_split]` function, with all that only it uses, into a wasm file of its own.
//! What several parts share goes into a file for each set of them, and each file costs a fetch, so the
//! small parts go under the name of the history, whose code they mostly use.
//!
//! These parts show only what the browser holds, so the server renders a placeholder for them, and they
//! are mounted rather than hydrated. Leptos's lazy routes would need asynchronous hydration, which makes
//! the first download a fifth larger.

use leptos::{
    html,
    prelude::*,
    reactive::owner::WeakOwner,
    task::spawn_local,
    wasm_split::{SplitLoaderError, wasm_split},
};
use web_sys::HtmlElement;

use super::{
    Page,
    archivist::Archivist,
    components::{SettingsPanel, ShortcutList},
    pages::{AnalysisBody, HistoryBody, LabBody, PuzzlesBody},
    stores::Ready,
};

#[derive(Clone, Copy)]
pub enum Part {
    Analysis,
    History,
    Lab,
    Puzzles,
    Settings,
    Shortcuts,
}

#[component]
pub fn OnDemand(
    part: Part,
    /// The page that it fills, whose description is shown while a first visit loads.
    #[prop(optional)]
    page: Option<Page>,
) -> impl IntoView {
    let holder = NodeRef::<html::Div>::new();
    // Weak, because the owner holds this effect: a cycle would keep the part alive after its page.
    let owner = Owner::current().unwrap_or_default().downgrade();
    let ready = expect_context::<Ready>();
    Effect::new(move || {
        // The server never runs an effect. Saying so spares its build the parts' code, which takes minutes to compile.
        if cfg!(feature = "ssr") {
            return;
        }
        let Some(element) = holder.get() else { return };
        let owner = owner.clone();
        ready.hold();
        spawn_local(async move {
            let place = Place { element: element.clone().into(), owner };
            let loaded = match part {
                Part::Analysis => mount_analysis(place).await,
                Part::Lab => mount_lab(place).await,
                Part::Puzzles => mount_puzzles(place).await,
                Part::History => mount_history(place).await,
                Part::Settings => mount_settings(place).await,
                Part::Shortcuts => mount_shortcuts(place).await,
            };
            if loaded.is_err() {
                element.set_text_content(Some(
                    "This could not be loaded. Check your connection and reload.",
                ));
            }
            ready.release();
        });
    });
    let splash = page
        .filter(|_| !untrack(|| ready.get()))
        .map(|page| view! { <p class="splash">{page.description()}</p> });
    view! { <div class="on-demand" node_ref=holder>{splash}</div> }
}

struct Place {
    element: HtmlElement,
    owner: WeakOwner,
}

impl Place {
    fn mount<V: IntoView + 'static>(self, view: fn() -> V) {
        // The player may have gone elsewhere during the download.
        if let Some(owner) = self.owner.upgrade().filter(|_| self.element.is_connected()) {
            self.element.set_text_content(None);
            owner.with(|| StoredValue::new_local(leptos::mount::mount_to(self.element, view)));
        }
    }
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn mount_history(place: Place) -> Result<(), SplitLoaderError> {
    place.mount(HistoryBody);
    Ok(())
}

#[wasm_split(analysis, wasm_split_path = ::leptos::wasm_split, fallible)]
fn mount_analysis(place: Place) -> Result<(), SplitLoaderError> {
    place.mount(AnalysisBody);
    Ok(())
}

#[wasm_split(puzzles, wasm_split_path = ::leptos::wasm_split, fallible)]
fn mount_puzzles(place: Place) -> Result<(), SplitLoaderError> {
    place.mount(PuzzlesBody);
    Ok(())
}

#[wasm_split(lab, wasm_split_path = ::leptos::wasm_split, fallible)]
fn mount_lab(place: Place) -> Result<(), SplitLoaderError> {
    place.mount(LabBody);
    Ok(())
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn mount_settings(place: Place) -> Result<(), SplitLoaderError> {
    place.mount(SettingsPanel);
    Ok(())
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn mount_shortcuts(place: Place) -> Result<(), SplitLoaderError> {
    place.mount(ShortcutList);
    Ok(())
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
pub fn rouse(archivist: Archivist) -> Result<(), SplitLoaderError> {
    archivist.work();
    Ok(())
}
