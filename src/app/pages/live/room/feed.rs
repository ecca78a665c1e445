//! Keeps a [`RoomStore`] up to date by streaming, and falls back to long polling or plain polling
//! when a stream isn't possible.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::store::{Connection, RoomStore};
use crate::{
    app::{
        api,
        browser::{
            clock::{sleep, within},
            random,
            room_events::RoomEvents,
            stream_turns,
            transport::answer,
        },
        syncing::ROOM_CALL_TIME,
    },
    model::protocol::{ApiError, Code, HEARTBEAT_SECONDS, RoomView, Watch},
};

/// If a stream's first event takes longer than this, a proxy is assumed to be buffering it.
const FIRST_EVENT: Duration = Duration::from_secs(2);
/// A connection that misses a heartbeat is treated as dead, even if the browser reports no error.
const SILENCE: Duration = Duration::from_secs(HEARTBEAT_SECONDS + 5);
const POLL: Duration = Duration::from_millis(1500);
const TICK: Duration = Duration::from_millis(200);
/// The number of retries at one-second intervals before backing off. There is no backoff while a
/// clock is running, because the clock resumes as soon as the server is back.
const QUICK_TRIES: u32 = 60;

/// How one request receives the room's events.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// One event with the current state, sent immediately.
    Glance,
    /// An event for every change, until the stream ends.
    Stream,
    /// One event, sent at the next change or heartbeat.
    Wait,
}

/// Keeps `store` up to date, ticks its clocks and marks results as seen, until the calling
/// component unmounts.
pub fn follow(store: RoomStore) {
    let (has_lease, is_buffered) = (take_turns(), StoredValue::new(false));
    let (syncing, friends) = (store.syncing, store.syncing.friends());
    // Reconnect when the player may have gained a seat, by joining in another tab or by getting a
    // key from another device.
    let seat_sources = Memo::new(move |_| {
        let status = syncing.status();
        (
            friends.with(|saved| saved.rooms.contains(&store.id)),
            status.link,
            status.is_replacing_key,
        )
    });
    // A different network may not have a buffering proxy.
    listen(&["online"], move || is_buffered.set_value(false));
    listen(&["online", "offline", "pageshow"], move || store.refresh.notify());
    listen(&["visibilitychange"], move || {
        if !document().hidden() {
            store.refresh.notify();
        }
    });
    Effect::new(move || {
        store.refresh.track();
        seat_sources.with(|_| ());
        let has_lease = has_lease.get();
        // Pause while joining: a spectator's stream would report the seat as taken by someone else.
        if !store.is_joining.get() {
            spawn_local_scoped_with_cancellation(keep_up(store, has_lease, is_buffered));
        }
    });
    let is_connected = Memo::new(move |_| store.connection.get() == Connection::Open);
    let is_unseen = Memo::new(move |_| store.room.read().is_some_and(|room| room.unseen));
    Effect::new(move || {
        store.refresh.track();
        if is_unseen.get() && is_connected.get() {
            store.mark_seen();
        }
    });
    if let Ok(ticker) = set_interval_with_handle(move || store.tick.notify(), TICK) {
        on_cleanup(move || ticker.clear());
    }
}

