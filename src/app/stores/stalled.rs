//! Tracks failed engine tasks, so that the player can retry them.

use leptos::prelude::*;

use super::notices::{Notice, Notices};
use crate::i18n::t;

/// The engine tasks that have failed and whose results the page still needs.
#[derive(Clone, Copy)]
pub struct Stalled {
    /// For each failed task, its id and a trigger that re-runs its effect.
    restarts: RwSignal<Vec<(u32, ArcTrigger)>>,
    last_id: StoredValue<u32>,
    notices: Notices,
}

impl Stalled {
    pub(super) fn new(notices: Notices) -> Self {
        Self { restarts: RwSignal::default(), last_id: StoredValue::new(0), notices }
    }

    pub fn any(self) -> bool {
        !self.restarts.read().is_empty()
    }

    pub fn try_again(self) {
        self.restarts.get_untracked().iter().for_each(|(_, retry)| retry.notify());
    }

    /// Returns a function with which the calling effect reports that its task failed. The failure
    /// is cleared when the effect re-runs or is disposed.
    pub fn watch(self) -> impl FnOnce(&'static str) + use<> {
        let (id, retry) = (self.last_id.get_value().wrapping_add(1), ArcTrigger::new());
        self.last_id.set_value(id);
        retry.track();
        on_cleanup(move || self.forget(id));
        move |text| {
            self.restarts.write().push((id, retry));
            let notice = Notice::lasting(text).with_action(t!(try_again), move || self.try_again());
            self.notices.show(notice);
        }
    }

    fn forget(self, id: u32) {
        let has_id = |(task_id, _): &(u32, _)| *task_id == id;
        if self.restarts.try_with_untracked(|retries| retries.iter().any(has_id)) == Some(true) {
            self.restarts.write().retain(|retry| !has_id(retry));
            if !untrack(|| self.any()) {
                self.notices.withdraw(t!(engine_failed));
                self.notices.withdraw(t!(computer_failed));
            }
        }
    }
}
