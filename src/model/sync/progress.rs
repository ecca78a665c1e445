//! Local database operations on progress in lessons, puzzles and practice.
//!
//! Progress only grows, so it needs no feed. The server gives each version of its copy a stamp, and
//! the account stores the last stamp that was compared. Every local entry that is missing from that
//! version is in the outbox.

use std::collections::BTreeSet;

use super::{
    local_db::{LocalDb, StoredDocument},
    outbox::{OutboxEntry, OutboxKind},
    storage::{Result, Transaction},
};
use crate::model::{
    protocol::{ProgressEntries, ProgressReceipt, ProgressUpdate},
    record::{ProgressEntry, ProgressSet},
};

const PROGRESS: &str = "progress";

/// All the progress in the local database.
pub struct StoredProgress {
    pub all: ProgressSet,
    /// The stored document was unreadable, and has been set aside.
    pub was_damaged: bool,
}

impl<T: Transaction> LocalDb<T> {
    pub async fn progress(&self) -> Result<ProgressSet> {
        Ok(self.read_progress().await?.all)
    }

    async fn read_progress(&self) -> Result<StoredProgress> {
        let (all, was_damaged) = match self.read_document(PROGRESS).await? {
            StoredDocument::Current(all) | StoredDocument::Older(all) => (all, false),
            StoredDocument::Missing => (ProgressSet::default(), false),
            StoredDocument::Damaged => (ProgressSet::default(), true),
        };
        if was_damaged {
            self.write_document(PROGRESS, &all)?;
        }
        Ok(StoredProgress { all, was_damaged })
    }

    /// Merges in entries made on this device, and queues the new ones for upload.
    pub async fn merge_progress(&mut self, entries: &[ProgressEntry]) -> Result<StoredProgress> {
        let mut stored = self.read_progress().await?;
        if stored.was_damaged {
            // The next sync pass then downloads all of the server's copy.
            self.account.progress_seen = 0;
        }
        let changed = stored.all.merge(entries);
        if !changed.is_empty() {
            self.write_document(PROGRESS, &stored.all)?;
        }
        changed.iter().try_for_each(|name| self.outbox().add(OutboxEntry::Progress(name)))?;
        Ok(stored)
    }

    /// Merges in the server's progress, and leaves only the entries that the server lacks in the
    /// outbox.
    pub async fn apply_progress_update(&mut self, update: ProgressUpdate) -> Result {
        let (ProgressEntries::All(received) | ProgressEntries::Changed(received)) = &update.entries;
        let mut local = self.progress().await?;
        if !local.merge(received).is_empty() {
            self.write_document(PROGRESS, &local)?;
        }
        let mut remote = ProgressSet::default();
        remote.merge(received);
        self.account.progress_seen = update.stamp;
        if let ProgressEntries::Changed(changed) = &update.entries {
            let names: BTreeSet<_> = changed.iter().map(ProgressEntry::name).collect();
            let outranking =
                remote.merge(local.entries().iter().filter(|entry| names.contains(&entry.name())));
            let mut synced = names.iter().filter(|name| !outranking.contains(name));
            return synced.try_for_each(|name| self.outbox().remove(OutboxEntry::Progress(name)));
        }
        for name in self.outbox().names(OutboxKind::Progress, None).await? {
            self.outbox().remove(OutboxEntry::Progress(&name))?;
        }
        self.account.progress_was_refused = false;
        let missing = remote.merge(local.entries());
        missing.iter().try_for_each(|name| self.outbox().add(OutboxEntry::Progress(name)))
    }

    /// Returns up to `limit` queued entries. Queued names with no matching entry are removed from
    /// the outbox.
    pub async fn progress_to_send(&self, limit: u32) -> Result<Vec<ProgressEntry>> {
        let names = self.outbox().names(OutboxKind::Progress, None).await?;
        let mut waiting = BTreeSet::from_iter(names);
        if waiting.is_empty() {
            return Ok(Vec::new());
        }
        let mut entries = self.progress().await?.entries().to_vec();
        entries.retain(|entry| waiting.remove(&entry.name()));
        entries.truncate(limit as usize);
        waiting.iter().try_for_each(|name| self.outbox().remove(OutboxEntry::Progress(name)))?;
        Ok(entries)
    }

    /// Applies the receipt for uploaded entries. Returns `true` if the server's progress is known
    /// without reading it again.
    pub async fn apply_progress_receipt(
        &mut self,
        sent: &[ProgressEntry],
        receipt: Option<ProgressReceipt>,
    ) -> Result<bool> {
        if sent.is_empty() {
            return Ok(true);
        }
        // If another device has also written, the sent entries stay in the outbox until a read of
        // the feed returns them.
        let receipt = receipt.filter(|receipt| receipt.before == self.account.progress_seen);
        let Some(receipt) = receipt else { return Ok(false) };
        let local = self.progress().await?;
        // An entry that was superseded during the upload stays in the outbox.
        for entry in sent.iter().filter(|entry| local.entries().contains(entry)) {
            self.outbox().remove(OutboxEntry::Progress(&entry.name()))?;
        }
        self.account.progress_seen = receipt.after;
        self.account.progress_was_refused |= receipt.refused > 0;
        Ok(true)
    }
}
