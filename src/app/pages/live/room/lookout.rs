//! Calls a player back to a room that they have left, as for a review, when the friend is waiting for them there.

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

/// A friend's answer most often comes soon. After the first few looks a whole class can poll within one address's limit.
const QUICK_POLL: Duration = Duration::from_secs(3);
const QUICK_LOOKS: u32 = 10;
const SLOW_POLL: Duration = Duration::from_secs(8);
/// Ten minutes' worth. After that, the list of open games is what tells.
const LOOKS: u32 = 80;

thread_local! {
    /// One poll serves them all, and runs for as long as there are any.
    static WATCHED: RefCell<Vec<Watched>> = const { RefCell::new(Vec::new()) };
}

struct Watched {
    id: RoomId,
    looks_left: u32,
    /// The text of its notice.
    shown: Option<String>,
}

type Opener = Box<dyn Fn(&str)>;

/// What it needs must outlive the page.
#[derive(Clone, Copy)]
struct Lookout {
    syncing: Syncing,
    settings: Settings,
    open: StoredValue<Opener, LocalStorage>,
}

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

/// A game with no clock can wait.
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

    /// `open_rooms` is `None` if the server did not say. Says whether to look again.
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

fn call(room: &RoomView) -> Option<String> {
    let you = room.you?;
    let Called { named, name } = Called::by(room.seat(!you).name);
    match room.status {
        Stage::Playing if room.turn() == Some(you) => Some(t!(waits_for_your_move, named, name)),
        _ if room.offers_you_a_rematch() => Some(t!(offers_a_rematch, named, name)),
        _ => missed_ending(room),
    }
}
