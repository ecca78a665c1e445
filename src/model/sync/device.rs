//! [`Device`], the entry point for reading, changing and syncing a player's history. Each change is
//! one local transaction that doesn't wait for the server.

use std::cmp::Reverse;

use super::{
    account::{Account, CookieState, Erasure, LinkState, PreLinkState, SharingMode},
    buckets,
    local_db::LocalDb,
    outbox::{Outbox, OutboxEntry},
    pass::{PassRequest, SyncError, SyncPass},
    progress::StoredProgress,
    storage::{Access, Result, Storage, StorageError},
    transport::{Reply, Request, Transport},
};
use crate::engine::Seat;
use crate::model::{
    protocol::{ErrorCode, MAX_LINKED_KEYS, PlayerKey},
    record::{GameId, ProgressEntry, ProgressSet, Record},
};

/// One tab's handle to the local database and the server. Any number of tabs may use the same
/// storage at once.
pub struct Device<S, T> {
    pub storage: S,
    pub transport: T,
}

/// All the games in the local database.
#[derive(Clone, Default)]
pub struct StoredGames {
    /// Newest first.
    pub records: Vec<Record>,
    /// The number of unreadable records. They are left in storage.
    pub damaged: usize,
}

/// The key and the sharing setting that the player uses in rooms.
#[derive(Clone, Copy)]
pub struct Identity {
    pub key: PlayerKey,
    pub browser_only: bool,
}

impl<S: Storage, T: Transport> Device<S, T> {
    /// Runs one sync pass. On success, the server has everything that the player allows it to have,
    /// and this device has everything that the server had.
    ///
    /// Set `renews_cookie` once per visit, so that the recovery cookie doesn't expire.
    pub async fn sync(&self, renews_cookie: bool) -> std::result::Result<(), SyncError> {
        let mut pass = SyncPass::new(renews_cookie);
        let mut answered = None;
        loop {
            let mut db = self.open().await?;
            if let Some((sent, reply)) = answered {
                pass.handle_reply(&mut db, sent, reply).await?;
            }
            let next = pass.next_request(&mut db, self.transport.generate_key()).await?;
            let next = next.map(|request| PassRequest { request, revision: db.revision() });
            self.commit(db).await?;
            let Some(sent) = next else { return Ok(()) };
            let reply = self.transport.send(sent.request.clone()).await;
            answered = Some((sent, reply));
        }
    }

    pub async fn stored_games(&self) -> Result<StoredGames> {
        let mut games = StoredGames::default();
        let visit = |record| match record {
            Some(record) => games.records.push(record),
            None => games.damaged += 1,
        };
        buckets::for_each_record(&self.storage.begin(Access::Read).await?, visit).await?;
        games.records.sort_by_cached_key(|record| Reverse(record.finished_at));
        Ok(games)
    }

    /// Records how many games are unreadable. If the count has grown, the next pass downloads all
    /// games again.
    pub async fn set_damaged_games(&self, count: u32) -> Result {
        let mut db = self.open().await?;
        if count > std::mem::replace(&mut db.account.damaged_games, count) {
            (db.account.place, db.account.is_refetching) = (0, true);
            db.rebuild_ledger().await?;
        }
        self.commit(db).await
    }

    /// Clears the account's [`Incident`](super::Incident), once it has been reported to the player.
    pub async fn clear_incident(&self) -> Result {
        let mut db = self.open().await?;
        db.account.incident = None;
        self.commit(db).await
    }

    /// Returns the error code that the server refused this game with, if any.
    pub async fn refusal_code(&self, id: GameId) -> Result<Option<ErrorCode>> {
        Outbox(&self.storage.begin(Access::Read).await?).refusal_code(id).await
    }

    /// Saves games that have just ended.
    pub async fn save_finished(&self, records: &[Record]) -> Result {
        self.update(async |db| db.save_finished(records).await).await
    }

    /// Saves a game played with a friend. This is idempotent, and never restores a deleted game.
    pub async fn save_friend_game(&self, record: Record) -> Result {
        self.update(async |db| db.add_and_queue(&[record]).await).await
    }

    /// Returns the player's identity for rooms, or `None` if there is no key yet.
    pub async fn identity(&self) -> Result<Option<Identity>> {
        let account = self.account().await?;
        let browser_only = account.sharing != SharingMode::On;
        Ok(account.key.map(|key| Identity { key, browser_only }))
    }