/// Makes requests until the room no longer exists, choosing each mode and delay from the previous
/// result. `is_buffered` records that a proxy buffers streams.
async fn keep_up(store: RoomStore, has_lease: bool, is_buffered: StoredValue<bool>) {
    let (mut mode, mut failures) = (Way::Glance, 0);
    loop {
        let result = listen_once(store, mode).await;
        let delay = match result.as_ref().map_err(|error| error.code) {
            Ok(()) if has_lease => Duration::ZERO,
            Ok(()) => POLL,
            Err(Code::NoSuchRoom) => {
                store.syncing.friends().change(|friends| friends.note_room(store.id, false));
                return store.connection.set(Connection::NoSuchRoom);
            }
            Err(Code::TooSlow) => {
                is_buffered.set_value(true);
                Duration::ZERO
            }
            Err(Code::TooManyStreams) if poll(store).await.is_ok() => POLL,
            Err(Code::TooManyWatchers) => {
                store.connection.set(Connection::Crowded);
                SILENCE
            }
            Err(_) => {
                store.connection.set(Connection::Lost);
                let is_ticking = store.room.get_untracked().is_some_and(|room| room.ticking);
                Duration::from_secs(if is_ticking || failures < QUICK_TRIES { 1 } else { 5 })
            }
        };
        failures = if result.is_ok() { 0 } else { failures + 1 };
        mode = match result {
            Ok(()) if has_lease && is_buffered.get_value() => Way::Wait,
            Ok(()) if has_lease => Way::Stream,
            _ => Way::Glance,
        };
        // Hidden tabs throttle timers, even zero-length ones.
        if !delay.is_zero() {
            sleep(delay).await;
        }
    }
}

/// Makes one request and applies its events until it ends.
async fn listen_once(store: RoomStore, mode: Way) -> Result<(), ApiError> {
    let (player, known_revision) = (store.key().await, store.revision());
    let (once, after) = (mode != Way::Stream, known_revision.filter(|_| mode == Way::Wait));
    let request = Watch { room: store.id.to_string(), player, once, after };
    let first_event = async {
        let mut events = RoomEvents::open(&request).await?;
        let room = events.next().await?.ok_or_else(|| Code::Unavailable.because("no event"))?;
        Ok((events, room))
    };
    let too_slow = || Err(Code::TooSlow.because("the stream is held back"));
    let (mut events, mut room) = match mode {
        Way::Glance => answer(ROOM_CALL_TIME, first_event).await?,
        Way::Stream => within(FIRST_EVENT, first_event).await.unwrap_or_else(too_slow)?,
        Way::Wait => answer(SILENCE, first_event).await?,
    };
    if store.revision() == known_revision {
        store.believe(room);
    } else {
        store.hear(room);
    }
    store.connection.set(Connection::Open);
    // Closing another of the player's tabs can mark them as away. If so, end this request: the next
    // one marks them as connected again.
    while is_counted_in(&room) {
        let Some(next) = answer(SILENCE, events.next()).await? else { break };
        // An older revision means that a reply overtook this event, or that the database was rolled
        // back. The next request's first event is correct in either case.
        if Some(next.revision) < store.revision() {
            break;
        }
        room = next;
        store.hear(room);
    }
    Ok(())
}

/// Whether the server shows the viewer as connected. Always true for a spectator.
fn is_counted_in(room: &RoomView) -> bool {
    room.you.is_none_or(|you| room.seat(you).connected)
}

/// Fetches the room without a stream, for a client that has reached its stream limit.
async fn poll(store: RoomStore) -> Result<(), ApiError> {
    let player = store.key().await;
    store.hear(answer(ROOM_CALL_TIME, api::get_room(store.id.to_string(), player)).await?);
    store.connection.set(Connection::Open);
    Ok(())
}

/// Returns whether this tab holds one of the browser's few stream leases. The tab takes a lease
/// whenever it is used.
fn take_turns() -> Memo<bool> {
    let (tab, has_lease) = (random::seed() as u32, RwSignal::new(true));
    stream_turns::take(tab);
    listen(&["focus", "pageshow", "pointerdown"], move || {
        stream_turns::take(tab);
        has_lease.set(true);
    });
    listen(&["storage"], move || has_lease.set(stream_turns::take_if_free(tab)));
    listen(&["pagehide"], move || stream_turns::give_up(tab));
    on_cleanup(move || stream_turns::give_up(tab));
    Memo::new(move |_| has_lease.get())
}

fn listen(events: &[&str], handler: impl Fn() + Copy + 'static) {
    for event in events {
        let listener = window_event_listener_untyped(event, move |_| handler());
        on_cleanup(move || listener.remove());
    }
}
