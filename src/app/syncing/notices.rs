//! The notices that are shown after a sync pass. They appear on every page, because the player may
//! have closed the settings dialog that shows an operation's progress.

use std::mem;

use leptos::prelude::*;

use super::{
    messages::{erasure_text, incident_text},
    store::SyncStore,
};
use crate::app::stores::Notice;
use crate::i18n::t;
use crate::model::sync::{Erasure, Incident, LinkState, SharingMode, StorageError, SyncError};

impl SyncStore {
    /// Shows or withdraws the notices about erasure, key replacement and linking.
    pub(super) fn update_notices(self) {
        self.update_upload_prompt();
        let status = self.status();
        let server_failed = matches!(self.last_error.get(), Some(SyncError::Server(_)));
        let was_refused = status.erasure == Erasure::Refused;
        let erased = (!was_refused).then(|| erasure_text(status.erasure));
        let warning = Notice::sticky(t!(erasure_pending));
        self.track_operation(status.is_erasing, server_failed, warning, erased);
        let refusal = Notice::sticky(t!(erasure_rejected))
            .with_action(t!(understood), move || self.dismiss_refused_erasure());
        self.track_operation(was_refused, true, refusal, None);

        let warning = Notice::sticky(t!(code_replacement_pending));
        // If another device has replaced the key, this device's own replacement failed. The upload
        // prompt explains that.
        let replaced = Some(self.new_code_text()).filter(|_| status.link != LinkState::Ended);
        self.track_operation(status.is_replacing_key, server_failed, warning, replaced);

        let awaits_link = self.visit.read_value().awaits_link;
        if awaits_link && status.code_was_rejected {
            self.notices.show(Notice::sticky(t!(link_code_revoked)));
        }
        let is_awaited =
            awaits_link && status.sharing == SharingMode::On && !status.code_was_rejected;
        let link_is = |link| is_awaited && status.link == link;
        let linked = link_is(LinkState::Made).then(|| t!(link_done));
        let warning = Notice::sticky(t!(link_server_unreachable));
        self.track_operation(link_is(LinkState::Pending), server_failed, warning, linked);
        let refusal = Notice::sticky(t!(link_over_limit));
        self.track_operation(link_is(LinkState::Refused), true, refusal, None);
        self.visit.write_value().awaits_link = is_awaited && status.link.is_incomplete();
    }

    pub(super) fn warn_game_not_saved(self, error: StorageError) {
        let full = error == StorageError::Full;
        self.persistence.warn_once(t!(save_game_storage_error, full));
    }

    /// Reports a damaged or recovered account to the player, once.
    pub(super) async fn report_incident(self) {
        let status = untrack(|| self.status());
        let Some(incident) = status.incident else { return };
        let text = incident_text(incident, status.sharing);
        if incident == Incident::Damaged {
            self.notices.show(Notice::sticky(text));
        } else {
            self.notices.dismiss_by_text(t!(account_damaged));
            self.notices.show(Notice::report(text));
            self.fetch_rooms().await;
        }
        let _ = self.device().clear_incident().await;
    }

    /// Shows `warning` once if a pending operation has failed. When that operation ends, replaces
    /// the warning with `done_text`.
    fn track_operation(
        self,
        is_pending: bool,
        has_failed: bool,
        warning: Notice,
        done_text: Option<&str>,
    ) {
        let was_shown = self.visit.read_value().shown_warnings.contains(&warning.text);
        if is_pending && has_failed && !was_shown {
            self.visit.write_value().shown_warnings.push(warning.text.clone());
            self.notices.show(warning);
        } else if was_shown && !is_pending {
            self.visit.write_value().shown_warnings.retain(|text| *text != warning.text);
            self.notices.dismiss_by_text(&warning.text);
            done_text.into_iter().for_each(|text| self.notices.show(Notice::report(text)));
        }
    }

    /// Shows the "upload again?" prompt while sharing is undecided, and withdraws it afterwards.
    fn update_upload_prompt(self) {
        let prompt = match self.status().link {
            _ if self.status().sharing != SharingMode::Undecided => None,
            LinkState::Ended => Some(t!(code_revoked_question)),
            LinkState::Alone => Some(t!(upload_again_question)),
            _ => Some(t!(upload_again_question_linked)),
        };
        let previous = mem::replace(&mut self.visit.write_value().upload_prompt, prompt);
        if previous == prompt {
            return;
        }
        if let Some(previous) = previous {
            self.notices.dismiss_by_text(previous);
        }
        if let Some(prompt) = prompt {
            let choose = |sharing| move || self.set_sharing(sharing);
            let notice = Notice::sticky(prompt)
                .with_action(t!(keep_local_only), choose(SharingMode::BrowserOnly))
                .with_action(t!(upload_again), choose(SharingMode::On));
            self.notices.show(notice);
        }
    }
}
