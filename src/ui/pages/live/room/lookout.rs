//! Calls a player back to a room that they have left, as for a review, when the friend is waiting for them there.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use super::store::RoomStore;
use crate::{
    api,
    browser::{clock::sleep, sound::Sound, transport::answer},
    protocol::{Code, RoomId, RoomView, Stage},
    ui::{
        links,
        page::opener,
        phrases::Called,
        stores::{Notice, Settings},
        syncing::{ROOM_CALL_TIME, Syncing},
    },
    words::t,
};

const POLL: Duration = Duration::from_secs(3);
/// Ten minutes' worth. After that, the list of open games is what tells.
const LOOKS: u32 = 200;

pub fn post_on_leaving(store: RoomStore) {
    let (RoomStore { id, syncing, .. }, settings) = (store, expect_context::<Settings>());
    // These must outlive the page.
    let open = opener(false);
    let open = syncing.for_the_visit(|| StoredValue::new_local(open));
    let is_worth_it = ArcStoredValue::new(false);
    let note = is_worth_it.clone();
    Effect::new(move || note.set_value(store.room.read().as_ref().is_some_and(may_soon_call)));
    on_cleanup(move || {
        if is_worth_it.get_value() {
            let go_back = move || open.read_value()(&links::live(id));
            spawn_local(look_out(id, syncing, settings, go_back));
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

async fn look_out(
    id: RoomId,
    syncing: Syncing,
    settings: Settings,
    go_back: impl Fn() + Clone + Send + Sync + 'static,
) {
    let is_back = || location().hash().is_ok_and(|hash| hash.contains(&id.to_string()));
    let mut shown: Option<String> = None;
    for _ in 0..LOOKS {
        sleep(POLL).await;
        let Some(identity) = syncing.identity().await.filter(|_| !is_back()) else { break };
        let room =
            match answer(ROOM_CALL_TIME, api::get_room(id.to_string(), Some(identity.key))).await {
                Ok(room) => room,
                Err(error) if error.code == Code::NoSuchRoom => break,
                Err(_) => continue,
            };
        let call = call(&room).filter(|_| !is_back());
        if call != shown {
            shown.inspect(|text| _ = syncing.notices.withdraw(text));
            if let Some(text) = call.clone() {
                syncing
                    .notices
                    .show(Notice::lasting(text).with_action(t!(go_to_game), go_back.clone()));
                settings.sound(Sound::YourTurn);
            }
            shown = call;
        }
    }
    shown.inspect(|text| _ = syncing.notices.withdraw(text));
}

fn call(room: &RoomView) -> Option<String> {
    let you = room.you?;
    let Called { named, name } = Called::by(room.seat(!you).name);
    match room.status {
        Stage::Playing if room.turn() == Some(you) => Some(t!(waits_for_your_move, named, name)),
        _ if room.offers_you_a_rematch() => Some(t!(offers_a_rematch, named, name)),
        _ => None,
    }
}
