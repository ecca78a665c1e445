//! A device's history, open for one all-or-nothing change: the games, with the outbox and the totals.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    account::{Account, Sharing},
    outbox::{Change, Kind, Outbox},
    shelf::Shelf,
    shelves::{self, Shelves},
    status::Status,
    storage::{Result, StorageError, Table, Transaction},
    upgrade,
};
use crate::{
    history::Ledger,
    protocol::Epoch,
    record::{GameId, Record},
    versioned::{self, Versioned},
};

const ACCOUNT: &str = "account";
const LEDGER: &str = "ledger";
/// Few enough that the page stays responsive.
const GAMES_A_STEP: usize = 2000;

pub struct Archive<T> {
    transaction: T,
    pub account: Account,
    ledger: Ledger,
    /// `None` for a document that has to be written whether or not it changes.
    as_found: (Option<Account>, Option<Ledger>),
}

pub enum Document<D> {
    Missing,
    /// It has been set aside.
    Damaged,
    Older(D),
    Current(D),
}

impl<T: Transaction> Archive<T> {
    pub async fn open(transaction: T) -> Result<Self> {
        let (account, ledger) = (Account::default(), Ledger::default());
        let mut archive = Self { transaction, account, ledger, as_found: (None, None) };
        match archive.read(LEDGER).await? {
            Document::Current(ledger) => {
                archive.ledger = ledger;
                archive.as_found.1 = Some(archive.ledger.clone());
            }
            _ => archive.records().await?.iter().for_each(|record| archive.ledger.enter(record, 1)),
        }
        match archive.read(ACCOUNT).await? {
            Document::Current(account) => {
                archive.account = account;
                archive.as_found.0 = Some(archive.account.clone());
                return Ok(archive);
            }
            Document::Older(account) => archive.account = account,
            Document::Missing => {}
            Document::Damaged => {
                // It may have said not to upload.
                archive.account.sharing = Sharing::BrowserOnly;
                archive.start_over(None).await?;
            }
        }
        upgrade::from_version_1(&archive.transaction, &mut archive.account).await?;
        Ok(archive)
    }

