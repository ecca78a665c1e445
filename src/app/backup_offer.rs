//! A one-time notice for a player whose games exist only in storage that the browser may clear.

use leptos::{prelude::*, task::spawn_local};

use super::{
    page::{Page, opener},
    stores::{Notice, Settings},
    syncing::Syncing,
};
use crate::{
    app::browser::{document, navigator},
    i18n::t,
    model::sync::Sharing,
};

/// With fewer games there is little to lose.
const GAMES_WORTH_A_BACKUP: usize = 3;

/// Suggests installing the app or exporting the games, if they are at risk. Called when a game
/// ends.
pub fn offer_backup(game_count: usize) {
    let (syncing, settings) = (Syncing::from_context(), expect_context::<Settings>());
    let (status, preferences) = untrack(|| (syncing.status(), settings.get()));
    let is_copied = document::server_keeps_games() && status.sharing == Sharing::On;
    if is_copied || preferences.was_offered_backup || game_count < GAMES_WORTH_A_BACKUP {
        return;
    }
    let navigate = opener(false);
    let navigate = syncing.for_the_visit(|| StoredValue::new_local(navigate));
    spawn_local(async move {
        if !navigator::keeps_storage().await {
            settings.change(|preferences| preferences.was_offered_backup = true);
            let export = move || navigate.read_value()(&(Page::History.href() + "#transfer"));
            syncing
                .notices
                .show(Notice::lasting(t!(backup_offer)).with_action(t!(go_to_export), export));
        }
    });
}
