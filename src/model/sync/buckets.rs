//! Reads and writes the games table one [`Bucket`] at a time.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    bucket::Bucket,
    storage::{LocalTable, Result, StorageError, Transaction},
};
use crate::model::record::{GameId, Record};

/// Calls `visit` with every game, in no particular order, and with `None` for each damaged record.
pub async fn for_each_record(
    transaction: &impl Transaction,
    mut visit: impl FnMut(Option<Record>),
) -> Result {
    let mut visit_bucket = |text: &str| Bucket::records(text).for_each(&mut visit);
    transaction.for_each(LocalTable::Games, &mut visit_bucket).await
}

/// A write-back cache of buckets. Each bucket is read once, and written once if it has changed.
pub struct Buckets {
    by_key: BTreeMap<String, Bucket>,
    changed: BTreeSet<String>,
}

impl Buckets {
    /// Loads the buckets for `ids`. The other methods must be called only with these ids.
    pub async fn load(transaction: &impl Transaction, ids: &[GameId]) -> Result<Self> {
        let keys = Vec::from_iter(ids.iter().map(|&id| Bucket::key(id)).collect::<BTreeSet<_>>());
        let mut buckets = Vec::new();
        // Loading every bucket of a long history at once would block the page.
        for batch in keys.chunks(32) {
            let texts = transaction.get_many(LocalTable::Games, batch).await?;
            let texts = texts.iter().map(|text| text.as_deref().unwrap_or(""));
            buckets.extend(texts.map(Bucket::from_text));
        }
        Ok(Self { by_key: keys.into_iter().zip(buckets).collect(), changed: BTreeSet::new() })
    }

    pub fn find(&self, id: GameId) -> Option<Record> {
        self.by_key.get(&Bucket::key(id))?.find(id)
    }

    /// Inserts a record, replacing any game with the same id.
    pub fn put(&mut self, record: &Record) -> Result {
        let key = Bucket::key(record.id);
        let bucket = self.by_key.get_mut(&key).ok_or(StorageError::Unavailable)?;
        self.changed.insert(key);
        bucket.put(record).map_err(|_| StorageError::Unavailable)
    }

    /// Removes and returns a damaged line from the bucket that `id` belongs in.
    pub fn take_damaged(&mut self, id: GameId) -> Option<String> {
        let key = Bucket::key(id);
        let line = self.by_key.get_mut(&key)?.take_damaged()?;
        self.changed.insert(key);
        Some(line)
    }

    pub fn remove(&mut self, id: GameId) -> Option<Record> {
        let (key, removed) = (Bucket::key(id), self.find(id));
        self.by_key.get_mut(&key)?.remove(id);
        self.changed.insert(key);
        removed
    }

    pub fn save(self, transaction: &impl Transaction) -> Result {
        let mut changed = self.by_key.iter().filter(|(key, _)| self.changed.contains(*key));
        changed.try_for_each(|(key, bucket)| match bucket.to_text().as_str() {
            "" => transaction.delete(LocalTable::Games, key),
            text => transaction.put(LocalTable::Games, key, text),
        })
    }
}
