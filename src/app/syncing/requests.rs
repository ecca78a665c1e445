//! The player's actions on the history. Each change is applied locally at once, and reaches the
//! server in a later sync pass.

use leptos::{prelude::*, task::spawn_local};

use super::{
    messages::{erasure_text, nothing_changed},
    rooms::ROOM_CALL_TIME,
    store::Syncing,
};
use crate::{
    app::{
        api,
        browser::{navigator, transport::answer},
        stores::Notice,
    },
    i18n::{sentences, t},
    model::{
        local_play::Finished,
        protocol::{Code, PlayerKey, Token},
        record::{GameId, Record},
        sync::{Contents, Sharing, StorageError, link_code::Secret},
    },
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
            Self::UsedUp => t!(link_is_used_up),
            Self::RequestFailed => t!(request_failed),
        }
    }
}

/// The games that could be read, and the storage error if reading failed.
pub struct Reading {
    pub contents: Contents,
    pub failure: Option<StorageError>,
}

impl Syncing {
    /// Reads every game, including those that are not in the local database yet.
    pub async fn read(self) -> Reading {
        // Read the unsaved games first, so that a game that is saved in between is in at least one
        // of the two lists.
        let unsaved = untrack(|| self.history.unfiled());
        let result = self.device().contents().await;
        let (error, mut games) = (result.as_ref().err().copied(), result.unwrap_or_default());
        if error.is_none() && games.damaged as u32 != untrack(|| self.status()).damaged_games {
            let _ = self.then_sync(self.device().note_damaged_games(games.damaged as u32).await);
        }
        games.damaged += self.history.damaged_unfiled();
        for record in unsaved.iter().filter_map(Finished::record) {
            if !games.records.iter().any(|stored| stored.id == record.id) {
                let index =
                    games.records.partition_point(|stored| stored.finished_at > record.finished_at);
                games.records.insert(index, record);
            }
        }
        Reading { contents: games, failure: error }
    }

    /// Returns the error code that the server refused this game with, if any.
    pub async fn refusal(self, id: GameId) -> Option<Code> {
        self.device().refusal(id).await.ok().flatten()
    }

    pub async fn delete(self, id: GameId) -> Result {
        let has_id = |game: &&Finished| game.record().is_some_and(|record| record.id == id);
        let unsaved = untrack(|| self.history.unfiled());
        let Some(game) = unsaved.iter().find(has_id) else {
            return self.then_sync(self.device().delete(id).await);
        };
        self.history.forget_unfiled(game);
        // Another tab may be about to save this game, so save and delete it to leave a tombstone.
        // If storage is full, the other tab's save fails too.
        if self.device().file(game.record().as_slice()).await.is_ok() {
            self.then_sync(self.device().delete(id).await)?;
        }
        Ok(())
    }

    /// Imports games, and returns how many were new.
    pub async fn import(self, records: &[Record], on_progress: &dyn Fn(f64)) -> Result<usize> {
        let added = self.then_sync(self.device().import(records, on_progress).await)?;
        spawn_local(navigator::ask_to_keep_storage());
        Ok(added)
    }

    pub fn set_sharing(self, sharing: Sharing) {
        self.attempt(async move {
            self.then_sync(self.device().set_sharing(sharing).await)?;
            // The server saves live games itself, so open rooms need the new setting too.
            self.survey_rooms().await;
            Ok(())
        });
    }

    pub fn retry_refused(self) {
        self.attempt(async move { self.then_sync(self.device().retry_refused().await) });
    }

    pub fn accept_refused_erasure(self) {
        self.attempt(async move { self.then_sync(self.device().accept_refused_erasure().await) });
    }

    /// Returns the player's key for linking another device.
    pub async fn offer_key(self) -> Result<PlayerKey> {
        self.failure.set(None);
        self.then_sync(self.device().offer_key().await)
    }

    /// Creates a token for a device link. Returns `None` if the server has no such player or is
    /// unreachable.
    pub async fn link_token(self, key: PlayerKey) -> Option<Token> {
        answer(ROOM_CALL_TIME, api::create_link_token(key)).await.ok().flatten()
    }

    /// Returns the key for a code or a device link. This consumes a link's token.
    pub async fn redeem(self, secret: Secret) -> std::result::Result<PlayerKey, RedeemError> {
        match secret {
            Secret::Key(key) => Ok(key),
            Secret::Token(token) => {
                match answer(ROOM_CALL_TIME, api::redeem_link_token(token)).await {
                    Ok(key) => key.ok_or(RedeemError::UsedUp),
                    Err(_) => Err(RedeemError::RequestFailed),
                }
            }
        }
    }

    /// Links this device to the player who owns `key`. Returns `false` if it was already linked.
    pub async fn link(self, key: PlayerKey) -> Result<bool> {
        self.failure.set(None);
        self.notices.withdraw(t!(code_was_replaced));
        let is_new = self.device().link(key).await?;
        self.visit.write_value().awaits_link |= is_new;
        self.then_sync(Ok(is_new))
    }

    /// Replaces the player's key, which invalidates the old code. Returns `false` if that isn't
    /// possible now.
    pub async fn replace_key(self) -> Result<bool> {
        self.failure.set(None);
        self.then_sync(self.device().replace_key().await)
    }

    pub async fn unlink(self) -> Result<bool> {
        self.then_sync(self.device().unlink().await)
    }

    /// Runs a sync pass, and waits until it succeeds or fails.
    pub async fn settle(self) {
        self.round().await;
    }

    /// Erases the server's copy and turns sharing off. The games stay in this browser.
    pub async fn erase_copy(self) -> Result {
        self.failure.set(None);
        let saved = self.then_sync(self.device().erase_copy().await);
        if saved.is_err()
            && let Some(erasure) = self.device().erase_without_noting().await
        {
            let text = sentences([erasure_text(erasure), t!(erasure_not_noted)]);
            self.notices.show(Notice::lasting(text));
            return Ok(());
        }
        saved
    }

    /// Spawns an action, and shows a notice if it fails with a storage error.
    pub fn attempt(self, action: impl Future<Output = Result> + 'static) {
        spawn_local(async move {
            if let Err(error) = action.await {
                self.notices.show(Notice::lasting(nothing_changed(error)));
            }
        });
    }

    /// Starts syncing if `result` is `Ok`, and returns `result`.
    fn then_sync<T>(self, result: Result<T>) -> Result<T> {
        result.inspect(|_| self.work())
    }
}
