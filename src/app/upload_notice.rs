//! The notice on a player's first result card that says their games are uploaded to the server.

use leptos::prelude::*;

use super::{
    components::Dialog,
    stores::{Notice, SettingsStore},
    syncing::SyncStore,
};
use crate::{app::browser::document, i18n::t, model::sync::SharingMode};

/// A one-time notice that games are copied to the server, with a button that stops syncing and
/// erases the server's copy.
#[component]
pub fn UploadNotice() -> impl IntoView {
    let (syncing, settings) = (SyncStore::from_context(), expect_context::<SettingsStore>());
    let (status, preferences) = untrack(|| (syncing.status(), settings.get()));
    // A player who has linked a device already knows about the server's copy.
    let needs_notice = status.sharing == SharingMode::On
        && !status.may_be_linked()
        && !preferences.was_told_of_copy;
    if !document::server_stores_games() || !needs_notice {
        return None;
    }
    settings.change(|preferences| preferences.was_told_of_copy = true);

    let is_confirming = RwSignal::new(false);
    let erase = move || {
        is_confirming.set(false);
        // The focused button is about to disappear.
        document::focus("main");
        syncing.spawn_action(async move {
            syncing.erase_copy().await?;
            syncing.sync_now().await;
            // If the erasure is still pending, syncing has already shown a notice.
            let report = untrack(|| syncing.erasure_status_text(true));
            if !untrack(|| syncing.status()).is_erasing && !report.is_empty() {
                syncing.notices.show(Notice::report(report));
            }
            Ok(())
        });
    };
    // Erasing also gives up the player's seats in rooms, so ask first if they have any.
    let keep_local =
        move |_| if syncing.status().has_seat { is_confirming.set(true) } else { erase() };
    let is_copying = move || syncing.status().sharing == SharingMode::On;
    Some(view! {
        <div class="upload-notice">
            <span>{move || if is_copying() { t!(games_are_copied) } else { t!(games_are_not_copied) }}</span>
            " "
            <button class="text-button" hidden=move || !is_copying() on:click=keep_local>{t!(keep_in_browser)}</button>
            <Dialog title=t!(erase_server_data) open=is_confirming>
                <p>{t!(erase_question)}</p>
                <div class="controls">
                    <button class="button danger" on:click=move |_| erase()>{t!(yes_delete_it)}</button>
                    <button class="button" on:click=move |_| is_confirming.set(false)>{t!(cancel)}</button>
                </div>
            </Dialog>
        </div>
    })
}
