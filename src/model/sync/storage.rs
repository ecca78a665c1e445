//! The storage interface that syncing uses: tables of string keys and values, with transactions
//! that span all tables.

use super::SyncStatus;
use crate::model::game_history::Ledger;

/// A table in the local database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LocalTable {
    /// Game records, grouped into buckets.
    Games,
    /// Tombstones, which stop deleted games from coming back. The key is the game's id, and the
    /// value is its finishing time if known.
    Deleted,
    Outbox,
    /// Versioned JSON documents, by name.
    Documents,
    /// This table and the next two were version 1's outbox. The upgrade empties them.
    V1Uploads,
    V1Deletions,
    V1Refused,
}

impl LocalTable {
    pub const ALL: [Self; 7] = [
        Self::Games,
        Self::Deleted,
        Self::Outbox,
        Self::Documents,
        Self::V1Uploads,
        Self::V1Deletions,
        Self::V1Refused,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Deleted => "deleted",
            Self::Outbox => "outbox",
            Self::Documents => "documents",
            Self::V1Uploads => "uploads",
            Self::V1Deletions => "deletions",
            Self::V1Refused => "refused",
        }
    }
}

/// A failure of the local database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Full,
    Unavailable,
}

/// The result of a storage operation.
pub type Result<T = ()> = std::result::Result<T, StorageError>;

/// Whether a transaction may write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// The backend of the local database.
pub trait Storage {
    type Transaction: Transaction;

    /// Starts a transaction. Write transactions run one at a time, across all tabs.
    async fn begin(&self, access: Access) -> Result<Self::Transaction>;

    /// Called after each commit with the new ledger and status.
    fn notify_commit(&self, ledger: Ledger, status: SyncStatus);
}

/// A transaction over all tables. Dropping it without [`commit`](Self::commit) rolls it back.
///
/// IndexedDB ends a transaction as soon as it has no pending request, so don't await anything else
/// while holding a transaction.
pub trait Transaction {
    /// Returns the value for each key, in the same order as `keys`.
    async fn get_many(&self, table: LocalTable, keys: &[String]) -> Result<Vec<Option<String>>>;

    /// Calls `visit` with every value, in no particular order.
    async fn for_each(&self, table: LocalTable, visit: &mut dyn FnMut(&str)) -> Result;

    /// Returns up to `limit` keys that start with `prefix`, in order. `limit` must not be 0.
    async fn keys(
        &self,
        table: LocalTable,
        prefix: &str,
        limit: Option<u32>,
    ) -> Result<Vec<String>>;

    async fn count(&self, table: LocalTable, prefix: &str) -> Result<u32>;

    fn put(&self, table: LocalTable, key: &str, value: &str) -> Result;

    fn delete(&self, table: LocalTable, key: &str) -> Result;

    async fn commit(self) -> Result;

    /// Yields to the event loop without ending the transaction.
    async fn yield_now(&self) -> Result {
        self.get(LocalTable::Documents, "").await.map(drop)
    }

    async fn get(&self, table: LocalTable, key: &str) -> Result<Option<String>> {
        Ok(self.get_many(table, &[key.to_owned()]).await?.pop().flatten())
    }
}