    /// Generates a key if there is none. A player needs a key to take a seat in a room.
    pub async fn ensure_key(&self) -> Result {
        let mut db = self.open().await?;
        db.account.key = db.account.key.or_else(|| self.transport.generate_key());
        self.commit(db).await
    }

    /// Records that the player has a seat, which makes the key worth recovering even if no games
    /// are shared. Returns `true` the first time.
    pub async fn mark_seated(&self) -> Result<bool> {
        self.update(async |db| Ok(!std::mem::replace(&mut db.account.has_seat, true))).await
    }

    /// Imports games, and returns how many were new. If the future is dropped before `on_progress`
    /// reports 1, nothing changes.
    pub async fn import(&self, records: &[Record], on_progress: &dyn Fn(f64)) -> Result<usize> {
        self.update(async |db| db.import(records, on_progress).await).await
    }

    pub async fn delete(&self, id: GameId) -> Result {
        self.update(async |db| db.delete(id).await).await
    }

    /// Merges in entries made on this device. Returns all progress, including that from other
    /// devices.
    pub async fn merge_progress(&self, entries: &[ProgressEntry]) -> Result<StoredProgress> {
        self.update(async |db| db.merge_progress(entries).await).await
    }

    /// Reads all progress without writing, which works even when storage is full.
    pub async fn stored_progress(&self) -> Result<ProgressSet> {
        LocalDb::open(self.storage.begin(Access::Read).await?).await?.progress().await
    }

    pub async fn set_opponent(&self, opponent: Seat) -> Result {
        let mut db = self.open().await?;
        db.account.opponent = Some(opponent);
        db.outbox().add(OutboxEntry::Opponent)?;
        self.commit(db).await
    }

    /// Stores an opponent that was chosen before the local database tracked the choice. It is
    /// uploaded only if the server has none.
    pub async fn set_opponent_if_unset(&self, opponent: Seat) -> Result {
        let mut db = self.open().await?;
        db.account.opponent.get_or_insert(opponent);
        self.commit(db).await
    }

    pub async fn set_sharing(&self, sharing: SharingMode) -> Result {
        let mut db = self.open().await?;
        let account = &mut db.account;
        (account.sharing, account.is_sharing_unknown) = (sharing, false);
        if account.link == LinkState::Ended {
            account.link =
                if account.key.is_some() { LinkState::Offered } else { LinkState::Alone };
        }
        self.commit(db).await
    }

    /// Makes the next pass retry the games and the merge that the server refused.
    pub async fn retry_refused(&self) -> Result {
        let mut db = self.open().await?;
        if db.account.link == LinkState::Refused {
            db.account.link = LinkState::Pending;
        }
        db.outbox().retry_refused().await?;
        self.commit(db).await
    }

    /// Returns the player's key for linking another device, and generates the key if necessary.
    pub async fn share_key(&self) -> Result<PlayerKey> {
        let mut db = self.open().await?;
        db.account.key = db.account.key.or_else(|| self.transport.generate_key());
        let key = db.account.key.ok_or(StorageError::Unavailable)?;
        if db.account.link == LinkState::Alone {
            db.account.link = LinkState::Offered;
        }
        self.commit(db).await.map(|()| key)
    }

    /// Links this device to the player who owns `key`, and turns sharing on. Returns `false` if the
    /// device was already linked to that player with sharing on.
    pub async fn link(&self, key: PlayerKey) -> Result<bool> {
        self.update(async |db| {
            let account = &mut db.account;
            account.code_was_rejected = false;
            let is_settled = !account.link.is_incomplete();
            if account.key == Some(key) && account.sharing == SharingMode::On && is_settled {
                return Ok(false);
            }
            let Account { epoch, sharing, link, .. } = *account;
            if account.key != Some(key) {
                account.before_link = Some(PreLinkState { key: account.key, epoch, sharing, link });
            }
            account.is_sharing_unknown = false;
            account.former_keys.extend(account.key.replace(key));
            account.former_keys.retain(|&former| former != key);
            let surplus = account.former_keys.len().saturating_sub(MAX_LINKED_KEYS);
            account.former_keys.drain(..surplus);
            (account.sharing, account.link) = (SharingMode::On, LinkState::Pending);
            db.reset_sync(None).await.map(|()| true)
        })
        .await
    }

