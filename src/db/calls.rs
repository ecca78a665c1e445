//! The database handle, with the operations on a player's games, progress and keys.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{
    caller::KeyHash,
    player::{Player, today},
    quota::Quota,
    read,
    session::{Session, Snapshot, patiently, unavailable},
    turns::Shared,
    url::DatabaseUrl,
    write::{Call, Write},
};
use crate::{
    engine::Seat,
    model::protocol::{
        ApiError, BATCH, Changes, Code, Epoch, FeedQuery, GamePage, MOST_LINKED_KEYS, PlayerKey,
        Receipt, Upload,
    },
};

/// A handle to the database, which is cheap to clone.
///
/// Each call is atomic, and applies to the player who owns the key at that moment. A write returns
/// once it is on disk.
#[derive(Clone)]
pub struct Store {
    pub(super) session: Arc<Session>,
    pub(super) probing: Arc<Shared>,
    /// The number of uploaded games that were rejected, by error code, for the metrics.
    refused_games: Arc<Mutex<BTreeMap<Code, u64>>>,
    /// The limit for one player.
    pub(super) max_games: i64,
    pub(super) quota: Quota,
}

impl Store {
    pub fn new(url: DatabaseUrl, max_games: u32) -> Self {
        let (health_check, refused_games, quota) = Default::default();
        Self {
            session: Session::new(url),
            probing: health_check,
            refused_games,
            max_games: max_games.into(),
            quota,
        }
    }

    /// Returns a handle for one client, whose new rows count against `quota`.
    pub fn with_quota(self, quota: Quota) -> Self {
        Self { quota, ..self }
    }

    /// Returns the player's epoch, creating an empty player if the key is unknown.
    pub async fn register(&self, player: PlayerKey) -> Result<Epoch, ApiError> {
        self.write(player, None, Write::Register).await?.epoch.ok_or_else(unavailable)
    }

    /// Applies a batch of changes in one transaction. The receipt lists any rejected games.
    pub async fn upload(&self, player: PlayerKey, upload: Upload) -> Result<Receipt, ApiError> {
        if upload.games.len() + upload.deleted.len() + upload.progress.len() > BATCH {
            let limit = format!("the limit for one upload is {BATCH} changes");
            return Err(Code::BadRequest.because(limit));
        }
        if let Some(index) = upload.progress.iter().position(|entry| !entry.is_sound()) {
            return Err(Code::BadRequest.because(format!(
                "item {index} of `progress` has a finished game, an impossible day or a malformed lesson"
            )));
        }
        let receipt = self.write(player, upload.epoch, Write::Upload(upload)).await?;
        for (_, error) in &receipt.refused {
            *self.refused_games().entry(error.code).or_default() += 1;
        }
        Ok(receipt)
    }

    /// Merges the owner of `former` into `player`. Returns `None`, and stores nothing, if both keys
    /// are unknown.
    pub async fn merge(
        &self,
        player: PlayerKey,
        former: PlayerKey,
        epoch: Option<Epoch>,
    ) -> Result<Option<Epoch>, ApiError> {
        self.quota.spend(1)?;
        Ok(self.write(player, epoch, Write::Merge(KeyHash::of(former))).await?.epoch)
    }

    /// Revokes all the player's keys and makes `new` the only one. Returns `None`, and stores
    /// nothing, if there is no such player.
    pub async fn replace_key(
        &self,
        player: PlayerKey,
        new: PlayerKey,
    ) -> Result<Option<Epoch>, ApiError> {
        self.quota.spend_on_access(1)?;
        Ok(self.write(player, None, Write::Replace(KeyHash::of(new))).await?.epoch)
    }

    /// Erases all the player's data. Returns whether the player existed.
    pub async fn erase(&self, player: PlayerKey) -> Result<bool, ApiError> {
        let existed = self.write(player, None, Write::Erase).await?.epoch.is_some();
        if let Some(backend) = self.session.current().filter(|_| existed) {
            backend.empty_the_log().await;
        }
        Ok(existed)
    }

    /// Returns a page of the player's games, newest first.
    pub async fn list(
        &self,
        player: PlayerKey,
        cursor: Option<&str>,
        limit: usize,
    ) -> Result<GamePage, ApiError> {
        if !(1..=BATCH).contains(&limit) {
            let limit = format!("the page size limit is 1 to {BATCH} games");
            return Err(Code::BadRequest.because(limit));
        }
        let (mut snapshot, found) = self.look_up(player).await?;
        patiently(read::list(&mut snapshot, found, cursor, limit)).await
    }

    /// Returns a page of the player's change feed.
    pub async fn changes(&self, player: PlayerKey, query: FeedQuery) -> Result<Changes, ApiError> {
        if query.former.len() > MOST_LINKED_KEYS {
            let limit = format!("the limit for one player is {MOST_LINKED_KEYS} linked keys");
            return Err(Code::BadRequest.because(limit));
        }
        let (mut snapshot, found) = self.look_up(player).await?;
        patiently(read::changes(&mut snapshot, KeyHash::of(player), found, query)).await
    }

    /// The opponent that the player last chose.
    pub async fn opponent(&self, player: PlayerKey) -> Result<Option<Seat>, ApiError> {
        let (_, found) = self.look_up(player).await?;
        Ok(found.and_then(|player| read::opponent(&player)))
    }

    pub(super) fn call(&self, key: KeyHash, epoch: Option<Epoch>, op: Write) -> Call {
        Call { key, epoch, write: op, max_games: self.max_games, quota: self.quota.clone() }
    }

    pub(super) fn refused_games(&self) -> MutexGuard<'_, BTreeMap<Code, u64>> {
        self.refused_games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) async fn write(
        &self,
        player: PlayerKey,
        epoch: Option<Epoch>,
        op: Write,
    ) -> Result<Receipt, ApiError> {
        let (manager, call) = (self.session.clone(), self.call(KeyHash::of(player), epoch, op));
        // Spawned, so that a client that disconnects doesn't leave a merge or erasure half done.
        let task = tokio::spawn(async move { manager.call(call).await });
        task.await.map_err(|_| unavailable())?
    }

    /// Opens a snapshot and reads the player from it. Also records today's visit.
    pub(super) async fn look_up(
        &self,
        player: PlayerKey,
    ) -> Result<(Snapshot, Option<Player>), ApiError> {
        let key = KeyHash::of(player);
        let (snapshot, found) = self.session.look_up(key).await?;
        if found.as_ref().is_some_and(|found| found.seen_on != Some(today())) {
            // Spawned, so that the read doesn't wait for this write.
            let (manager, visit) = (self.session.clone(), self.call(key, None, Write::Visit));
            tokio::spawn(async move { manager.call(visit).await });
        }
        Ok((snapshot, found))
    }
}
