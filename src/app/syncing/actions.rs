//! The player's actions on the history. Each change is applied locally at once, and reaches the
//! server in a later sync pass.

use leptos::{prelude::*, task::spawn_local};

use super::{
    messages::{erasure_text, storage_error_text},
    rooms::ROOM_CALL_TIMEOUT,
    store::SyncStore,
};
use crate::app::{
    api,
    browser::{navigator, transport::call_with_timeout},
    stores::Notice,
};
use crate::i18n::{join_sentences, t};
use crate::model::{
    local_play::FinishedGame,
    protocol::{ErrorCode, PlayerKey, Token},
    record::{GameId, Record},
    sync::{SharingMode, StorageError, StoredGames, link_code::LinkSecret},
};

type Result<T = ()> = std::result::Result<T, StorageError>;

/// The reason that a device link could not be exchanged for a key.
#[derive(Clone, Copy, PartialEq)]
pub enum RedeemError {
    /// The link has been used or has expired, so trying again cannot help.
    UsedUp,
    RequestFailed,
}

impl RedeemError {
    pub fn message(self) -> &'static str {
        match self {
            Self::UsedUp => t!(link_expired),
            Self::RequestFailed => t!(request_failed),
        }
    }
}

/// The games that could be read, and the storage error if reading failed.
pub struct HistorySnapshot {
    pub games: StoredGames,
    pub error: Option<StorageError>,
}

impl SyncStore {
    /// Reads every game, including those that are not in the local database yet. Progress is loaded
    /// too, so that a page with the games can use both.
    pub async fn read_history(self) -> HistorySnapshot {
        self.load_progress().await;
        // Read the unsaved games first, so that a game that is saved in between is in at least one
        // of the two lists.
        let unsaved = untrack(|| self.history.pending_games());
        let result = self.device().stored_games().await;
        let error = result.as_ref().err().copied();
        let mut games = result.unwrap_or_default();
        if error.is_none() && games.damaged as u32 != untrack(|| self.status()).damaged_games {
            let _ = self.then_sync(self.device().set_damaged_games(games.damaged as u32).await);
        }
        games.damaged += self.history.damaged_pending_count();
        for record in unsaved.iter().filter_map(FinishedGame::to_record) {
            if !games.records.iter().any(|stored| stored.id == record.id) {
                let is_newer = |stored: &Record| stored.finished_at > record.finished_at;
                let index = games.records.partition_point(is_newer);
                games.records.insert(index, record);
            }
        }
        HistorySnapshot { games, error }
    }

    /// Returns the error code that the server refused this game with, if any.
    pub async fn refusal_code(self, id: GameId) -> Option<ErrorCode> {
        self.device().refusal_code(id).await.ok().flatten()
    }

    pub async fn delete(self, id: GameId) -> Result {
        let has_id = |game: &&FinishedGame| game.to_record().is_some_and(|record| record.id == id);
        let unsaved = untrack(|| self.history.pending_games());
        let Some(game) = unsaved.iter().find(has_id) else {
            return self.then_sync(self.device().delete(id).await);
        };
        self.history.remove_pending(game);
        // Another tab may be about to save this game, so save and delete it to leave a tombstone.
        // If storage is full, the other tab's save fails too.
        if self.device().save_finished(game.to_record().as_slice()).await.is_ok() {
            self.then_sync(self.device().delete(id).await)?;
        }
        Ok(())
    }

    /// Imports games, and returns how many were new.
    pub async fn import(self, records: &[Record], on_progress: &dyn Fn(f64)) -> Result<usize> {
        let added = self.then_sync(self.device().import(records, on_progress).await)?;
        spawn_local(navigator::request_persistent_storage());
        Ok(added)
    }

    pub fn set_sharing(self, sharing: SharingMode) {
        self.spawn_action(async move {
            self.then_sync(self.device().set_sharing(sharing).await)?;
            // The server saves live games itself, so open rooms need the new setting too.
            self.refresh_rooms().await;
            Ok(())
        });
    }

    pub fn retry_refused(self) {
        self.spawn_action(async move { self.then_sync(self.device().retry_refused().await) });
    }

    pub fn dismiss_refused_erasure(self) {
        let dismiss = async move { self.then_sync(self.device().dismiss_refused_erasure().await) };
        self.spawn_action(dismiss);
    }

    /// Returns the player's key for linking another device.
    pub async fn share_key(self) -> Result<PlayerKey> {
        self.last_error.set(None);
        self.then_sync(self.device().share_key().await)
    }

    /// Creates a token for a device link. Returns `None` if the server has no such player or is
    /// unreachable.
    pub async fn create_link_token(self, key: PlayerKey) -> Option<Token> {
        call_with_timeout(ROOM_CALL_TIMEOUT, api::create_link_token(key)).await.ok().flatten()
    }

    /// Returns the key for a code or a device link. This consumes a link's token.
    pub async fn redeem(self, secret: LinkSecret) -> std::result::Result<PlayerKey, RedeemError> {
        let token = match secret {
            LinkSecret::Key(key) => return Ok(key),
            LinkSecret::Token(token) => token,
        };
        let reply = call_with_timeout(ROOM_CALL_TIMEOUT, api::redeem_link_token(token)).await;
        reply.map_err(|_| RedeemError::RequestFailed)?.ok_or(RedeemError::UsedUp)
    }

    /// Links this device to the player who owns `key`. Returns `false` if it was already linked.
    pub async fn link(self, key: PlayerKey) -> Result<bool> {
        self.last_error.set(None);
        self.notices.dismiss_by_text(t!(link_code_revoked));
        let is_new = self.device().link(key).await?;
        self.visit.write_value().awaits_link |= is_new;
        self.then_sync(Ok(is_new))
    }

    /// Replaces the player's key, which invalidates the old code. Returns `false` if that isn't
    /// possible now.
    pub async fn replace_key(self) -> Result<bool> {
        self.last_error.set(None);
        self.then_sync(self.device().replace_key().await)
    }

    pub async fn unlink(self) -> Result<bool> {
        self.then_sync(self.device().unlink().await)
    }

    /// Runs a sync pass, and waits until it succeeds or fails.
    pub async fn sync_now(self) {
        self.run_pass().await;
    }

    /// Erases the server's copy and turns sharing off. The games stay in this browser.
    pub async fn erase_copy(self) -> Result {
        self.last_error.set(None);
        let saved = self.then_sync(self.device().erase_copy().await);
        if saved.is_err()
            && let Some(erasure) = self.device().erase_without_saving().await
        {
            let text = join_sentences([erasure_text(erasure), t!(erasure_storage_full)]);
            self.notices.show(Notice::sticky(text));
            return Ok(());
        }
        saved
    }

    /// Spawns an action, and shows a notice if it fails with a storage error.
    pub fn spawn_action(self, action: impl Future<Output = Result> + 'static) {
        spawn_local(async move {
            if let Err(error) = action.await {
                self.notices.show(Notice::sticky(storage_error_text(error)));
            }
        });
    }

    /// Starts syncing if `result` is `Ok`, and returns `result`.
    fn then_sync<T>(self, result: Result<T>) -> Result<T> {
        result.inspect(|_| self.save_and_sync())
    }
}
