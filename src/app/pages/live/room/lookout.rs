//! Polls rooms that the player has left for another page, such as a review, and shows a notice when
//! it is their turn, the game ends or a rematch is offered.

use std::{cell::RefCell, time::Duration};

use leptos::{prelude::*, task::spawn_local};

use super::store::RoomStore;
use crate::{
    app::{
        api,
        browser::{clock::sleep, sound::Sound, transport::answer},
        links,
        messages::Called,
        page::opener,
        pages::live::messages::missed_ending,
        stores::{Notice, Settings},
        syncing::{ROOM_CALL_TIME, Syncing},
    },
    i18n::t,
    model::{
        protocol::{RoomId, RoomView, Stage},
        sync::Identity,
    },
};

/// The interval for the first `FAST_POLLS` polls, since a friend usually answers soon.
const QUICK_POLL: Duration = Duration::from_secs(3);
const QUICK_LOOKS: u32 = 10;
/// Slow enough for a whole classroom to stay within one IP address's rate limit.
const SLOW_POLL: Duration = Duration::from_secs(8);
/// About ten minutes of polling. After that, only the list of open games shows changes.
const LOOKS: u32 = 80;

thread_local! {
    /// One polling task serves all of these rooms, and runs until the list is empty.
    static WATCHED: RefCell<Vec<Watched>> = const { RefCell::new(Vec::new()) };
}

struct Watched {
    id: RoomId,
    looks_left: u32,
    /// The notice currently shown for this room.
    shown: Option<String>,
}

type Opener = Box<dyn Fn(&str)>;

/// The handles that the polling task needs. All of them must outlive the room's page.
#[derive(Clone, Copy)]
struct Lookout {
    syncing: Syncing,
    settings: Settings,
    open: StoredValue<Opener, LocalStorage>,
}

/// Starts polling the room when the calling component unmounts, if the room is worth watching.
pub fn post_on_leaving(store: RoomStore) {
    let RoomStore { id, syncing, .. } = store;
    let navigate: Opener = Box::new(opener(false));
    let navigate = syncing.for_the_visit(|| StoredValue::new_local(navigate));
    let poller = Lookout { syncing, settings: expect_context(), open: navigate };
    let should_watch = ArcStoredValue::new(false);
    let flag = should_watch.clone();
    Effect::new(move || flag.set_value(store.room.read().as_ref().is_some_and(may_soon_call)));
    on_cleanup(move || {
        if should_watch.get_value() {
            poller.watch(id);
        }
    });
}

/// Whether the player may soon be needed in the room. An untimed game in which both sides have
/// moved isn't urgent.
fn may_soon_call(room: &RoomView) -> bool {
    room.you.is_some_and(|you| match room.status {
        Stage::Waiting => true,
        Stage::Playing => room.clock.is_some() || room.moves.moves().len() < 2,
        Stage::Over => room.seat(!you).taken,
    })
}

impl Lookout {
    fn watch(self, id: RoomId) {
        WATCHED.with_borrow_mut(|watched| {
            if watched.is_empty() {
                spawn_local(self.poll());
            }
            for mut earlier in watched.extract_if(.., |room| room.id == id) {
                self.tell(&mut earlier, None);
            }
            watched.push(Watched { id, looks_left: LOOKS, shown: None });
        });
    }

    async fn poll(self) {
        while WATCHED.with_borrow(|watched| !watched.is_empty()) {
            let is_recent = |watched: &Watched| watched.looks_left > LOOKS - QUICK_LOOKS;
            let is_fast = WATCHED.with_borrow(|watched| watched.iter().any(is_recent));
            sleep(if is_fast { QUICK_POLL } else { SLOW_POLL }).await;
            let open_rooms = match self.syncing.identity().await {
                Some(Identity { key, .. }) => {
                    answer(ROOM_CALL_TIME, api::list_rooms(key, true)).await.ok()
                }
                None => Some(Vec::new()),
            };
            WATCHED.with_borrow_mut(|watched| {
                watched.retain_mut(|room| self.look(room, open_rooms.as_deref()))
            });
        }
    }

    /// Updates a room's notice after a poll, and returns whether to keep watching the room.
    /// `open_rooms` is `None` if the request failed.
    fn look(self, watched: &mut Watched, open_rooms: Option<&[RoomView]>) -> bool {
        watched.looks_left -= 1;
        let is_back = location().hash().is_ok_and(|hash| hash.contains(&watched.id.to_string()));
        if is_back || watched.looks_left == 0 {
            self.tell(watched, None);
            return false;
        }
        if let Some(rooms) = open_rooms {
            self.tell(watched, rooms.iter().find(|room| room.room == watched.id).and_then(call));
        }
        true
    }

    fn tell(self, watched: &mut Watched, text: Option<String>) {
        if text == watched.shown {
            return;
        }
        let (notices, id) = (self.syncing.notices, watched.id);
        if let Some(stale) = &watched.shown {
            notices.withdraw(stale);
        }
        if let Some(text) = &text {
            let go_back = move || self.open.read_value()(&links::live(id));
            notices.show(Notice::lasting(text).with_action(t!(go_to_game), go_back));
            self.settings.sound(Sound::YourTurn);
        }
        watched.shown = text;
    }
}

/// The notice that calls the player back to `room`, or `None` if nothing there needs them.
fn call(room: &RoomView) -> Option<String> {
    let you = room.you?;
    let Called { named, name } = Called::by(room.seat(!you).name);
    match room.status {
        Stage::Playing if room.turn() == Some(you) => Some(t!(waits_for_your_move, named, name)),
        _ if room.offers_you_a_rematch() => Some(t!(offers_a_rematch, named, name)),
        _ => missed_ending(room),
    }
}
