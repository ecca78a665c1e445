//! The messages that describe sync state and sync errors to the player.

use leptos::prelude::*;

use super::store::SyncStore;
use crate::app::browser::document::server_stores_games;
use crate::i18n::t;
use crate::model::sync::{
    Erasure, Incident, LinkState, SharingMode, StorageError, SyncError, SyncState,
    link_code::LinkCodeError,
};

impl SyncStore {
    /// Describes where the player's games are stored.
    pub fn state_text(self) -> String {
        match self.status().state(self.history.pending_games().len() as u32) {
            _ if !server_stores_games() => t!(sync_local_only).into(),
            SyncState::LocalOnly => t!(sync_local_only).into(),
            SyncState::LocalWithOldCopy => t!(sync_local_with_old_copy).into(),
            SyncState::LocalWithLostCopy => t!(sync_local_with_lost_copy).into(),
            SyncState::LocalButLinked => t!(sync_local_but_linked).into(),
            SyncState::KeyEnded => t!(sync_code_revoked).into(),
            SyncState::Erasing => t!(sync_erasing).into(),
            SyncState::NoGamesYet => t!(sync_no_games_yet).into(),
            SyncState::Linking => t!(sync_linking).into(),
            SyncState::GamesWaiting(count) => t!(sync_games_pending, count),
            SyncState::DeletionsWaiting(count) => t!(sync_deletions_pending, count),
            SyncState::ProgressWaiting => t!(sync_progress_pending).into(),
            SyncState::ProgressRefused => t!(sync_progress_rejected).into(),
            SyncState::Synced => t!(sync_up_to_date).into(),
        }
    }

    /// Describes the progress of linking. `is_new` is the value that [`link`](Self::link) returned.
    pub fn link_text(self, is_new: bool) -> String {
        let status = self.status();
        match (status.link, self.last_error.get()) {
            _ if !server_stores_games() => t!(server_stores_nothing).into(),
            _ if status.code_was_rejected => t!(link_code_revoked).into(),
            (LinkState::Ended, _) => t!(code_revoked_question).into(),
            _ if status.sharing != SharingMode::On => self.state_text(),
            _ if !is_new => t!(link_already_linked).into(),
            (LinkState::Pending, None) => t!(link_in_progress).into(),
            (LinkState::Pending, Some(SyncError::Server(_))) => t!(link_server_unreachable).into(),
            (LinkState::Pending, Some(SyncError::Storage(error))) => {
                t!(link_storage_error, full = error == StorageError::Full)
            }
            (LinkState::Refused, _) => t!(link_over_limit).into(),
            (LinkState::Made | LinkState::Offered | LinkState::Alone, _) => t!(link_done).into(),
        }
    }

    /// Explains why this device's code can't be shown yet, or returns `None` if it can. Until the
    /// server knows the key, this device would not detect an erasure.
    pub fn code_unavailable_text(self) -> Option<String> {
        let status = self.status();
        let reason = match self.last_error.get() {
            None => t!(code_loading).into(),
            Some(SyncError::Server(_)) if status.is_replacing_key => {
                t!(code_replacement_pending).into()
            }
            Some(SyncError::Server(_)) => t!(code_server_unreachable).into(),
            Some(SyncError::Storage(error)) => {
                t!(code_storage_error, full = error == StorageError::Full)
            }
        };
        let is_unregistered = status.sharing == SharingMode::On && !status.is_registered;
        (is_unregistered || status.is_replacing_key).then_some(reason)
    }

    /// Confirms that the code was replaced. The server records an ended key with the player's data,
    /// so without a copy on the server the old code isn't blocked.
    pub fn new_code_text(self) -> &'static str {
        if self.status().has_copy { t!(code_replaced) } else { t!(code_replaced_without_copy) }
    }

    /// Describes the progress of an erasure. A finished erasure is reported only if
    /// `was_requested`, meaning that the player is waiting for the outcome.
    pub fn erasure_status_text(self, was_requested: bool) -> &'static str {
        let status = self.status();
        let is_still_true = status.sharing != SharingMode::On && !status.has_copy;
        match (status.erasure, self.last_error.get()) {
            (Erasure::UnderWay, Some(SyncError::Server(_))) => t!(erasure_server_unreachable),
            (erasure @ (Erasure::UnderWay | Erasure::Refused), _) => erasure_text(erasure),
            (erasure, _) if was_requested && is_still_true => erasure_text(erasure),
            _ => "",
        }
    }
}

