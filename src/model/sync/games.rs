//! The rules by which games enter and leave a device's history.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    archive::{Archive, GAMES_A_STEP},
    outbox::{Change, Kind},
    shelf::Shelf,
    shelves::{self, Shelves},
    storage::{Result, Table, Transaction},
};
use crate::model::record::{GameId, Record};

impl<T: Transaction> Archive<T> {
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
            // A game that was missing takes the place of the damaged line that it most likely was.
            if self.account.is_refetching
                && ours.is_none()
                && let Some(line) = shelves.take_damaged(theirs.id)
            {
                self.transaction.put(
                    Table::Documents,
                    &format!("game.{}.damaged", theirs.id),
                    &line,
                )?;
            }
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

    pub(super) async fn records(&self) -> Result<Vec<Record>> {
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

    pub(super) async fn deleted_ids(&self) -> Result<BTreeSet<GameId>> {
        let keys = self.transaction.keys(Table::Deleted, "", None).await?;
        Ok(keys.iter().filter_map(|key| key.parse().ok()).collect())
    }
}
