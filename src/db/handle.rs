//! The database handle, with the operations on a player's games, progress and keys.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use super::{
    ApiResult,
    caller::KeyHash,
    concurrency::{SingleFlight, lock},
    connection_manager::{ConnectionManager, Snapshot, unavailable, with_timeout},
    player::{PlayerRow, today},
    quota::Quota,
    read,
    url::DatabaseUrl,
    write_job::{PlayerCall, PlayerOp},
};
use crate::engine::Seat;
use crate::model::protocol::{
    Changes, Epoch, ErrorCode, FeedQuery, GamePage, MAX_BATCH, MAX_LINKED_KEYS, PlayerKey, Receipt,
    Upload,
};

/// A handle to the database, which is cheap to clone.
///
/// Each call is atomic, and applies to the player who owns the key at that moment. A write returns
/// once it is on disk.
#[derive(Clone)]
pub struct Db {
    pub(super) manager: Arc<ConnectionManager>,
    pub(super) health_check: Arc<SingleFlight>,
    /// The number of uploaded games that were rejected, by error code, for the metrics.
    pub(super) refused_games: Arc<Mutex<BTreeMap<ErrorCode, u64>>>,
    /// The limit for one player.
    pub(super) max_games: i64,
    pub(super) quota: Quota,
}

impl Db {
    pub fn new(url: DatabaseUrl, max_games: u32) -> Self {
        Self {
            manager: ConnectionManager::new(url),
            health_check: Arc::default(),
            refused_games: Arc::default(),
            max_games: max_games.into(),
            quota: Quota::default(),
        }
    }

    /// Returns a handle for one client, whose new rows count against `quota`.
    pub fn with_quota(self, quota: Quota) -> Self {
        Self { quota, ..self }
    }

    pub fn quota(&self) -> &Quota {
        &self.quota
    }

    /// Returns the player's epoch, creating an empty player if the key is unknown.
    pub async fn register(&self, player: PlayerKey) -> ApiResult<Epoch> {
        self.write(player, None, PlayerOp::Register).await?.epoch.ok_or_else(unavailable)
    }

    /// Applies a batch of changes in one transaction. The receipt lists any rejected games.
    pub async fn upload(&self, player: PlayerKey, upload: Upload) -> ApiResult<Receipt> {
        if upload.games.len() + upload.deleted.len() + upload.progress.len() > MAX_BATCH {
            let limit = format!("the limit for one upload is {MAX_BATCH} changes");
            return Err(ErrorCode::BadRequest.error(limit));
        }
        if let Some(index) = upload.progress.iter().position(|entry| !entry.is_valid()) {
            return Err(ErrorCode::BadRequest.error(format!(
                "item {index} of `progress` has a finished game, an impossible day or a malformed lesson"
            )));
        }
        let receipt = self.write(player, upload.epoch, PlayerOp::Upload(upload)).await?;
        for (_, error) in &receipt.refused {
            *lock(&self.refused_games).entry(error.code).or_default() += 1;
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
    ) -> ApiResult<Option<Epoch>> {
        self.quota.spend(1)?;
        Ok(self.write(player, epoch, PlayerOp::Merge(KeyHash::of(former))).await?.epoch)
    }

    /// Revokes all the player's keys and makes `new` the only one. Returns `None`, and stores
    /// nothing, if there is no such player.
    pub async fn replace_key(&self, player: PlayerKey, new: PlayerKey) -> ApiResult<Option<Epoch>> {
        self.quota.spend_on_credentials(1)?;
        Ok(self.write(player, None, PlayerOp::ReplaceKey(KeyHash::of(new))).await?.epoch)
    }

    /// Erases all the player's data. Returns whether the player existed.
    pub async fn erase(&self, player: PlayerKey) -> ApiResult<bool> {
        let existed = self.write(player, None, PlayerOp::Erase).await?.epoch.is_some();
        if let Some(backend) = self.manager.opened_backend().filter(|_| existed) {
            backend.truncate_wal().await;
        }
        Ok(existed)
    }

    /// Returns a page of the player's games, newest first.
    pub async fn list_games(
        &self,
        player: PlayerKey,
        cursor: Option<&str>,
        limit: usize,
    ) -> ApiResult<GamePage> {
        if !(1..=MAX_BATCH).contains(&limit) {
            let limit = format!("the page size limit is 1 to {MAX_BATCH} games");
            return Err(ErrorCode::BadRequest.error(limit));
        }
        let (mut snapshot, found) = self.read_player(player).await?;
        with_timeout(read::list_games(&mut snapshot, found, cursor, limit)).await?
    }

    /// Returns a page of the player's change feed.
    pub async fn list_changes(&self, player: PlayerKey, query: FeedQuery) -> ApiResult<Changes> {
        if query.former.len() > MAX_LINKED_KEYS {
            let limit = format!("the limit for one player is {MAX_LINKED_KEYS} linked keys");
            return Err(ErrorCode::BadRequest.error(limit));
        }
        let (mut snapshot, found) = self.read_player(player).await?;
        with_timeout(read::list_changes(&mut snapshot, KeyHash::of(player), found, query)).await?
    }

    /// The opponent that the player last chose.
    pub async fn opponent(&self, player: PlayerKey) -> ApiResult<Option<Seat>> {
        let (_, found) = self.read_player(player).await?;
        Ok(found.and_then(|player| player.opponent))
    }

    pub(super) fn new_call(&self, key: KeyHash, epoch: Option<Epoch>, op: PlayerOp) -> PlayerCall {
        PlayerCall { key, epoch, op, max_games: self.max_games, quota: self.quota.clone() }
    }

    pub(super) async fn write(
        &self,
        player: PlayerKey,
        epoch: Option<Epoch>,
        op: PlayerOp,
    ) -> ApiResult<Receipt> {
        let call = self.new_call(KeyHash::of(player), epoch, op);
        // Spawned, so that a client that disconnects doesn't leave a merge or erasure half done.
        let task = tokio::spawn(self.manager.clone().run_call(call));
        task.await.map_err(|_| unavailable())?
    }

    /// Opens a snapshot and reads the player from it. Also records today's visit.
    pub(super) async fn read_player(
        &self,
        player: PlayerKey,
    ) -> ApiResult<(Snapshot, Option<PlayerRow>)> {
        let key = KeyHash::of(player);
        let (snapshot, found) = self.manager.read_player(key).await?;
        if found.as_ref().is_some_and(|found| found.seen_on != Some(today())) {
            // Spawned, so that the read doesn't wait for this write.
            let visit = self.new_call(key, None, PlayerOp::RecordVisit);
            tokio::spawn(self.manager.clone().run_call(visit));
        }
        Ok((snapshot, found))
    }
}
