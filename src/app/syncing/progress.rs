//! Moves progress between the [`ProgressStore`](crate::app::stores::ProgressStore) and the local
//! database.

use leptos::prelude::untrack;

use super::store::SyncStore;
use crate::app::stores::ProgressStore;

impl SyncStore {
    /// The progress store, after reading the local database if that has not succeeded yet.
    pub async fn load_progress(self) -> ProgressStore {
        if !self.progress().is_loaded() {
            self.refresh_progress().await;
        }
        self.progress()
    }

    /// Saves the queued entries in the local database, and reads back all the progress. Returns
    /// whether the queued entries were saved.
    pub async fn refresh_progress(self) -> bool {
        let (progress, device) = (self.progress(), self.device());
        let queue = progress.queue();
        progress.merge(&queue.entries);
        // Saving all that this tab has, and not only the queue, covers entries that didn't fit in
        // `localStorage`, and repairs a database that was damaged or cleared while it was open.
        let entries = untrack(|| progress.with(<[_]>::to_vec));
        if let Ok(stored) = device.merge_progress(&entries).await {
            progress.dequeue(queue);
            progress.load(stored.all.entries());
            if stored.was_damaged {
                progress.report_damage();
            }
            return true;
        }
        // The entries stay queued. A database that is only full can still be read.
        if let Ok(stored) = device.stored_progress().await {
            progress.load(stored.entries());
        }
        false
    }
}
