//! A device's progress in lessons, puzzles and practice.
//!
//! Progress only grows, so it needs no feed. The server marks each state of its copy with a stamp, and the account
//! notes the last that was compared. Whatever is here and not in that state is in the outbox.

use std::collections::BTreeSet;

use super::{
    archive::{Archive, Document},
    outbox::{Change, Kind},
    storage::{Result, Transaction},
};
use crate::model::{
    protocol::{ProgressEntries, ProgressReceipt, ProgressUpdate},
    record::{Effort, Efforts},
};

const PROGRESS: &str = "progress";

impl<T: Transaction> Archive<T> {
    pub async fn progress(&self) -> Result<Efforts> {
        match self.read(PROGRESS).await? {
            Document::Current(progress) | Document::Older(progress) => Ok(progress),
            Document::Missing => Ok(Efforts::default()),
            // The page's own documents fill it again.
            Document::Damaged => {
                self.write(PROGRESS, &Efforts::default()).map(|()| Efforts::default())
            }
        }
    }

    /// Adds what has been done here, and gives all that there is.
    pub async fn add_progress(&mut self, efforts: &[Effort]) -> Result<Efforts> {
        let mut ours = self.progress().await?;
        let changed = ours.merge(efforts);
        if !changed.is_empty() {
            self.write(PROGRESS, &ours)?;
        }
        changed.iter().try_for_each(|name| self.outbox().add(Change::Effort(name)))?;
        Ok(ours)
    }

    /// Takes in the server's progress, and leaves in the outbox whatever that lacks.
    pub async fn compare_progress(&mut self, update: ProgressUpdate) -> Result {
        let (ProgressEntries::All(received) | ProgressEntries::Changed(received)) = &update.entries;
        let (mut ours, mut theirs) = (self.progress().await?, Efforts::default());
        if !ours.merge(received).is_empty() {
            self.write(PROGRESS, &ours)?;
        }
        theirs.merge(received);
        self.account.progress_seen = update.stamp;
        if let ProgressEntries::Changed(changed) = &update.entries {
            let names: BTreeSet<_> = changed.iter().map(Effort::name).collect();
            let better =
                theirs.merge(ours.all().iter().filter(|ours| names.contains(&ours.name())));
            let mut known = names.iter().filter(|name| !better.contains(name));
            return known.try_for_each(|name| self.outbox().remove(Change::Effort(name)));
        }
        for name in self.outbox().names(Kind::Effort, None).await? {
            self.outbox().remove(Change::Effort(&name))?;
        }
        self.account.progress_was_refused = false;
        theirs.merge(ours.all()).iter().try_for_each(|name| self.outbox().add(Change::Effort(name)))
    }

    /// The first of the outbox. A name with nothing behind it leaves, having nothing to send.
    pub async fn progress_to_send(&self, most: u32) -> Result<Vec<Effort>> {
        let mut waiting = BTreeSet::from_iter(self.outbox().names(Kind::Effort, None).await?);
        if waiting.is_empty() {
            return Ok(Vec::new());
        }
        let mut efforts = self.progress().await?.all().to_vec();
        efforts.retain(|it| waiting.remove(&it.name()));
        efforts.truncate(most as usize);
        waiting.iter().try_for_each(|name| self.outbox().remove(Change::Effort(name)))?;
        Ok(efforts)
    }

    /// Says whether the server's copy is now known, with no need to read it.
    pub async fn settle_progress(
        &mut self,
        sent: &[Effort],
        receipt: Option<ProgressReceipt>,
    ) -> Result<bool> {
        if sent.is_empty() {
            return Ok(true);
        }
        // Another device has written too. What was sent stays in the outbox until the feed brings it back.
        let Some(receipt) = receipt.filter(|receipt| receipt.before == self.account.progress_seen)
        else {
            return Ok(false);
        };
        let ours = self.progress().await?;
        // One that has been bettered meanwhile is still to be sent.
        for effort in sent.iter().filter(|it| ours.all().contains(it)) {
            self.outbox().remove(Change::Effort(&effort.name()))?;
        }
        self.account.progress_seen = receipt.after;
        self.account.progress_was_refused |= receipt.refused > 0;
        Ok(true)
    }
}
