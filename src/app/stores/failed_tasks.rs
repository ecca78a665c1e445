//! Tracks failed engine tasks, so that the player can retry them.

use leptos::prelude::*;

use super::notices::{Notice, NoticeStore};
use crate::i18n::t;

/// The engine tasks that have failed and whose results the page still needs.
#[derive(Clone, Copy)]
pub struct FailedEngineTasks {
    /// For each failed task, its id and a trigger that re-runs its effect.
    retries: RwSignal<Vec<(u32, ArcTrigger)>>,
    last_id: StoredValue<u32>,
    notices: NoticeStore,
}

impl FailedEngineTasks {
    pub(super) fn new(notices: NoticeStore) -> Self {
        Self { retries: RwSignal::default(), last_id: StoredValue::new(0), notices }
    }

    pub fn has_any(self) -> bool {
        !self.retries.read().is_empty()
    }

    pub fn retry_all(self) {
        self.retries.get_untracked().iter().for_each(|(_, retry)| retry.notify());
    }

    /// Returns a function with which the calling effect reports that its task failed. The failure
    /// is cleared when the effect re-runs or is disposed.
    pub fn failure_reporter(self) -> impl FnOnce(&'static str) + use<> {
        let (id, retry) = (self.last_id.get_value().wrapping_add(1), ArcTrigger::new());
        self.last_id.set_value(id);
        retry.track();
        on_cleanup(move || self.remove(id));
        move |text| {
            self.retries.write().push((id, retry));
            let notice = Notice::sticky(text).with_action(t!(try_again), move || self.retry_all());
            self.notices.show(notice);
        }
    }

    fn remove(self, id: u32) {
        let has_id = |(task_id, _): &(u32, _)| *task_id == id;
        if self.retries.try_with_untracked(|retries| retries.iter().any(has_id)) == Some(true) {
            self.retries.write().retain(|retry| !has_id(retry));
            if !untrack(|| self.has_any()) {
                self.notices.dismiss_by_text(t!(engine_load_failed));
                self.notices.dismiss_by_text(t!(computer_move_failed));
            }
        }
    }
}
