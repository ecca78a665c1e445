//! An open transaction on the local database: its documents, outbox and score totals. `games.rs`,
//! `progress.rs` and `keys.rs` add the operations on games, progress and keys.

use super::{
    account::{Account, CookieState, Incident, SharingMode},
    buckets,
    outbox::{Outbox, OutboxEntry, OutboxKind},
    status::SyncStatus,
    storage::{LocalTable, Result, StorageError, Transaction},
    upgrade,
};
use crate::formats::versioned::{self, Versioned};
use crate::model::{game_history::Ledger, protocol::Epoch, record::Record};

const ACCOUNT: &str = "account";
const LEDGER: &str = "ledger";
/// How many games to process before yielding, so that the page stays responsive.
pub const GAMES_PER_STEP: usize = 2000;

/// The local database during one transaction. The account and the ledger are loaded on open, and
/// written back on commit if they have changed.
pub struct LocalDb<T> {
    pub(super) transaction: T,
    pub account: Account,
    pub(super) ledger: Ledger,
    /// The account as it was loaded, for detecting changes. `None` forces a write on commit.
    stored_account: Option<Account>,
    /// The ledger as it was loaded. `None` forces a write on commit.
    stored_ledger: Option<Ledger>,
}

/// The result of reading a versioned JSON document.
pub enum StoredDocument<D> {
    Missing,
    /// The document could not be parsed. Its text has been copied to `NAME.damaged.N`.
    Damaged,
    /// The document was stored in an older format version.
    Older(D),
    Current(D),
}

impl<T: Transaction> LocalDb<T> {
    /// Loads the account and the ledger, and repairs or upgrades them if necessary.
    pub async fn open(transaction: T) -> Result<Self> {
        let (account, ledger) = (Account::default(), Ledger::default());
        let mut db =
            Self { transaction, account, ledger, stored_account: None, stored_ledger: None };
        match db.read_document(LEDGER).await? {
            StoredDocument::Current(ledger) => {
                db.ledger = ledger;
                db.stored_ledger = Some(db.ledger.clone());
            }
            _ => db.rebuild_ledger().await?,
        }
        match db.read_document(ACCOUNT).await? {
            StoredDocument::Current(account) => {
                db.account = account;
                db.stored_account = Some(db.account.clone());
                return Ok(db);
            }
            StoredDocument::Older(account) => db.account = account,
            StoredDocument::Missing => db.account.cookie = CookieState::Unread,
            StoredDocument::Damaged => {
                db.account = Account {
                    // The damaged account may have had uploads turned off.
                    sharing: SharingMode::BrowserOnly,
                    is_sharing_unknown: true,
                    cookie: CookieState::Unread,
                    lost_copies: vec![None],
                    incident: Some(Incident::Damaged),
                    ..Account::default()
                };
                db.reset_sync(None).await?;
            }
        }
        upgrade::from_version_1(&db.transaction, &mut db.account).await?;
        Ok(db)
    }

    /// Commits the transaction, and returns the resulting ledger and sync status.
    pub async fn commit(mut self) -> Result<(Ledger, SyncStatus)> {
        if self.account_has_changed() {
            self.account.revision = self.revision();
            self.write_document(ACCOUNT, &self.account)?;
        }
        if Some(&self.ledger) != self.stored_ledger.as_ref() {
            self.write_document(LEDGER, &self.ledger)?;
        }
        let (account, outbox) = (&self.account, self.outbox());
        let status = SyncStatus {
            sharing: account.sharing,
            link: account.link,
            is_registered: account.epoch.is_some(),
            is_erasing: account.is_erasing(),
            erasure: account.erasure(),
            has_lost_copy: !account.lost_copies.is_empty(),
            code_was_rejected: account.code_was_rejected,
            incident: account.incident,
            damaged_games: account.damaged_games,
            is_replacing_key: !account.to_replace.is_empty(),
            has_copy: account.has_copy,
            has_seat: account.has_seat,
            has_played: self.ledger.revision > 0,
            waiting_games: outbox.count(OutboxKind::Game).await?,
            waiting_deletions: outbox.count(OutboxKind::Deletion).await?,
            refused: outbox.count(OutboxKind::Refused).await?,
            waiting_progress: outbox.count(OutboxKind::Progress).await?,
            progress_was_refused: account.progress_was_refused,
            opponent: account.opponent,
        };
        self.transaction.commit().await?;
        Ok((self.ledger, status))
    }

    /// Recomputes the score totals from the stored games.
    pub async fn rebuild_ledger(&mut self) -> Result {
        let revision = self.ledger.revision;
        self.ledger = Ledger::default();
        self.ledger.revision = revision;
        self.records().await?.iter().for_each(|record| self.ledger.apply(record, 1));
        Ok(())
    }

    /// The revision that the account would have if the transaction were committed now.
    pub fn revision(&self) -> u32 {
        self.account.revision.wrapping_add(self.account_has_changed().into())
    }

    fn account_has_changed(&self) -> bool {
        Some(&self.account) != self.stored_account.as_ref()
    }

    pub fn outbox(&self) -> Outbox<'_, T> {
        Outbox(&self.transaction)
    }

    /// Resets the feed cursor and queues every game, deletion and progress entry, so that the next
    /// sync pass compares everything with the server.
    pub async fn reset_sync(&mut self, epoch: Option<Epoch>) -> Result {
        self.account.last_epoch = self.account.epoch.or(self.account.last_epoch);
        (self.account.epoch, self.account.place, self.account.anchor) = (epoch, 0, None);
        self.outbox().retry_refused().await?;
        let mut ids = Vec::new();
        let visit = |record: Option<Record>| ids.extend(record.map(|record| record.id));
        buckets::for_each_record(&self.transaction, visit).await?;
        let deletions = self.deleted_ids().await?.into_iter().map(OutboxEntry::Deletion);
        (self.account.progress_seen, self.account.progress_was_refused) = (0, false);
        let stored = self.progress().await?;
        let names: Vec<_> = stored.entries().iter().map(|entry| entry.name()).collect();
        let progress = names.iter().map(|name| OutboxEntry::Progress(name));
        let changes: Vec<_> =
            ids.into_iter().map(OutboxEntry::Game).chain(deletions).chain(progress).collect();
        for step in changes.chunks(GAMES_PER_STEP) {
            step.iter().try_for_each(|&change| self.outbox().add(change))?;
            self.transaction.yield_now().await?;
        }
        Ok(())
    }

    pub async fn read_document<D: Versioned>(&self, name: &str) -> Result<StoredDocument<D>> {
        let Some(json) = self.transaction.get(LocalTable::Documents, name).await? else {
            return Ok(StoredDocument::Missing);
        };
        Ok(match versioned::read_with_version(&json) {
            Ok((document, version)) if version == D::VERSION => StoredDocument::Current(document),
            Ok((document, _)) => StoredDocument::Older(document),
            Err(_) => {
                let prefix = format!("{name}.damaged.");
                let count = self.transaction.count(LocalTable::Documents, &prefix).await?;
                self.transaction.put(LocalTable::Documents, &format!("{prefix}{count}"), &json)?;
                StoredDocument::Damaged
            }
        })
    }

    pub fn write_document<D: Versioned>(&self, name: &str, document: &D) -> Result {
        let json = serde_json::to_string(&versioned::stamp(document));
        let json = json.map_err(|_| StorageError::Unavailable)?;
        self.transaction.put(LocalTable::Documents, name, &json)
    }
}
