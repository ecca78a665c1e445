//! The [`SyncStore`] methods for games with friends: the player's identity, tracking open rooms,
//! and saving finished games.

use std::time::Duration;

use leptos::prelude::*;

use super::store::SyncStore;
use crate::app::{
    api,
    browser::{document, transport::call_with_timeout},
};
use crate::model::{
    multiplayer::{CorrespondenceGame, FriendGames, UnsentMove},
    protocol::{ApiError, ErrorCode, PlayerKey, RoomView},
    record::Record,
    sync::Identity,
};

/// Short, because a player is waiting and a hung call should be retried soon.
pub const ROOM_CALL_TIMEOUT: Duration = Duration::from_secs(6);

impl SyncStore {
    /// Returns `None` if the player has no key, and therefore no seat in any room.
    pub async fn identity(self) -> Option<Identity> {
        self.device().identity().await.ok().flatten()
    }

    /// Returns the identity for taking a seat, and creates a key if necessary. Returns `None` if
    /// this browser can't store a key.
    pub async fn ensure_identity(self) -> Option<Identity> {
        if self.identity().await.is_none() {
            // Sync first: the recovery cookie may restore a key that already has seats.
            self.sync_now().await;
        }
        self.device().ensure_key().await.ok()?;
        self.identity().await
    }

    /// Handles a room's latest state: saves its finished game, updates its browser-only flag, and
    /// tracks the room until it is closed and its result has been seen.
    pub async fn on_room_update(self, room: RoomView) {
        let is_open = room.you.is_some() && room.is_open();
        let is_saved = match room.record {
            Some(record) => self.save_record(record).await,
            None => true,
        };
        let should_track = is_open || room.unseen || !is_saved;
        self.friends().change(|friends| friends.set_room_tracked(room.room, should_track));
        if is_open {
            self.mark_seated().await;
        }
        if is_open
            && let Some(Identity { key, browser_only }) = self.identity().await
            && browser_only != room.browser_only
        {
            let call = api::set_browser_only(key, room.room.to_string(), browser_only);
            // A failed call is retried on the room's next update.
            let _ = call_with_timeout(ROOM_CALL_TIMEOUT, call).await;
        }
    }

    /// Records that the player has a place in a room or a tournament, so that their key can be
    /// recovered if the browser clears its storage.
    pub async fn mark_seated(self) {
        if self.device().mark_seated().await == Ok(true) {
            self.history.request_sync();
        }
    }

    /// Returns the player's rooms that are open or have an unseen result, or `None` if the request
    /// fails. Skips the request if the player can't have any rooms.
    pub async fn refresh_rooms(self) -> Option<Vec<RoomView>> {
        let may_have_rooms =
            self.tracks_rooms() || untrack(|| self.status()).expects_remote_changes();
        if !document::server_stores_games() || !may_have_rooms {
            return Some(Vec::new());
        }
        self.fetch_rooms().await
    }

    /// Sends any unsent moves, fetches the player's rooms, and saves the games that have ended.
    pub(super) async fn fetch_rooms(self) -> Option<Vec<RoomView>> {
        let Some(Identity { key, .. }) = self.identity().await else { return Some(Vec::new()) };
        let known = untrack(|| self.friends().with(FriendGames::clone));
        for unsent in known.unsent {
            let _ = self.send_move(key, unsent).await;
        }
        let open = call_with_timeout(ROOM_CALL_TIMEOUT, api::list_rooms(key, true)).await.ok()?;
        for id in known.rooms.into_iter().filter(|&id| open.iter().all(|room| room.room != id)) {
            let call = api::get_room(id.to_string(), Some(key));
            match call_with_timeout(ROOM_CALL_TIMEOUT, call).await {
                Ok(room) => self.on_room_update(room).await,
                Err(error) if error.code == ErrorCode::NoSuchRoom => {
                    self.friends().change(|friends| friends.set_room_tracked(id, false));
                }
                Err(_) => {}
            }
        }
        for &room in &open {
            self.on_room_update(room).await;
        }
        Some(open)
    }

    /// Sends a move, without retrying. The move stays stored until the server accepts or rejects
    /// it.
    pub async fn send_move(self, key: PlayerKey, unsent: UnsentMove) -> Result<RoomView, ApiError> {
        let UnsentMove { room, round, ply, column } = unsent;
        let play = api::play_move(key, room.to_string(), Some(round), ply, column.number());
        let reply = call_with_timeout(ROOM_CALL_TIMEOUT, play).await;
        if !reply.as_ref().is_err_and(ApiError::is_transient) {
            self.remove_unsent_move(unsent);
        }
        reply
    }

    pub fn remove_unsent_move(self, unsent: UnsentMove) {
        self.friends().change(|friends| friends.unsent.retain(|&queued| queued != unsent));
    }

    /// Saves the games with friends that ended while no page was watching them.
    pub async fn save_friend_games(self) {
        self.save_link_games().await;
        if self.tracks_rooms() {
            self.refresh_rooms().await;
        }
    }

    pub async fn save_link_games(self) {
        let games = untrack(|| self.friends().with(|friends| friends.by_link().to_vec()));
        for game in games.into_iter().filter(|game| !game.is_filed) {
            if let Some(record) = game.record()
                && self.save_record(record).await
            {
                self.friends().change(|friends| friends.save(CorrespondenceGame::into_saved(game)));
            }
        }
    }

    fn tracks_rooms(self) -> bool {
        untrack(|| self.friends().with(|friends| !friends.rooms.is_empty()))
    }

    /// Saves a record to the local database, and returns whether that succeeded.
    async fn save_record(self, record: Record) -> bool {
        let saved = self.device().save_friend_game(record).await;
        match saved {
            Ok(()) => self.history.request_sync(),
            Err(error) => self.warn_game_not_saved(error),
        }
        saved.is_ok()
    }
}
