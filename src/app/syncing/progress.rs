//! Moves progress between the [`ProgressStore`](crate::app::stores::ProgressStore) and the local
//! database.

use super::store::SyncStore;
use crate::{app::stores::ProgressStore, i18n::t};

impl SyncStore {
    /// The progress store, once it has been read from storage.
    pub async fn load_progress(self) -> ProgressStore {
        if !self.progress().is_loaded() {
            self.refresh_progress().await;
        }
        self.progress()
    }

    /// Saves the queued entries in the local database, and reads back all the progress.
    pub(super) async fn refresh_progress(self) {
        let (progress, device) = (self.progress(), self.device());
        let queue = progress.queue();
        let mut entries = queue.entries.clone();
        let stored = match device.merge_progress(&entries).await {
            Ok(stored) => {
                progress.dequeue(queue);
                Ok(stored)
            }
            Err(_) => {
                if !queue.unqueued.is_empty() {
                    self.persistence.warn_once(t!(cannot_save).into());
                }
                // A full database can still be read.
                device.merge_progress(&[]).await
            }
        };
        if let Ok(stored) = stored {
            entries.extend_from_slice(stored.all.entries());
            if stored.was_damaged {
                progress.report_damage();
            }
        }
        progress.load(&entries);
    }
}
