//! The messages that describe sync state and sync errors to the player.

use leptos::prelude::*;

use super::store::SyncStore;
use crate::{
    app::browser::document::server_stores_games,
    i18n::t,
    model::sync::{
        Erasure, Incident, LinkState, SharingMode, StorageError, SyncError, SyncState,
        link_code::LinkCodeError,
    },
};

impl SyncStore {
    /// Describes where the player's games are stored.
    pub fn state_text(self) -> String {
        match self.status().state(self.history.pending_games().len() as u32) {
            _ if !server_stores_games() => t!(kept_only_here).into(),
            SyncState::LocalOnly => t!(kept_only_here).into(),
            SyncState::LocalWithOldCopy => t!(kept_with_old_copy).into(),
            SyncState::LocalWithLostCopy => t!(kept_with_lost_copy).into(),
            SyncState::LocalButLinked => t!(kept_here_but_linked).into(),
            SyncState::KeyEnded => t!(kept_after_cut_off).into(),
            SyncState::Erasing => t!(kept_while_erasing).into(),
            SyncState::NoGamesYet => t!(kept_none_yet).into(),
            SyncState::Linking => t!(kept_while_linking).into(),
            SyncState::GamesWaiting(count) => t!(kept_with_games_waiting, count),
            SyncState::DeletionsWaiting(count) => t!(kept_with_deletions_waiting, count),
            SyncState::ProgressWaiting => t!(kept_with_progress_waiting).into(),
            SyncState::ProgressRefused => t!(kept_with_progress_refused).into(),
            SyncState::Synced => t!(kept_with_copy).into(),
        }
    }

    /// Describes the progress of linking. `is_new` is the value that [`link`](Self::link) returned.
    pub fn link_text(self, is_new: bool) -> String {
        let status = self.status();
        match (status.link, self.last_error.get()) {
            _ if !server_stores_games() => t!(site_keeps_nothing).into(),
            _ if status.code_was_rejected => t!(code_was_replaced).into(),
            (LinkState::Ended, _) => t!(cut_off_question).into(),
            _ if status.sharing != SharingMode::On => self.state_text(),
            _ if !is_new => t!(link_known).into(),
            (LinkState::Pending, None) => t!(link_under_way).into(),
            (LinkState::Pending, Some(SyncError::Server(_))) => t!(link_is_late).into(),
            (LinkState::Pending, Some(SyncError::Storage(error))) => {
                t!(link_lacks_storage, full = error == StorageError::Full)
            }
            (LinkState::Refused, _) => t!(link_refused).into(),
            (LinkState::Made | LinkState::Offered | LinkState::Alone, _) => t!(link_made).into(),
        }
    }

    /// Explains why this device's code can't be shown yet, or returns `None` if it can. Until the
    /// server knows the key, this device would not detect an erasure.
    pub fn code_unavailable_text(self) -> Option<String> {
        let status = self.status();
        let reason = match self.last_error.get() {
            None => t!(code_under_way).into(),
            Some(SyncError::Server(_)) if status.is_replacing_key => t!(code_not_replaced).into(),
            Some(SyncError::Server(_)) => t!(code_is_late).into(),
            Some(SyncError::Storage(error)) => {
                t!(code_lacks_storage, full = error == StorageError::Full)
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
            (Erasure::UnderWay, Some(SyncError::Server(_))) => t!(erasure_waits),
            (erasure @ (Erasure::UnderWay | Erasure::Refused), _) => erasure_text(erasure),
            (erasure, _) if was_requested && is_still_true => erasure_text(erasure),
            _ => "",
        }
    }
}

pub fn erasure_text(erasure: Erasure) -> &'static str {
    match erasure {
        Erasure::UnderWay => t!(erasure_under_way),
        Erasure::Refused => t!(erasure_refused),
        Erasure::Deleted => t!(erasure_done),
        Erasure::PartlyDeleted => t!(erasure_partly_done),
        Erasure::NothingInReach => t!(erasure_found_nothing),
    }
}

pub fn incident_text(incident: Incident, sharing: SharingMode) -> &'static str {
    match incident {
        Incident::Recovered if sharing == SharingMode::On => t!(history_recovered),
        Incident::Recovered => t!(key_recovered),
        Incident::Damaged => t!(account_damaged),
        Incident::Repaired => t!(account_repaired),
    }
}

/// Tells the player that an action changed nothing because storage failed.
pub fn storage_error_text(error: StorageError) -> String {
    t!(nothing_changed, full = error == StorageError::Full)
}

pub fn link_code_error_text(error: LinkCodeError) -> &'static str {
    match error {
        LinkCodeError::IncompleteLink => t!(code_link_incomplete),
        LinkCodeError::Malformed => t!(code_malformed),
        LinkCodeError::Typo => t!(code_typo),
    }
}
