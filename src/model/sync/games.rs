//! Local database operations on games: saving, importing, receiving and deleting.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    bucket::Bucket,
    buckets::{self, Buckets},
    local_db::{GAMES_PER_STEP, LocalDb},
    outbox::{OutboxEntry, OutboxKind},
    storage::{LocalTable, Result, Transaction},
};
use crate::model::record::{GameId, Record};

impl<T: Transaction> LocalDb<T> {
    /// Saves games that have just ended on this device. Saving a game again changes nothing.
    pub async fn save_finished(&mut self, records: &[Record]) -> Result {
        let mut new = Vec::new();
        for (&record, tombstone) in records.iter().zip(self.tombstones(&ids(records)).await?) {
            match tombstone {
                None => new.push(record),
                Some(finished_at) if finished_at == record.finished_at.millis().to_string() => {}
                // The player deleted this game, then reached the same ending again (by undo, say).
                Some(_) => {
                    let is_same_game = |stored: &Record| {
                        stored.id.lineage() == record.id.lineage() && stored.moves == record.moves
                    };
                    if !self.records().await?.iter().chain(&new).any(is_same_game) {
                        new.push(record.with_fallback_id());
                    }
                }
            }
        }
        self.add_and_queue(&new).await
    }

    /// Adds the games from an imported file, and returns how many were new.
    ///
    /// A player who imports a deleted game wants it back. A deleted id can never be reused, so the
    /// game gets the [successor](GameId::successor) of its id.
    ///
    /// Yields between short steps, and calls `on_progress` with the fraction done, from 0 to 1.
    pub async fn import(&mut self, records: &[Record], on_progress: &dyn Fn(f64)) -> Result<usize> {
        let deleted = self.deleted_ids().await?;
        let fingerprint = |record: &Record| {
            (record.id.lineage(), record.finished_at, record.moves.moves().to_vec())
        };
        let (mut known, mut used_ids) = (BTreeSet::new(), BTreeSet::new());
        let visit = |record: Option<Record>| {
            known.extend(record.as_ref().map(fingerprint));
            used_ids.extend(record.map(|record| record.id));
        };
        buckets::for_each_record(&self.transaction, visit).await?;

        let (mut by_bucket, mut count) = (BTreeMap::<_, Vec<_>>::new(), 0);
        for step in records.chunks(GAMES_PER_STEP) {
            for &(mut record) in step.iter().filter(|record| known.insert(fingerprint(record))) {
                while deleted.contains(&record.id) || !used_ids.insert(record.id) {
                    record = match deleted.contains(&record.id) {
                        true => record.with_id(record.id.successor()),
                        false => record.with_fallback_id(),
                    };
                }
                by_bucket.entry(Bucket::key(record.id)).or_default().push(record);
                count += 1;
            }
            self.transaction.yield_now().await?;
        }
        let mut added = 0;
        for step in by_bucket.values().flat_map(|bucket| bucket.chunks(GAMES_PER_STEP)) {
            on_progress(added as f64 / count as f64);
            self.add_and_queue(step).await?;
            added += step.len();
        }
        self.transaction.yield_now().await?;
        on_progress(1.0);
        Ok(count)
    }

    /// Applies games from the server's feed. If a different local game has the same id, the local
    /// game moves to its fallback id.
    pub async fn receive_games(&mut self, records: &[Record]) -> Result {
        let records = self.without_deleted(records).await?;
        let mut buckets = Buckets::load(&self.transaction, &ids(&records)).await?;
        let mut moved = Vec::new();
        for &remote in &records {
            let local = buckets.find(remote.id);
            // A game that is missing locally is most likely the damaged line in its bucket, so back
            // that line up and remove it.
            if self.account.is_refetching
                && local.is_none()
                && let Some(line) = buckets.take_damaged(remote.id)
            {
                let key = format!("game.{}.damaged", remote.id);
                self.transaction.put(LocalTable::Documents, &key, &line)?;
            }
            let merged = local.and_then(|local| local.more_complete(remote));
            moved.extend(local.filter(|_| merged.is_none()).map(Record::with_fallback_id));
            let winner = merged.unwrap_or(remote);
            if local != Some(winner) {
                if let Some(local) = &local {
                    self.ledger.apply(local, -1);
                }
                self.ledger.apply(&winner, 1);
                buckets.put(&winner)?;
            }
            if local.is_some() && winner == remote {
                self.outbox().remove_game(winner.id)?;
            } else if winner != remote {
                self.outbox().add(OutboxEntry::Game(winner.id))?;
            }
        }
        buckets.save(&self.transaction)?;
        self.drop_duplicates(&records).await?;
        self.add_and_queue(&moved).await
    }

