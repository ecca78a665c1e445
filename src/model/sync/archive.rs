//! An open transaction on the local database: its documents, outbox and score totals. `games.rs`,
//! `progress.rs` and `keys.rs` add the operations on games, progress and keys.

use super::{
    account::{Account, Cookie, Incident, Sharing},
    outbox::{Change, Kind, Outbox},
    shelves,
    status::Status,
    storage::{Result, StorageError, Table, Transaction},
    upgrade,
};
use crate::{
    formats::versioned::{self, Versioned},
    model::{game_history::Ledger, protocol::Epoch},
};

const ACCOUNT: &str = "account";
const LEDGER: &str = "ledger";
/// How many games to process before yielding, so that the page stays responsive.
pub const GAMES_A_STEP: usize = 2000;

/// The local database during one transaction. The account and the ledger are loaded on open, and
/// written back on commit if they have changed.
pub struct Archive<T> {
    pub(super) transaction: T,
    pub account: Account,
    pub(super) ledger: Ledger,
    /// The account as it was loaded, for detecting changes. `None` forces a write on commit.
    account_as_found: Option<Account>,
    /// The ledger as it was loaded. `None` forces a write on commit.
    ledger_as_found: Option<Ledger>,
}

/// The result of reading a versioned JSON document.
pub enum Document<D> {
    Missing,
    /// The document could not be parsed. Its text has been copied to `NAME.damaged.N`.
    Damaged,
    /// The document was stored in an older format version.
    Older(D),
    Current(D),
}

impl<T: Transaction> Archive<T> {
    /// Loads the account and the ledger, and repairs or upgrades them if necessary.
    pub async fn open(transaction: T) -> Result<Self> {
        let (account, ledger) = (Account::default(), Ledger::default());
        let mut db =
            Self { transaction, account, ledger, account_as_found: None, ledger_as_found: None };
        match db.read(LEDGER).await? {
            Document::Current(ledger) => {
                db.ledger = ledger;
                db.ledger_as_found = Some(db.ledger.clone());
            }
            _ => db.recount().await?,
        }
        match db.read(ACCOUNT).await? {
            Document::Current(account) => {
                db.account = account;
                db.account_as_found = Some(db.account.clone());
                return Ok(db);
            }
            Document::Older(account) => db.account = account,
            Document::Missing => db.account.cookie = Cookie::Unread,
            Document::Damaged => {
                db.account = Account {
                    // The damaged account may have had uploads turned off.
                    sharing: Sharing::BrowserOnly,
                    is_sharing_unknown: true,
                    cookie: Cookie::Unread,
                    lost_copies: vec![None],
                    incident: Some(Incident::Damaged),
                    ..Account::default()
                };
                db.start_over(None).await?;
            }
        }
        upgrade::from_version_1(&db.transaction, &mut db.account).await?;
        Ok(db)
    }

    /// Commits the transaction, and returns the resulting ledger and sync status.
    pub async fn commit(mut self) -> Result<(Ledger, Status)> {
        if self.account_has_changed() {
            self.account.revision = self.revision();
            self.write(ACCOUNT, &self.account)?;
        }
        if Some(&self.ledger) != self.ledger_as_found.as_ref() {
            self.write(LEDGER, &self.ledger)?;
        }
        let status = Status {
            sharing: self.account.sharing,
            link: self.account.link,
            is_registered: self.account.epoch.is_some(),
            is_erasing: self.account.is_erasing(),
            erasure: self.account.erasure(),
            has_lost_copy: !self.account.lost_copies.is_empty(),
            code_was_rejected: self.account.code_was_rejected,
            incident: self.account.incident,
            damaged_games: self.account.damaged_games,
            is_replacing_key: !self.account.to_replace.is_empty(),
            has_copy: self.account.has_copy,
            has_seat: self.account.has_seat,
            has_played: self.ledger.revision > 0,
            waiting_games: self.outbox().count(Kind::Game).await?,
            waiting_deletions: self.outbox().count(Kind::Deletion).await?,
            refused: self.outbox().count(Kind::Refused).await?,
            waiting_progress: self.outbox().count(Kind::Effort).await?,
            progress_was_refused: self.account.progress_was_refused,
            opponent: self.account.opponent,
        };
        self.transaction.commit().await?;
        Ok((self.ledger, status))
    }

    /// Recomputes the score totals from the stored games.
    pub async fn recount(&mut self) -> Result {
        let revision = self.ledger.revision;
        self.ledger = Ledger::default();
        self.ledger.revision = revision;
        self.records().await?.iter().for_each(|record| self.ledger.enter(record, 1));
        Ok(())
    }

    /// The revision that the account would have if the transaction were committed now.
    pub fn revision(&self) -> u32 {
        self.account.revision.wrapping_add(self.account_has_changed().into())
    }

    fn account_has_changed(&self) -> bool {
        Some(&self.account) != self.account_as_found.as_ref()
    }

    pub fn outbox(&self) -> Outbox<'_, T> {
        Outbox(&self.transaction)
    }

    /// Resets the feed cursor and queues every game, deletion and progress entry, so that the next
    /// sync pass compares everything with the server.
    pub async fn start_over(&mut self, epoch: Option<Epoch>) -> Result {
        self.account.last_epoch = self.account.epoch.or(self.account.last_epoch);
        (self.account.epoch, self.account.place, self.account.anchor) = (epoch, 0, None);
        self.outbox().retry_refused().await?;
        let mut ids = Vec::new();
        shelves::for_each(&self.transaction, |record| ids.extend(record.map(|record| record.id)))
            .await?;
        let deletions = self.deleted_ids().await?.into_iter().map(Change::Deletion);
        (self.account.progress_seen, self.account.progress_was_refused) = (0, false);
        let names: Vec<_> = self.progress().await?.all().iter().map(|entry| entry.name()).collect();
        let progress = names.iter().map(|name| Change::Effort(name));
        let changes: Vec<_> =
            ids.into_iter().map(Change::Game).chain(deletions).chain(progress).collect();
        for step in changes.chunks(GAMES_A_STEP) {
            step.iter().try_for_each(|&change| self.outbox().add(change))?;
            self.transaction.pause().await?;
        }
        Ok(())
    }

    pub async fn read<D: Versioned>(&self, name: &str) -> Result<Document<D>> {
        let Some(json) = self.transaction.get(Table::Documents, name).await? else {
            return Ok(Document::Missing);
        };
        Ok(match versioned::read_with_version(&json) {
            Ok((document, version)) if version == D::VERSION => Document::Current(document),
            Ok((document, _)) => Document::Older(document),
            Err(_) => {
                let prefix = format!("{name}.damaged.");
                let count = self.transaction.count(Table::Documents, &prefix).await?;
                self.transaction.put(Table::Documents, &format!("{prefix}{count}"), &json)?;
                Document::Damaged
            }
        })
    }

    pub fn write<D: Versioned>(&self, name: &str, document: &D) -> Result {
        let json = serde_json::to_string(&versioned::stamp(document));
        self.transaction.put(Table::Documents, name, &json.map_err(|_| StorageError::Unavailable)?)
    }
}
