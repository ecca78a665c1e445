//! The history in IndexedDB: the games, with the outbox and the totals in the same transaction.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    database::{Result, StorageError, Table, Transaction},
    game_table,
};
use crate::{
    history::{Account, Ledger, Sharing, Summary},
    record::{GameId, Record},
    versioned::{self, Unreadable, Versioned},
};

/// Where a change comes from, and so whether the server has yet to hear of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Here,
    Server,
}

#[derive(Clone, Default)]
pub struct Contents {
    /// Newest first.
    pub records: Vec<Record>,
    /// Entries that could not be read. They are left as they are.
    pub damaged: usize,
    /// Why the archive could not be read at all, if it could not.
    pub failure: Option<StorageError>,
}

impl Contents {
    pub async fn read() -> Result<Self> {
        Self::within(&Transaction::begin(false).await?).await
    }

    async fn within(transaction: &Transaction) -> Result<Self> {
        let mut contents = Self::default();
        let take = |record| match record {
            Some(record) => contents.records.push(record),
            None => contents.damaged += 1,
        };
        game_table::for_each(transaction, take).await?;
        contents.records.sort_by_cached_key(|record| Reverse(record.finished_at));
        Ok(contents)
    }
}

/// Why the server would not take this game, if it would not.
pub async fn refusal(id: GameId) -> Result<Option<String>> {
    Transaction::begin(false).await?.get(Table::Refused, &id.to_string()).await
}

/// The history, open for one all-or-nothing change.
pub struct Archive {
    transaction: Transaction,
    pub account: Account,
    ledger: Ledger,
    as_found: (Account, Option<Ledger>),
}

impl Archive {
    pub async fn open() -> Result<Self> {
        let transaction = Transaction::begin(true).await?;
        let stored = read_document::<Account>(&transaction, "account").await?;
        let (is_damaged, account) = (stored.is_err(), stored.ok().flatten().unwrap_or_default());
        let found: Option<Ledger> = read_document(&transaction, "ledger").await?.ok().flatten();
        let mut ledger = found.clone().unwrap_or_default();
        if found.is_none() {
            Contents::within(&transaction)
                .await?
                .records
                .iter()
                .for_each(|record| ledger.enter(record, 1));
        }
        let mut archive = Self { transaction, as_found: (account.clone(), found), account, ledger };
        if is_damaged {
            // It may have said not to upload.
            archive.account.sharing = Sharing::BrowserOnly;
            archive.start_over().await?;
        }
        Ok(archive)
    }

    pub async fn commit(self) -> Result<Summary> {
        let transaction = self.transaction;
        if self.account != self.as_found.0 {
            write_document(&transaction, "account", &self.account)?;
        }
        if Some(&self.ledger) != self.as_found.1.as_ref() {
            write_document(&transaction, "ledger", &self.ledger)?;
        }
        let waiting =
            transaction.count(Table::Uploads).await? + transaction.count(Table::Deletions).await?;
        let refused = transaction.count(Table::Refused).await?;
        transaction.commit().await?;
        Ok(Summary {
            ledger: self.ledger,
            has_key: self.account.key.is_some(),
            sharing: self.account.sharing,
            waiting,
            refused,
        })
    }

    /// Adds the games that are neither here already nor deleted.
    pub async fn add(&mut self, records: &[Record], origin: Origin) -> Result<()> {
        let ids: Vec<_> = records.iter().map(|record| record.id).collect();
        let stored = game_table::find(&self.transaction, &ids).await?;
        let keys: Vec<_> = ids.iter().map(GameId::to_string).collect();
        let deleted = self.transaction.get_each(Table::Deleted, &keys).await?;
        let mut new = Vec::new();
        for ((record, stored), deleted) in records.iter().zip(stored).zip(deleted) {
            match stored {
                None if deleted.is_none() => new.push(*record),
                // The reply to its upload was lost, or another device had it too.
                Some(stored) if origin == Origin::Server && stored == *record => {
                    self.sent(record.id)?
                }
                _ => {}
            }
        }
        self.insert(&new, origin).await
    }

    /// Adds the games of a file, and says how many were new.
    ///
    /// A player who imports a game that they deleted wants it back. Its id is used up for good,
    /// so it returns under the next one; so does a game whose id a different game has.
    pub async fn import(&mut self, records: &[Record]) -> Result<usize> {
        let here = Contents::within(&self.transaction).await?.records;
        let deleted = self.transaction.keys(Table::Deleted).await?;
        let deleted = deleted.iter().filter_map(|id| id.parse().ok());
        let mut taken: BTreeSet<GameId> =
            here.iter().map(|record| record.id).chain(deleted).collect();
        let likeness = |record: &Record| {
            (record.id.lineage(), record.finished_at, record.moves.moves().to_vec())
        };
        let mut known: BTreeSet<_> = here.iter().map(likeness).collect();

        let mut new = Vec::new();
        for mut record in records.iter().copied().filter(|record| known.insert(likeness(record))) {
            while taken.contains(&record.id) {
                record = record.with_id(record.id.successor());
            }
            taken.insert(record.id);
            new.push(record);
        }
        self.insert(&new, Origin::Here).await?;
        Ok(new.len())
    }

