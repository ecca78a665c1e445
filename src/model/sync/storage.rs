//! What syncing needs of a device's storage: tables of text by text key, and transactions over all of them.

use super::Status;
use crate::model::game_history::Ledger;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    /// The records, on shelves.
    Games,
    /// The ids of deleted games, so that they do not come back, each with the game's finishing time if known.
    Deleted,
    Outbox,
    /// Single documents, by name.
    Documents,
    /// Version 1's outbox. The upgrade empties these three.
    Uploads,
    Deletions,
    Refused,
}

impl Table {
    pub const ALL: [Self; 7] = [
        Self::Games,
        Self::Deleted,
        Self::Outbox,
        Self::Documents,
        Self::Uploads,
        Self::Deletions,
        Self::Refused,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Deleted => "deleted",
            Self::Outbox => "outbox",
            Self::Documents => "documents",
            Self::Uploads => "uploads",
            Self::Deletions => "deletions",
            Self::Refused => "refused",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Full,
    Unavailable,
}

pub type Result<T = ()> = std::result::Result<T, StorageError>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

pub trait Storage {
    type Transaction: Transaction;

    /// Transactions that write run one at a time, whichever tabs they are in.
    async fn begin(&self, access: Access) -> Result<Self::Transaction>;

    /// Hears how things stand after each commit.
    fn announce(&self, ledger: Ledger, status: Status);
}

/// Dropped without [`commit`](Self::commit), it changes nothing.
///
/// IndexedDB ends a transaction as soon as it has no request open, so while one is held, await nothing else.
pub trait Transaction {
    /// The value under each key, in the keys' order.
    async fn get_each(&self, table: Table, keys: &[String]) -> Result<Vec<Option<String>>>;

    /// Hands over every value, in no set order.
    async fn for_each(&self, table: Table, visit: &mut dyn FnMut(&str)) -> Result;

    /// The first keys that begin so, in order. `most` is not 0.
    async fn keys(&self, table: Table, prefix: &str, limit: Option<u32>) -> Result<Vec<String>>;

    async fn count(&self, table: Table, prefix: &str) -> Result<u32>;

    fn put(&self, table: Table, key: &str, value: &str) -> Result;

    fn delete(&self, table: Table, key: &str) -> Result;

    async fn commit(self) -> Result;

    /// Lets the page get on with other things, without ending the transaction.
    async fn pause(&self) -> Result {
        self.get(Table::Documents, "").await.map(drop)
    }

    async fn get(&self, table: Table, key: &str) -> Result<Option<String>> {
        Ok(self.get_each(table, &[key.to_owned()]).await?.pop().flatten())
    }
}
