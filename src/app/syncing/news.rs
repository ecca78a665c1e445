//! The notices that are shown after a sync pass. They appear on every page, because the player may
//! have closed the settings dialog that shows an operation's progress.

use std::mem;

use leptos::prelude::*;

use super::{
    messages::{erasure_text, incident_text},
    store::Syncing,
};
use crate::{
    app::stores::Notice,
    i18n::t,
    model::sync::{Erasure, Incident, Interrupted, Link, Sharing},
};

impl Syncing {
    /// Shows or withdraws the notices about erasure, key replacement and linking.
    pub(super) fn tell_the_news(self) {
        self.ask_if_undecided();
        let status = self.status();
        let server_failed = matches!(self.failure.get(), Some(Interrupted::Server(_)));
        // If another device has replaced the key, this device's own replacement failed. The upload
        // prompt explains that.
        let unless_key_ended = |message| Some(message).filter(|_| status.link != Link::Ended);
        let was_refused = status.erasure == Erasure::Refused;
        let erased = (!was_refused).then(|| erasure_text(status.erasure));
        self.follow(status.is_erasing, server_failed, Notice::lasting(t!(erasure_is_late)), erased);
        let refusal = Notice::lasting(t!(erasure_refused))
            .with_action(t!(understood), move || self.accept_refused_erasure());
        self.follow(was_refused, true, refusal, None);
        self.follow(
            status.is_replacing_key,
            server_failed,
            Notice::lasting(t!(code_not_replaced)),
            unless_key_ended(self.new_code_report()),
        );

        if self.visit.read_value().awaits_link && status.code_was_rejected {
            self.notices.show(Notice::lasting(t!(code_was_replaced)));
        }
        let is_awaited = self.visit.read_value().awaits_link
            && status.sharing == Sharing::On
            && !status.code_was_rejected;
        let linked = Some(t!(link_made)).filter(|_| is_awaited && status.link == Link::Made);
        let link_is = |link| is_awaited && status.link == link;
        self.follow(
            link_is(Link::Pending),
            server_failed,
            Notice::lasting(t!(link_is_late)),
            linked,
        );
        self.follow(link_is(Link::Refused), true, Notice::lasting(t!(link_refused)), None);
        self.visit.write_value().awaits_link = is_awaited && status.link.is_unsettled();
    }

    /// Reports a damaged or recovered account to the player, once.
    pub(super) async fn tell_of_incident(self) {
        let status = untrack(|| self.status());
        let Some(incident) = status.incident else { return };
        let text = incident_text(incident, status.sharing);
        if incident == Incident::Damaged {
            self.notices.show(Notice::lasting(text));
        } else {
            self.notices.withdraw(t!(account_damaged));
            self.notices.show(Notice::report(text));
            self.fetch_rooms().await;
        }
        let _ = self.device().forget_incident().await;
    }

    /// Shows `warning` once if a pending operation has failed. When that operation ends, replaces
    /// the warning with `done_text`.
    fn follow(self, is_pending: bool, has_failed: bool, warning: Notice, done_text: Option<&str>) {
        let was_shown = self.visit.read_value().setbacks.contains(&warning.text);
        if is_pending && has_failed && !was_shown {
            self.visit.write_value().setbacks.push(warning.text.clone());
            self.notices.show(warning);
        } else if was_shown && !is_pending {
            self.visit.write_value().setbacks.retain(|text| *text != warning.text);
            self.notices.withdraw(&warning.text);
            done_text.into_iter().for_each(|text| self.notices.show(Notice::report(text)));
        }
    }

    /// Shows the "upload again?" prompt while sharing is undecided, and withdraws it afterwards.
    fn ask_if_undecided(self) {
        let prompt = match (self.status().sharing, self.status().link) {
            (Sharing::Undecided, Link::Ended) => Some(t!(cut_off_question)),
            (Sharing::Undecided, Link::Alone) => Some(t!(upload_again_question)),
            (Sharing::Undecided, _) => Some(t!(upload_again_question_linked)),
            _ => None,
        };
        let previous = mem::replace(&mut self.visit.write_value().question, prompt);
        if previous == prompt {
            return;
        }
        previous.map(|previous| self.notices.withdraw(previous));
        if let Some(prompt) = prompt {
            let choose = |sharing| move || self.set_sharing(sharing);
            let notice = Notice::lasting(prompt)
                .with_action(t!(keep_them_here), choose(Sharing::BrowserOnly))
                .with_action(t!(upload_again), choose(Sharing::On));
            self.notices.show(notice);
        }
    }
}
