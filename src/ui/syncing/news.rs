//! What the player hears after a round, wherever they are: they may have closed the settings that show its progress.

use std::mem;

use leptos::prelude::*;

use super::store::Syncing;
use crate::{
    sync::{Interrupted, Link, Sharing},
    ui::stores::Notice,
    words::t,
};

impl Syncing {
    pub(super) fn tell_the_news(self) {
        self.ask_if_undecided();
        let status = self.status();
        let is_late = matches!(self.failure.get(), Some(Interrupted::Server(_)));
        // A device that has been cut off is told that, and its own new code has not come about.
        let done = |message| Some(message).filter(|_| status.link != Link::Ended);
        let erased = Some(t!(erasure_is_through)).filter(|_| !status.erasure_was_refused);
        self.follow(status.is_erasing, is_late, t!(erasure_is_late), erased);
        self.tell_of_refused_erasure();
        self.follow(
            status.is_replacing_key,
            is_late,
            t!(code_not_replaced),
            done(self.new_code_report()),
        );

        let is_awaited = self.visit.read_value().awaits_link && status.sharing == Sharing::On;
        let linked = Some(t!(link_made)).filter(|_| is_awaited && status.link == Link::Made);
        let is = |link| is_awaited && status.link == link;
        self.follow(is(Link::Pending), is_late, t!(link_is_late), linked);
        self.follow(is(Link::Refused), true, t!(link_refused), None);
        self.visit.write_value().awaits_link = is_awaited && status.link.is_unsettled();
    }

    /// Tells once of a request's setback, and then of its end.
    fn follow(self, is_open: bool, has_failed: bool, setback: &'static str, done: Option<&str>) {
        let was_told = self.visit.read_value().setbacks.contains(&setback);
        if is_open && has_failed && !was_told {
            self.visit.write_value().setbacks.push(setback);
            self.notices.show(Notice::lasting(setback));
        } else if was_told && !is_open {
            self.visit.write_value().setbacks.retain(|&other| other != setback);
            self.notices.withdraw(setback);
            done.into_iter().for_each(|done| self.notices.show(Notice::report(done)));
        }
    }

    /// Once a visit, until the player has taken note.
    fn tell_of_refused_erasure(self) {
        let is_refused = self.status().erasure_was_refused;
        if mem::replace(&mut self.visit.write_value().knows_of_refusal, is_refused) == is_refused {
            return;
        }
        self.notices.withdraw(t!(erasure_refused));
        if is_refused {
            let accept = move || self.accept_refused_erasure();
            self.notices
                .show(Notice::lasting(t!(erasure_refused)).with_action(t!(understood), accept));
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
