//! Polls rooms that the player has left for another page, such as a review, and shows a notice when
//! it is their turn, the game ends or a rematch is offered.

use std::{cell::RefCell, time::Duration};

use leptos::{prelude::*, task::spawn_local};

use super::store::RoomStore;
use crate::app::{
    api,
    browser::{clock::sleep, sound::Sound, transport::call_with_timeout},
    links,
    messages::FriendName,
    page::navigate_fn,
    pages::live::messages::unseen_ending_text,
    stores::{Notice, SettingsStore},
    syncing::{ROOM_CALL_TIMEOUT, SyncStore},
};
use crate::i18n::t;
use crate::model::{
    protocol::{RoomId, RoomStatus, RoomView},
    sync::Identity,
};

/// The interval for the first `FAST_POLLS` polls, since a friend usually answers soon.
const FAST_INTERVAL: Duration = Duration::from_secs(3);
const FAST_POLLS: u32 = 10;
/// Slow enough for a whole classroom to stay within one IP address's rate limit.
const SLOW_INTERVAL: Duration = Duration::from_secs(8);
/// About ten minutes of polling. After that, only the list of open games shows changes.
const MAX_POLLS: u32 = 80;

thread_local! {
    /// One polling task serves all of these rooms, and runs until the list is empty.
    static WATCHED_ROOMS: RefCell<Vec<WatchedRoom>> = const { RefCell::new(Vec::new()) };
}

struct WatchedRoom {
    id: RoomId,
    polls_left: u32,
    /// The notice currently shown for this room.
    notice_text: Option<String>,
}

type NavigateFn = Box<dyn Fn(&str)>;

/// The handles that the polling task needs. All of them must outlive the room's page.
#[derive(Clone, Copy)]
struct RoomPoller {
    syncing: SyncStore,
    settings: SettingsStore,
    navigate: StoredValue<NavigateFn, LocalStorage>,
}

/// Starts polling the room when the calling component unmounts, if the room is worth watching.
pub fn watch_after_leaving(store: RoomStore) {
    let RoomStore { id, syncing, .. } = store;
    let navigate: NavigateFn = Box::new(navigate_fn(false));
    let navigate = syncing.with_app_owner(|| StoredValue::new_local(navigate));
    let poller = RoomPoller { syncing, settings: expect_context(), navigate };
    let should_watch = ArcStoredValue::new(false);
    let flag = should_watch.clone();
    Effect::new(move || flag.set_value(store.room.read().as_ref().is_some_and(is_worth_watching)));
    on_cleanup(move || {
        if should_watch.get_value() {
            poller.watch(id);
        }
    });
}

/// Whether the player may soon be needed in the room. An untimed game in which both sides have
/// moved isn't urgent.
fn is_worth_watching(room: &RoomView) -> bool {
    room.you.is_some_and(|you| match room.status {
        RoomStatus::Waiting => true,
        RoomStatus::Playing => room.clock.is_some() || room.may_call_off,
        RoomStatus::Over => room.seat(!you).taken && room.tournament.is_none(),
    })
}

impl RoomPoller {
    fn watch(self, id: RoomId) {
        WATCHED_ROOMS.with_borrow_mut(|watched| {
            if watched.is_empty() {
                spawn_local(self.run());
            }
            for mut earlier in watched.extract_if(.., |room| room.id == id) {
                self.set_notice(&mut earlier, None);
            }
            watched.push(WatchedRoom { id, polls_left: MAX_POLLS, notice_text: None });
        });
    }

    async fn run(self) {
        while WATCHED_ROOMS.with_borrow(|watched| !watched.is_empty()) {
            let is_recent = |watched: &WatchedRoom| watched.polls_left > MAX_POLLS - FAST_POLLS;
            let is_fast = WATCHED_ROOMS.with_borrow(|watched| watched.iter().any(is_recent));
            sleep(if is_fast { FAST_INTERVAL } else { SLOW_INTERVAL }).await;
            let open_rooms = match self.syncing.identity().await {
                Some(Identity { key, .. }) => {
                    call_with_timeout(ROOM_CALL_TIMEOUT, api::list_rooms(key, true)).await.ok()
                }
                None => Some(Vec::new()),
            };
            WATCHED_ROOMS.with_borrow_mut(|watched| {
                watched.retain_mut(|room| self.check_room(room, open_rooms.as_deref()))
            });
        }
    }

    /// Updates a room's notice after a poll, and returns whether to keep watching the room.
    /// `open_rooms` is `None` if the request failed.
    fn check_room(self, watched: &mut WatchedRoom, open_rooms: Option<&[RoomView]>) -> bool {
        watched.polls_left -= 1;
        let is_back = location().hash().is_ok_and(|hash| hash.contains(&watched.id.to_string()));
        if is_back || watched.polls_left == 0 {
            self.set_notice(watched, None);
            return false;
        }
        if let Some(rooms) = open_rooms {
            let room = rooms.iter().find(|room| room.room == watched.id);
            self.set_notice(watched, room.and_then(attention_text));
        }
        true
    }

    fn set_notice(self, watched: &mut WatchedRoom, text: Option<String>) {
        if text == watched.notice_text {
            return;
        }
        let (notices, id) = (self.syncing.notices, watched.id);
        if let Some(stale) = &watched.notice_text {
            notices.dismiss_by_text(stale);
        }
        if let Some(text) = &text {
            let go_back = move || self.navigate.read_value()(&links::live(id));
            notices.show(Notice::sticky(text).with_action(t!(go_to_game), go_back));
            self.settings.play_sound(Sound::YourTurn);
        }
        watched.notice_text = text;
    }
}

/// The notice that calls the player back to `room`, or `None` if nothing there needs them.
fn attention_text(room: &RoomView) -> Option<String> {
    let you = room.you?;
    let FriendName { named: has_name, name } = FriendName::new(room.seat(!you).name);
    match room.status {
        RoomStatus::Playing if room.turn() == Some(you) => {
            Some(t!(friend_is_waiting, has_name, name))
        }
        _ if room.has_rematch_offer() => Some(t!(friend_offers_rematch, has_name, name)),
        // A tournament's own page shows the result.
        _ => unseen_ending_text(room).filter(|_| room.tournament.is_none()),
    }
}