    /// Removes local duplicates of received games. A game that was moved to its fallback id here
    /// may later arrive under its original id, from another player's feed.
    async fn drop_duplicates(&mut self, received: &[Record]) -> Result {
        let fallbacks: Vec<_> = received.iter().map(|record| record.with_fallback_id()).collect();
        let mut buckets = Buckets::load(&self.transaction, &ids(&fallbacks)).await?;
        for fallback in fallbacks {
            // Drop the duplicate only if it has not been uploaded.
            if let Some(found) = buckets.find(fallback.id)
                && found.more_complete(fallback) == Some(fallback)
                && self.outbox().contains(OutboxEntry::Game(found.id)).await?
            {
                buckets.remove(found.id);
                self.ledger.apply(&found, -1);
                self.outbox().remove_game(found.id)?;
            }
        }
        buckets.save(&self.transaction)
    }

    /// Removes games, writes their tombstones and clears their outbox entries. Does not queue the
    /// deletions for upload.
    pub async fn mark_deleted(&mut self, ids: &[GameId]) -> Result {
        let mut buckets = Buckets::load(&self.transaction, ids).await?;
        for (&id, tombstone) in ids.iter().zip(self.tombstones(ids).await?) {
            if tombstone.is_none() {
                let removed = buckets.remove(id).inspect(|record| self.ledger.apply(record, -1));
                let finished_at = removed.map(|record| record.finished_at.millis().to_string());
                let finished_at = finished_at.unwrap_or_default();
                self.transaction.put(LocalTable::Deleted, &id.to_string(), &finished_at)?;
            }
            self.outbox().remove_game(id)?;
            self.outbox().remove(OutboxEntry::Deletion(id))?;
        }
        buckets.save(&self.transaction)
    }

    /// Deletes a game and queues the deletion for upload.
    pub async fn delete(&mut self, id: GameId) -> Result {
        self.mark_deleted(&[id]).await?;
        self.outbox().add(OutboxEntry::Deletion(id))
    }

    /// Returns up to `limit` queued games. Unreadable games are removed from the outbox.
    pub async fn games_to_send(&self, limit: u32) -> Result<Vec<Record>> {
        loop {
            let ids = self.outbox().ids(OutboxKind::Game, Some(limit)).await?;
            let buckets = Buckets::load(&self.transaction, &ids).await?;
            let mut games = Vec::new();
            for &id in &ids {
                match buckets.find(id) {
                    Some(record) => games.push(record),
                    None => self.outbox().remove_game(id)?,
                }
            }
            if ids.is_empty() || !games.is_empty() {
                return Ok(games);
            }
        }
    }

    /// Stores and queues each game whose id is neither in use nor deleted.
    pub async fn add_and_queue(&mut self, records: &[Record]) -> Result {
        let mut buckets = Buckets::load(&self.transaction, &ids(records)).await?;
        for record in &self.without_deleted(records).await? {
            if buckets.find(record.id).is_none() {
                buckets.put(record)?;
                self.ledger.apply(record, 1);
                self.outbox().add(OutboxEntry::Game(record.id))?;
            }
        }
        buckets.save(&self.transaction)
    }

    pub(super) async fn records(&self) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        buckets::for_each_record(&self.transaction, |record| records.extend(record)).await?;
        Ok(records)
    }

    /// The records whose ids have no tombstone.
    async fn without_deleted(&self, records: &[Record]) -> Result<Vec<Record>> {
        let pairs = records.iter().zip(self.tombstones(&ids(records)).await?);
        Ok(pairs.filter(|(_, tombstone)| tombstone.is_none()).map(|(&record, _)| record).collect())
    }

    /// Returns the [`LocalTable::Deleted`] value for each id.
    async fn tombstones(&self, ids: &[GameId]) -> Result<Vec<Option<String>>> {
        let keys: Vec<_> = ids.iter().map(GameId::to_string).collect();
        self.transaction.get_many(LocalTable::Deleted, &keys).await
    }

    pub(super) async fn deleted_ids(&self) -> Result<BTreeSet<GameId>> {
        let keys = self.transaction.keys(LocalTable::Deleted, "", None).await?;
        Ok(keys.iter().filter_map(|key| key.parse().ok()).collect())
    }
}

fn ids(records: &[Record]) -> Vec<GameId> {
    records.iter().map(|record| record.id).collect()
}