    /// Generates a new key, and queues a request to end the old ones. Other devices lose their
    /// link.
    ///
    /// Returns `false` and changes nothing if there is no key, or while a link is incomplete,
    /// because a former key may then have a separate copy.
    pub async fn replace_key(&self) -> Result<bool> {
        self.update(async |db| {
            let account = &mut db.account;
            let Some(old) = account.key.filter(|_| !account.link.is_incomplete()) else {
                return Ok(false);
            };
            let new = self.transport.generate_key().ok_or(StorageError::Unavailable)?;
            account.to_replace.push((old, new));
            // An erasure that is waiting will find the copy under the new key.
            account.to_erase.iter_mut().filter(|key| **key == old).for_each(|key| *key = new);
            account.former_keys.clear();
            account.key = Some(new);
            account.set_link_unless_ended(LinkState::Offered);
            Ok(true)
        })
        .await
    }

    /// Unlinks this device. The server's copy stays with the other devices, and this device keeps
    /// its games as a separate player.
    ///
    /// Returns `false` and changes nothing while it is unknown whether this device's own copy has
    /// been merged into the shared one.
    pub async fn unlink(&self) -> Result<bool> {
        self.update(async |db| {
            let account = &mut db.account;
            match (account.link, account.former_keys.last().copied()) {
                (LinkState::Pending, _) if account.has_copy => return Ok(false),
                (LinkState::Refused, Some(own_key)) => {
                    account.mark_copy_lost();
                    account.former_keys.pop();
                    (account.key, account.link) = (Some(own_key), LinkState::Offered);
                }
                _ => account.drop_keys(),
            }
            db.reset_sync(None).await.map(|()| true)
        })
        .await
    }

    /// Turns sharing off, and queues the erasure of the server's copy. Local games are kept.
    pub async fn erase_copy(&self) -> Result {
        let mut db = self.open().await?;
        let account = &mut db.account;
        for &key in account.former_keys.iter().chain(&account.key) {
            if !account.to_erase.contains(&key) {
                account.to_erase.push(key);
            }
        }
        (account.sharing, account.erasure_was_refused) = (SharingMode::BrowserOnly, false);
        (account.erasure_is_confirmed, account.is_sharing_unknown) = (false, false);
        account.erase_after_recovery = account.cookie == CookieState::Unread;
        account.before_link.iter_mut().for_each(|before| before.epoch = None);
        // The reply to an earlier erasure doesn't cover data that was stored after it.
        account.invalidate_requests();
        if account.link == LinkState::Refused {
            account.link = LinkState::Pending;
        }
        db.reset_sync(None).await?;
        self.commit(db).await
    }

    pub async fn dismiss_refused_erasure(&self) -> Result {
        let mut db = self.open().await?;
        (db.account.erasure_was_refused, db.account.erasure_is_confirmed) = (false, false);
        self.commit(db).await
    }

    /// Erases the server's copy without writing to local storage, for when
    /// [`erase_copy`](Self::erase_copy) can't be saved. Returns `None` unless the server confirms a
    /// deletion.
    ///
    /// The next pass sees the erasure as if another device had made it, so the player is asked
    /// before anything is uploaded.
    pub async fn erase_without_saving(&self) -> Option<Erasure> {
        let account = self.account().await.ok()?;
        // Without an epoch, the next pass would not detect the erasure.
        if account.sharing == SharingMode::On && account.epoch.is_none() {
            return None;
        }
        let outcome = account.confirmed_erasure();
        let mut is_confirmed = false;
        let replaced = account.to_replace.into_iter().map(|(old, _)| old);
        for key in replaced.chain(account.former_keys).chain(account.key) {
            let reply = self.transport.send(Request::Erase(key)).await.ok()?;
            is_confirmed |= matches!(reply, Reply::Erased(true));
        }
        is_confirmed.then_some(outcome)
    }

    async fn account(&self) -> Result<Account> {
        Ok(LocalDb::open(self.storage.begin(Access::Read).await?).await?.account)
    }

    /// Runs `change` in a write transaction, and commits if it succeeds.
    async fn update<R>(
        &self,
        change: impl AsyncFnOnce(&mut LocalDb<S::Transaction>) -> Result<R>,
    ) -> Result<R> {
        let mut db = self.open().await?;
        let result = change(&mut db).await?;
        self.commit(db).await.map(|()| result)
    }

    async fn open(&self) -> Result<LocalDb<S::Transaction>> {
        LocalDb::open(self.storage.begin(Access::Write).await?).await
    }

    async fn commit(&self, db: LocalDb<S::Transaction>) -> Result {
        let (ledger, status) = db.commit().await?;
        self.storage.notify_commit(ledger, status);
        Ok(())
    }
}
