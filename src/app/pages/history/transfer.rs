//! The history page's section for moving games into and out of this browser.

use futures::future::{AbortHandle, abortable};
use leptos::{html, prelude::*, task::spawn_local};

use super::import::import;
use crate::app::{
    browser::{
        document::{self, server_stores_games},
        files, navigator,
    },
    components::{CopyButton, Dialog, ProgressBar},
    settings::DeviceLinkPanel,
    stores::Notice,
    syncing::{RecordsStore, SyncStore},
};
use crate::i18n::t;
use crate::model::game_history::export;

/// A section with buttons to link a device, export games as JSON or CSV, and import them.
#[component]
pub fn TransferSection(records: RecordsStore) -> impl IntoView {
    let syncing = SyncStore::from_context();
    let (to_copy, is_copying) = (RwSignal::new(String::new()), RwSignal::new(false));
    let save = move |name, media_type, text: Option<String>| match text {
        Some(text) if navigator::is_in_app_browser() => {
            to_copy.set(text);
            is_copying.set(true);
        }
        Some(text) if files::download(name, media_type, &text).is_ok() => {}
        _ => syncing.notices.show(Notice::page_error(t!(file_not_saved))),
    };
    // This section is hidden until the games have loaded, which is too late for the browser to
    // scroll to `#transfer` by itself.
    let is_loaded = Memo::new(move |_| records.is_loaded());
    Effect::new(move || {
        if is_loaded.get() {
            request_animation_frame(document::scroll_to_fragment);
        }
    });
    let no_games = move || records.with(<[_]>::is_empty);
    let nothing_to_export = move || no_games() && syncing.progress().with(<[_]>::is_empty);
    let to_json = move |entries: &[_]| records.with(|games| export::to_json(games, entries));
    let json = move || syncing.progress().with(to_json).ok();
    let file_input = NodeRef::<html::Input>::new();
    let fraction_done = RwSignal::new(None);
    let abort_handle = StoredValue::new(None::<AbortHandle>);
    let on_file_chosen = move |_| {
        let file = file_input.get().and_then(|input| files::take_selected(&input));
        let Some(file) = file else { return };
        // The import continues if the player leaves the page, so the signal may be disposed.
        let on_progress = move |done| _ = fraction_done.try_set(Some(done));
        let (task, handle) = abortable(async move { import(syncing, &file, on_progress).await });
        abort_handle.set_value(Some(handle));
        on_progress(0.0);
        spawn_local(async move {
            syncing.notices.show(match task.await {
                Ok(outcome) => outcome.map_or_else(Notice::page_error, Notice::report),
                Err(_) => Notice::report(t!(import_cancelled)),
            });
            fraction_done.try_set(None);
        });
    };
    let cancel = move |()| abort_handle.get_value().map_or((), |handle| handle.abort());
    let storage_note = navigator::is_standalone().map(|is_app| {
        let text = if is_app { t!(app_has_own_storage) } else { t!(app_would_have_own_storage) };
        view! { <p class="small-print">{text}</p> }
    });
    let is_linking = RwSignal::new(false);
    view! {
        <section class="transfer" id="transfer">
            <h2>{t!(import_export_heading)}</h2>
            <p class="small-print">{move || syncing.state_text()}</p>
            {storage_note}
            <div class="controls">
                <button class="button" hidden=!server_stores_games() on:click=move |_| is_linking.set(true)>{t!(link_a_device)}</button>
                <button
                    class="button"
                    disabled=nothing_to_export
                    on:click=move |_| save("fourfall-history.json", "application/json", json())
                >
                    {t!(export_json)}
                </button>
                <button
                    class="button"
                    disabled=no_games
                    on:click=move |_| save("fourfall-history.csv", "text/csv", records.with(export::to_csv))
                >
                    {t!(export_csv)}
                </button>
                <button class="button" disabled=move || fraction_done.get().is_some() on:click=move |_| { if let Some(input) = file_input.get() { input.click() } }>{t!(import)}</button>
                <input type="file" accept=".json,application/json" hidden node_ref=file_input on:change=on_file_chosen />
            </div>
            <ProgressBar label=t!(importing) fraction=fraction_done on_cancel=cancel />
        </section>
        <Dialog title=t!(link_a_device) open=is_linking>
            <DeviceLinkPanel />
        </Dialog>
        <Dialog title=t!(import_export_heading) open=is_copying>
            <p>{t!(app_cannot_save_files)}</p>
            <p hidden=!server_stores_games()>{t!(link_instead_of_export)}</p>
            <CopyButton text=to_copy label=t!(copy_export) />
        </Dialog>
    }
}