pub fn erasure_text(erasure: Erasure) -> &'static str {
    match erasure {
        Erasure::UnderWay => t!(erasure_in_progress),
        Erasure::Refused => t!(erasure_rejected),
        Erasure::Deleted => t!(erasure_done),
        Erasure::PartlyDeleted => t!(erasure_partly_done),
        Erasure::NothingInReach => t!(erasure_found_nothing),
    }
}

pub fn incident_text(incident: Incident, sharing: SharingMode) -> &'static str {
    match incident {
        Incident::Recovered if sharing == SharingMode::On => t!(history_recovered),
        Incident::Recovered => t!(account_recovered_local_only),
        Incident::Damaged => t!(account_damaged),
        Incident::Repaired => t!(account_repaired),
    }
}

/// Tells the player that an action changed nothing because storage failed.
pub fn storage_error_text(error: StorageError) -> String {
    t!(change_storage_error, full = error == StorageError::Full)
}

pub fn link_code_error_text(error: LinkCodeError) -> &'static str {
    match error {
        LinkCodeError::IncompleteLink => t!(code_link_incomplete),
        LinkCodeError::Malformed => t!(code_malformed),
        LinkCodeError::Typo => t!(code_typo),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{
        browser::{document, storage},
        testing::Browser,
    };
    use crate::model::{protocol::ErrorCode, sync::SyncStatus};

    /// Opens a tab that finds `status` saved, on a site whose server stores games.
    fn open(browser: &Browser, status: SyncStatus) -> SyncStore {
        document::set_root_attribute("data-server", "");
        assert!(storage::write("fourfall.history.status", &status).is_ok());
        browser.open_tab();
        SyncStore::from_context()
    }

    fn synced() -> SyncStatus {
        SyncStatus {
            is_registered: true,
            has_copy: true,
            has_played: true,
            ..SyncStatus::default()
        }
    }

    #[test]
    fn a_site_without_a_server_never_promises_a_copy() {
        let _browser = Browser::with_tab();
        let syncing = SyncStore::from_context();
        assert_eq!(syncing.state_text(), "Your games are kept in this browser only.");
        assert!(syncing.link_text(true).starts_with("This site keeps nothing on its server."));
    }

    #[test]
    fn the_state_says_what_is_and_is_not_on_the_server() {
        let browser = Browser::new();
        for (status, end) in [
            (synced(), "with a copy on the server."),
            (SyncStatus { waiting_games: 2, refused: 1, ..synced() }, "Not yet on the server: 3."),
            (
                SyncStatus { sharing: SharingMode::BrowserOnly, ..synced() },
                "stays on the server until you delete it in Settings.",
            ),
        ] {
            let text = open(&browser, status).state_text();
            assert!(text.ends_with(end), "{text}");
        }
    }

    #[test]
    fn a_pending_link_says_what_is_holding_it_up() {
        let browser = Browser::new();
        let syncing = open(&browser, SyncStatus { link: LinkState::Pending, ..synced() });
        assert_eq!(syncing.link_text(true), "Linking…");
        syncing.last_error.set(Some(SyncError::Server(ErrorCode::Conflict)));
        assert!(syncing.link_text(true).contains("we can’t reach the server"));
        syncing.last_error.set(Some(SyncError::Storage(StorageError::Full)));
        assert!(syncing.link_text(true).ends_with("this browser’s storage is full."));
    }

    #[test]
    fn the_code_is_withheld_until_the_server_knows_it() {
        let browser = Browser::new();
        let reason = |status| open(&browser, status).code_unavailable_text();
        assert_eq!(reason(SyncStatus::default()).unwrap(), "Getting the code…");
        assert!(reason(SyncStatus { is_replacing_key: true, ..synced() }).is_some());
        assert_eq!(reason(synced()), None);
    }

    #[test]
    fn a_finished_erasure_is_reported_only_if_requested_and_still_true() {
        let browser = Browser::new();
        let erased = SyncStatus {
            erasure: Erasure::Deleted,
            sharing: SharingMode::BrowserOnly,
            ..SyncStatus::default()
        };
        let syncing = open(&browser, erased);
        assert!(syncing.erasure_status_text(true).starts_with("Your data has been deleted"));
        assert_eq!(syncing.erasure_status_text(false), "");
        let uploading_again = SyncStatus { sharing: SharingMode::On, ..erased };
        assert_eq!(open(&browser, uploading_again).erasure_status_text(true), "");
    }
}