    pub async fn delete(&mut self, ids: &[GameId], origin: Origin) -> Result<()> {
        for record in game_table::find(&self.transaction, ids).await?.iter().flatten() {
            self.ledger.enter(record, -1);
        }
        game_table::remove(&self.transaction, ids).await?;
        for id in ids {
            let id = &id.to_string();
            for table in [Table::Uploads, Table::Refused, Table::Deletions] {
                self.transaction.delete(table, id)?;
            }
            self.transaction.put(Table::Deleted, id, "")?;
            if origin == Origin::Here {
                self.transaction.put(Table::Deletions, id, "")?;
            }
        }
        Ok(())
    }

    /// The ids of the games to upload, and of the deletions to report.
    pub async fn outbox(&self) -> Result<(Vec<GameId>, Vec<GameId>)> {
        let ids = |keys: Vec<String>| keys.iter().filter_map(|key| key.parse().ok()).collect();
        Ok((
            ids(self.transaction.keys(Table::Uploads).await?),
            ids(self.transaction.keys(Table::Deletions).await?),
        ))
    }

    /// Those of these games that are still here. The rest leave the outbox, having nothing to send.
    pub async fn records(&self, ids: &[GameId]) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        for (&id, stored) in ids.iter().zip(game_table::find(&self.transaction, ids).await?) {
            match stored {
                Some(record) => records.push(record),
                None => self.sent(id)?,
            }
        }
        Ok(records)
    }

    pub fn sent(&self, id: GameId) -> Result<()> {
        self.transaction.delete(Table::Uploads, &id.to_string())
    }

    pub fn reported(&self, deletion: GameId) -> Result<()> {
        self.transaction.delete(Table::Deletions, &deletion.to_string())
    }

    /// Keeps the game, and takes it out of the outbox so that it holds up no other.
    pub fn refused(&self, id: GameId, reason: &str) -> Result<()> {
        self.sent(id)?;
        self.transaction.put(Table::Refused, &id.to_string(), reason)
    }

    pub async fn requeue_refused(&self) -> Result<()> {
        for id in self.transaction.keys(Table::Refused).await? {
            self.transaction.delete(Table::Refused, &id)?;
            self.transaction.put(Table::Uploads, &id, "")?;
        }
        Ok(())
    }

    /// Forgets what the server is known to hold, so that the next sync compares everything.
    pub async fn start_over(&mut self) -> Result<()> {
        (self.account.epoch, self.account.place, self.account.anchor) = (None, 0, None);
        self.requeue_refused().await?;
        for record in Contents::within(&self.transaction).await?.records {
            self.queue_upload(record.id)?;
        }
        for id in self.transaction.keys(Table::Deleted).await? {
            self.transaction.put(Table::Deletions, &id, "")?;
        }
        Ok(())
    }

    async fn insert(&mut self, records: &[Record], origin: Origin) -> Result<()> {
        for record in records {
            self.ledger.enter(record, 1);
            if origin == Origin::Here {
                self.queue_upload(record.id)?;
            }
        }
        game_table::put(&self.transaction, records).await
    }

    fn queue_upload(&self, id: GameId) -> Result<()> {
        self.transaction.put(Table::Uploads, &id.to_string(), "")
    }
}

/// An unreadable document is set aside.
async fn read_document<T: Versioned>(
    transaction: &Transaction,
    name: &str,
) -> Result<std::result::Result<Option<T>, Unreadable>> {
    let Some(json) = transaction.get(Table::Documents, name).await? else { return Ok(Ok(None)) };
    let document = versioned::read(&json).map(Some);
    if document.is_err() {
        transaction.put(
            Table::Documents,
            &format!("{name}.damaged.{}", super::clock::now()),
            &json,
        )?;
        transaction.delete(Table::Documents, name)?;
    }
    Ok(document)
}

fn write_document<T: Versioned>(transaction: &Transaction, name: &str, document: &T) -> Result<()> {
    let json = serde_json::to_string(&versioned::stamp(document))
        .map_err(|_| StorageError::Unavailable)?;
    transaction.put(Table::Documents, name, &json)
}
