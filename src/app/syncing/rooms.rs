//! What games with friends need of the history: the player's key, and a place for their records.

use std::time::Duration;

use leptos::prelude::*;

use super::store::Syncing;
use crate::{
    app::{
        api,
        browser::{document, transport::answer},
    },
    i18n::t,
    model::{
        multiplayer::{Correspondence, Friends, UnsentMove},
        protocol::{ApiError, Code, PlayerKey, RoomView},
        record::Record,
        sync::{Identity, StorageError},
    },
};

/// Somebody is waiting, so a call that hangs is soon made again.
pub const ROOM_CALL_TIME: Duration = Duration::from_secs(6);

impl Syncing {
    /// `None` if the player has no key, and so no seat anywhere.
    pub async fn identity(self) -> Option<Identity> {
        self.device().identity().await.ok().flatten()
    }

    /// For taking a seat. `None` if this browser cannot keep a key.
    pub async fn identity_for_a_seat(self) -> Option<Identity> {
        if self.identity().await.is_none() {
            // The recovery cookie may bring back a key that has other seats.
            self.settle().await;
        }
        self.device().ensure_key().await.ok()?;
        self.identity().await
    }

    /// Does what follows from a room as it now is: files its game, and remembers it until it is closed and seen.
    pub async fn take_note(self, room: RoomView) {
        let is_open = room.you.is_some() && room.is_open();
        let is_saved = match room.record {
            Some(record) => self.keep(record).await,
            None => true,
        };
        let should_track = is_open || room.unseen || !is_saved;
        self.friends().change(|friends| friends.note_room(room.room, should_track));
        if is_open && self.device().note_seat().await == Ok(true) {
            self.history.request_sync();
        }
        if is_open
            && let Some(Identity { key, browser_only }) = self.identity().await
            && browser_only != room.browser_only
        {
            let call = api::set_browser_only(key, room.room.to_string(), browser_only);
            // It is tried again whenever the room is looked at.
            let _ = answer(ROOM_CALL_TIME, call).await;
        }
    }

    /// The player's rooms that are open or have ended unseen, or `None` if the server did not say.
    pub async fn survey_rooms(self) -> Option<Vec<RoomView>> {
        let knows_rooms = untrack(|| self.friends().with(|friends| !friends.rooms.is_empty()));
        let may_have_rooms = knows_rooms || untrack(|| self.status()).expects_news();
        if !document::server_keeps_games() || !may_have_rooms {
            return Some(Vec::new());
        }
        self.fetch_rooms().await
    }

    /// Sends the moves that are still owed, asks for the player's rooms, and files the games that have ended.
    pub(super) async fn fetch_rooms(self) -> Option<Vec<RoomView>> {
        let Some(Identity { key, .. }) = self.identity().await else { return Some(Vec::new()) };
        let Friends { rooms: known, unsent, .. } = untrack(|| self.friends().with(Friends::clone));
        for unsent in unsent {
            let _ = self.send_move(key, unsent).await;
        }
        let open = answer(ROOM_CALL_TIME, api::list_rooms(key, true)).await.ok()?;
        for id in known.into_iter().filter(|&id| open.iter().all(|room| room.room != id)) {
            match answer(ROOM_CALL_TIME, api::get_room(id.to_string(), Some(key))).await {
                Ok(room) => self.take_note(room).await,
                Err(error) if error.code == Code::NoSuchRoom => {
                    self.friends().change(|friends| friends.note_room(id, false));
                }
                Err(_) => {}
            }
        }
        for &room in &open {
            self.take_note(room).await;
        }
        Some(open)
    }

    /// Tries once. The move stays in storage until the server has taken it or refused it.
    pub async fn send_move(self, key: PlayerKey, unsent: UnsentMove) -> Result<RoomView, ApiError> {
        let UnsentMove { room, round, ply, column } = unsent;
        let play = api::play_move(key, room.to_string(), Some(round), ply, column.number());
        let reply = answer(ROOM_CALL_TIME, play).await;
        if !reply.as_ref().is_err_and(ApiError::is_transient) {
            self.forget_move(unsent);
        }
        reply
    }

    pub fn forget_move(self, unsent: UnsentMove) {
        self.friends().change(|friends| friends.unsent.retain(|&queued| queued != unsent));
    }

    /// Files the games with friends that have ended while no page was looking.
    pub async fn collect_games_with_friends(self) {
        self.file_games_by_link().await;
        if untrack(|| self.friends().with(|friends| !friends.rooms.is_empty())) {
            self.survey_rooms().await;
        }
    }

    pub async fn file_games_by_link(self) {
        let games = untrack(|| self.friends().with(|friends| friends.by_link().to_vec()));
        for game in games.into_iter().filter(|game| !game.is_filed) {
            if let Some(record) = game.record()
                && self.keep(record).await
            {
                self.friends().change(|friends| friends.keep(Correspondence::filed(game)));
            }
        }
    }

    /// Says whether the record is in the history now.
    async fn keep(self, record: Record) -> bool {
        let saved = self.device().keep(record).await;
        match saved {
            Ok(()) => self.history.request_sync(),
            Err(error) => {
                self.saving.warn_once(t!(cannot_file, full = error == StorageError::Full))
            }
        }
        saved.is_ok()
    }
}
