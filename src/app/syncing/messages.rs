//! The messages that describe sync state and sync errors to the player.

use leptos::prelude::*;

use super::store::Syncing;
use crate::{
    app::browser::document::server_keeps_games,
    i18n::t,
    model::sync::{
        Erasure, Incident, Interrupted, Link, Sharing, StorageError, Whereabouts,
        link_code::BadCode,
    },
};

impl Syncing {
    /// Describes where the player's games are stored.
    pub fn whereabouts(self) -> String {
        match self.status().whereabouts(self.history.unfiled().len() as u32) {
            _ if !server_keeps_games() => t!(kept_only_here).into(),
            Whereabouts::OnlyHere => t!(kept_only_here).into(),
            Whereabouts::HereWithOldCopy => t!(kept_with_old_copy).into(),
            Whereabouts::HereWithLostCopy => t!(kept_with_lost_copy).into(),
            Whereabouts::HereButLinked => t!(kept_here_but_linked).into(),
            Whereabouts::CutOff => t!(kept_after_cut_off).into(),
            Whereabouts::BeingErased => t!(kept_while_erasing).into(),
            Whereabouts::NoGamesYet => t!(kept_none_yet).into(),
            Whereabouts::Linking => t!(kept_while_linking).into(),
            Whereabouts::GamesWaiting(count) => t!(kept_with_games_waiting, count),
            Whereabouts::DeletionsWaiting(count) => t!(kept_with_deletions_waiting, count),
            Whereabouts::ProgressWaiting => t!(kept_with_progress_waiting).into(),
            Whereabouts::ProgressRefused => t!(kept_with_progress_refused).into(),
            Whereabouts::Copied => t!(kept_with_copy).into(),
        }
    }

    /// Describes the progress of linking. `is_new` is the value that [`link`](Self::link) returned.
    pub fn link_report(self, is_new: bool) -> String {
        let status = self.status();
        match (status.link, self.failure.get()) {
            _ if !server_keeps_games() => t!(site_keeps_nothing).into(),
            _ if status.code_was_rejected => t!(code_was_replaced).into(),
            (Link::Ended, _) => t!(cut_off_question).into(),
            _ if status.sharing != Sharing::On => self.whereabouts(),
            _ if !is_new => t!(link_known).into(),
            (Link::Pending, None) => t!(link_under_way).into(),
            (Link::Pending, Some(Interrupted::Server(_))) => t!(link_is_late).into(),
            (Link::Pending, Some(Interrupted::Storage(error))) => {
                t!(link_lacks_storage, full = error == StorageError::Full)
            }
            (Link::Refused, _) => t!(link_refused).into(),
            (Link::Made | Link::Offered | Link::Alone, _) => t!(link_made).into(),
        }
    }

    /// Explains why this device's code can't be shown yet, or returns `None` if it can. Until the
    /// server knows the key, this device would not detect an erasure.
    pub fn code_obstacle(self) -> Option<String> {
        let status = self.status();
        let reason = match self.failure.get() {
            None => t!(code_under_way).into(),
            Some(Interrupted::Server(_)) if status.is_replacing_key => t!(code_not_replaced).into(),
            Some(Interrupted::Server(_)) => t!(code_is_late).into(),
            Some(Interrupted::Storage(error)) => {
                t!(code_lacks_storage, full = error == StorageError::Full)
            }
        };
        let is_unregistered = status.sharing == Sharing::On && !status.is_registered;
        (is_unregistered || status.is_replacing_key).then_some(reason)
    }

    /// Confirms that the code was replaced. The server records an ended key with the player's data,
    /// so without a copy on the server the old code isn't blocked.
    pub fn new_code_report(self) -> &'static str {
        if self.status().has_copy { t!(code_replaced) } else { t!(code_replaced_without_copy) }
    }

    /// Describes the progress of an erasure. A finished erasure is reported only if
    /// `was_requested`, meaning that the player is waiting for the outcome.
    pub fn erasure_report(self, was_requested: bool) -> &'static str {
        let status = self.status();
        let is_still_true = status.sharing != Sharing::On && !status.has_copy;
        match (status.erasure, self.failure.get()) {
            (Erasure::UnderWay, Some(Interrupted::Server(_))) => t!(erasure_waits),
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

pub fn incident_text(incident: Incident, sharing: Sharing) -> &'static str {
    match incident {
        Incident::Recovered if sharing == Sharing::On => t!(history_recovered),
        Incident::Recovered => t!(key_recovered),
        Incident::Damaged => t!(account_damaged),
        Incident::Repaired => t!(account_repaired),
    }
}

/// Tells the player that an action changed nothing because storage failed.
pub fn nothing_changed(error: StorageError) -> String {
    t!(nothing_changed, full = error == StorageError::Full)
}

pub fn bad_code(error: BadCode) -> &'static str {
    match error {
        BadCode::IncompleteLink => t!(code_link_incomplete),
        BadCode::Malformed => t!(code_malformed),
        BadCode::Typo => t!(code_typo),
    }
}
