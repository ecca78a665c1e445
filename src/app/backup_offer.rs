//! A one-time notice for a player whose games exist only in storage that the browser may clear.

use leptos::{prelude::*, task::spawn_local};

use super::{
    page::{Page, navigate_fn},
    stores::{Notice, SettingsStore},
    syncing::SyncStore,
};
use crate::app::browser::{document, navigator};
use crate::i18n::t;
use crate::model::sync::SharingMode;

/// With fewer games there is little to lose.
const GAMES_WORTH_A_BACKUP: usize = 3;

/// Suggests installing the app or exporting the games, if they are at risk. Called when a game
/// ends.
pub fn offer_backup(game_count: usize) {
    let (syncing, settings) = (SyncStore::from_context(), expect_context::<SettingsStore>());
    let (status, preferences) = untrack(|| (syncing.status(), settings.get()));
    let is_copied = document::server_stores_games() && status.sharing == SharingMode::On;
    if is_copied || preferences.was_offered_backup || game_count < GAMES_WORTH_A_BACKUP {
        return;
    }
    let navigate = navigate_fn(false);
    let navigate = syncing.with_app_owner(|| StoredValue::new_local(navigate));
    spawn_local(async move {
        if !navigator::is_storage_persistent().await {
            settings.change(|preferences| preferences.was_offered_backup = true);
            let export = move || navigate.read_value()(&(Page::History.href() + "#transfer"));
            let notice = Notice::sticky(t!(backup_offer)).with_action(t!(go_to_export), export);
            syncing.notices.show(notice);
        }
    });
}
