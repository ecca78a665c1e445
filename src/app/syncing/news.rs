//! What the player hears after a round, wherever they are: they may have closed the settings that show its progress.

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
    pub(super) fn tell_the_news(self) {
        self.ask_if_undecided();
        let status = self.status();
        let is_late = matches!(self.failure.get(), Some(Interrupted::Server(_)));
        // A device that has been cut off is told that, and its own new code has not come about.
        let done = |message| Some(message).filter(|_| status.link != Link::Ended);
        let was_refused = status.erasure == Erasure::Refused;
        let erased = (!was_refused).then(|| erasure_text(status.erasure));
        self.follow(status.is_erasing, is_late, Notice::lasting(t!(erasure_is_late)), erased);
        let refusal = Notice::lasting(t!(erasure_refused))
            .with_action(t!(understood), move || self.accept_refused_erasure());
        self.follow(was_refused, true, refusal, None);
        self.follow(
            status.is_replacing_key,
            is_late,
            Notice::lasting(t!(code_not_replaced)),
            done(self.new_code_report()),
        );

        if self.visit.read_value().awaits_link && status.code_was_rejected {
            self.notices.show(Notice::lasting(t!(code_was_replaced)));
        }
        let is_awaited = self.visit.read_value().awaits_link
            && status.sharing == Sharing::On
            && !status.code_was_rejected;
        let linked = Some(t!(link_made)).filter(|_| is_awaited && status.link == Link::Made);
        let is = |link| is_awaited && status.link == link;
        self.follow(is(Link::Pending), is_late, Notice::lasting(t!(link_is_late)), linked);
        self.follow(is(Link::Refused), true, Notice::lasting(t!(link_refused)), None);
        self.visit.write_value().awaits_link = is_awaited && status.link.is_unsettled();
    }

    /// Tells once of a key that has been lost or found.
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

    /// Tells once of a request's setback, and then of its end.
    fn follow(self, is_open: bool, has_failed: bool, setback: Notice, done: Option<&str>) {
        let was_told = self.visit.read_value().setbacks.contains(&setback.text);
        if is_open && has_failed && !was_told {
            self.visit.write_value().setbacks.push(setback.text.clone());
            self.notices.show(setback);
        } else if was_told && !is_open {
            self.visit.write_value().setbacks.retain(|other| *other != setback.text);
            self.notices.withdraw(&setback.text);
            done.into_iter().for_each(|done| self.notices.show(Notice::report(done)));
        }
    }

    fn ask_if_undecided(self) {
        let question = match (self.status().sharing, self.status().link) {
            (Sharing::Undecided, Link::Ended) => Some(t!(cut_off_question)),
            (Sharing::Undecided, Link::Alone) => Some(t!(upload_again_question)),
            (Sharing::Undecided, _) => Some(t!(upload_again_question_linked)),
            _ => None,
        };
        let asked = mem::replace(&mut self.visit.write_value().question, question);
        if asked == question {
            return;
        }
        asked.map(|asked| self.notices.withdraw(asked));
        if let Some(question) = question {
            let choose = |sharing| move || self.set_sharing(sharing);
            let notice = Notice::lasting(question)
                .with_action(t!(keep_them_here), choose(Sharing::BrowserOnly))
                .with_action(t!(upload_again), choose(Sharing::On));
            self.notices.show(notice);
        }
    }
}