    pub async fn commit(mut self) -> Result<(Ledger, Status)> {
        if Some(&self.account) != self.as_found.0.as_ref() {
            self.account.revision = self.revision();
            self.write(ACCOUNT, &self.account)?;
        }
        if Some(&self.ledger) != self.as_found.1.as_ref() {
            self.write(LEDGER, &self.ledger)?;
        }
        let status = Status {
            sharing: self.account.sharing,
            link: self.account.link,
            is_registered: self.account.epoch.is_some(),
            is_erasing: !self.account.to_erase.is_empty(),
            erasure_was_refused: self.account.erasure_was_refused,
            is_replacing_key: !self.account.to_replace.is_empty(),
            has_copy: self.account.has_copy,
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

    /// The account's revision, as it would be if this were committed now.
    pub fn revision(&self) -> u32 {
        let has_changed = Some(&self.account) != self.as_found.0.as_ref();
        self.account.revision.wrapping_add(has_changed.into())
    }

    pub fn outbox(&self) -> Outbox<'_, T> {
        Outbox(&self.transaction)
    }

    /// Adds games that have just ended here. Filing one again changes nothing.
    pub async fn file(&mut self, records: &[Record]) -> Result {
        let mut new = Vec::new();
        for (&record, deleted) in records.iter().zip(self.deleted(records).await?) {
            match deleted {
                None => new.push(record),
                Some(finished_at) if finished_at == record.finished_at.millis().to_string() => {}
                // The player deleted this ending, and has reached it again.
                Some(_) => {
                    let is_this_ending = |other: &Record| {
                        other.id.lineage() == record.id.lineage() && other.moves == record.moves
                    };
                    if !self.records().await?.iter().chain(&new).any(is_this_ending) {
                        new.push(record.displaced());
                    }
                }
            }
        }
        self.add_own(&new).await
    }

    /// Adds the games of a file, and says how many were new.
    ///
    /// A player who imports a game that they deleted wants it back. Its id is used up for good, so it
    /// returns under the next one.
    ///
    /// It goes to storage between short steps, and `progress` hears how much is done, from 0 to 1.
    pub async fn import(&mut self, records: &[Record], progress: &dyn Fn(f64)) -> Result<usize> {
        let deleted = self.deleted_ids().await?;
        let likeness = |record: &Record| {
            (record.id.lineage(), record.finished_at, record.moves.moves().to_vec())
        };
        let (mut known, mut taken) = (BTreeSet::new(), BTreeSet::new());
        let note = |record: Option<Record>| {
            known.extend(record.as_ref().map(likeness));
            taken.extend(record.map(|record| record.id));
        };
        shelves::for_each(&self.transaction, note).await?;

        let (mut by_shelf, mut count) = (BTreeMap::<_, Vec<_>>::new(), 0);
        for step in records.chunks(GAMES_A_STEP) {
            for mut record in step.iter().copied().filter(|record| known.insert(likeness(record))) {
                while deleted.contains(&record.id) || !taken.insert(record.id) {
                    record = match deleted.contains(&record.id) {
                        true => record.with_id(record.id.successor()),
                        false => record.displaced(),
                    };
                }
                by_shelf.entry(Shelf::key(record.id)).or_default().push(record);
                count += 1;
            }
            self.transaction.pause().await?;
        }
        let mut added = 0;
        for step in by_shelf.values().flat_map(|shelf| shelf.chunks(GAMES_A_STEP)) {
            progress(added as f64 / count as f64);
            self.add_own(step).await?;
            added += step.len();
        }
        self.transaction.pause().await?;
        progress(1.0);
        Ok(count)
    }

    /// Takes in games from the server's feed. Where one has the id of a different game here, that game gives way.
    pub async fn receive(&mut self, records: &[Record]) -> Result {
        let (mut shelves, mut displaced) = (self.shelves_of(records).await?, Vec::new());
        for (&theirs, deleted) in records.iter().zip(self.deleted(records).await?) {
            if deleted.is_some() {
                continue;
            }
            let ours = shelves.find(theirs.id);
            let fuller = ours.and_then(|ours| ours.fuller(theirs));
            displaced.extend(ours.filter(|_| fuller.is_none()).map(Record::displaced));
            let kept = fuller.unwrap_or(theirs);
            if ours != Some(kept) {
                ours.inspect(|ours| self.ledger.enter(ours, -1));
                self.ledger.enter(&kept, 1);
                shelves.put(&kept)?;
            }
            if ours.is_some() && kept == theirs {
                self.outbox().forget_game(kept.id)?;
            } else if kept != theirs {
                self.outbox().add(Change::Game(kept.id))?;
            }
        }
        shelves.save(&self.transaction)?;
        self.drop_spare_copies(records).await?;
        self.add_own(&displaced).await
    }

    /// A game that gave way here may come from another player's feed under the id that it first had.
    async fn drop_spare_copies(&mut self, received: &[Record]) -> Result {
        let spares: Vec<_> = received.iter().map(|record| record.displaced()).collect();
        let mut shelves = self.shelves_of(&spares).await?;
        for (spare, deleted) in spares.iter().zip(self.deleted(received).await?) {
            let found = shelves
                .find(spare.id)
                .filter(|found| deleted.is_none() && found.fuller(*spare) == Some(*spare));
            // One that the server has is not this device's to drop.
            if let Some(found) = found
                && self.outbox().has(Change::Game(found.id)).await?
            {
                shelves.remove(found.id);
                self.ledger.enter(&found, -1);
                self.outbox().forget_game(found.id)?;
            }
        }
        shelves.save(&self.transaction)
    }

    /// Deletes games that the server knows to be deleted.
    pub async fn strike_out(&mut self, ids: &[GameId]) -> Result {
        let mut shelves = Shelves::of(&self.transaction, ids).await?;
        let keys: Vec<_> = ids.iter().map(GameId::to_string).collect();
        let earlier = self.transaction.get_each(Table::Deleted, &keys).await?;
        for ((&id, key), earlier) in ids.iter().zip(keys).zip(earlier) {
            if earlier.is_none() {
                let removed = shelves.remove(id).inspect(|record| self.ledger.enter(record, -1));
                let finished_at = removed.map(|record| record.finished_at.millis().to_string());
                self.transaction.put(Table::Deleted, &key, &finished_at.unwrap_or_default())?;
            }
            self.outbox().forget_game(id)?;
            self.outbox().remove(Change::Deletion(id))?;
        }
        shelves.save(&self.transaction)
    }

    pub async fn delete(&mut self, id: GameId) -> Result {
        self.strike_out(&[id]).await?;
        self.outbox().add(Change::Deletion(id))
    }

    /// The first games of the outbox. One that cannot be read leaves it, having nothing to send.
    pub async fn games_to_send(&self, most: u32) -> Result<Vec<Record>> {
        loop {
            let ids = self.outbox().ids(Kind::Game, Some(most)).await?;
            let (shelves, mut games) = (Shelves::of(&self.transaction, &ids).await?, Vec::new());
            for &id in &ids {
                match shelves.find(id) {
                    Some(record) => games.push(record),
                    None => self.outbox().forget_game(id)?,
                }
            }
            if ids.is_empty() || !games.is_empty() {
                return Ok(games);
            }
        }
    }

    /// Forgets what the server is known to hold, so that the next round compares everything.
    pub async fn start_over(&mut self, epoch: Option<Epoch>) -> Result {
        (self.account.epoch, self.account.place, self.account.anchor) = (epoch, 0, None);
        self.outbox().retry_refused().await?;
        let mut ids = Vec::new();
        shelves::for_each(&self.transaction, |record| ids.extend(record.map(|it| it.id))).await?;
        let deletions = self.deleted_ids().await?.into_iter().map(Change::Deletion);
        (self.account.progress_seen, self.account.progress_was_refused) = (0, false);
        let names: Vec<_> = self.progress().await?.all().iter().map(|it| it.name()).collect();
        let efforts = names.iter().map(|name| Change::Effort(name));
        let changes: Vec<_> =
            ids.into_iter().map(Change::Game).chain(deletions).chain(efforts).collect();
        for step in changes.chunks(GAMES_A_STEP) {
            step.iter().try_for_each(|&change| self.outbox().add(change))?;
            self.transaction.pause().await?;
        }
        Ok(())
    }

    /// Adds and queues those of these games whose ids are free.
    pub async fn add_own(&mut self, records: &[Record]) -> Result {
        let mut shelves = self.shelves_of(records).await?;
        for (record, deleted) in records.iter().zip(self.deleted(records).await?) {
            if deleted.is_none() && shelves.find(record.id).is_none() {
                shelves.put(record)?;
                self.ledger.enter(record, 1);
                self.outbox().add(Change::Game(record.id))?;
            }
        }
        shelves.save(&self.transaction)
    }

    async fn records(&self) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        shelves::for_each(&self.transaction, |record| records.extend(record)).await?;
        Ok(records)
    }

    async fn shelves_of(&self, records: &[Record]) -> Result<Shelves> {
        let ids: Vec<_> = records.iter().map(|record| record.id).collect();
        Shelves::of(&self.transaction, &ids).await
    }

    /// For each of these games, what [`Table::Deleted`] has under its id.
    async fn deleted(&self, records: &[Record]) -> Result<Vec<Option<String>>> {
        let keys: Vec<_> = records.iter().map(|record| record.id.to_string()).collect();
        self.transaction.get_each(Table::Deleted, &keys).await
    }

    async fn deleted_ids(&self) -> Result<BTreeSet<GameId>> {
        let keys = self.transaction.keys(Table::Deleted, "", None).await?;
        Ok(keys.iter().filter_map(|key| key.parse().ok()).collect())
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
