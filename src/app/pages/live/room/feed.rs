//! Keeps a [`RoomStore`] up to date by streaming, and falls back to long polling or plain polling
//! when a stream isn't possible.

use std::time::Duration;

use futures::TryStreamExt;
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::store::{ConnectionState, RoomStore};
use crate::app::{
    api,
    browser::{
        clock::{sleep, timeout},
        random, room_events, stream_leases,
        transport::call_with_timeout,
    },
    pages::live::widgets::on_window_events,
    syncing::ROOM_CALL_TIMEOUT,
};
use crate::model::protocol::{ApiError, ErrorCode, HEARTBEAT_SECONDS, RoomView, WatchRequest};

/// If a stream's first event takes longer than this, a proxy is assumed to be buffering it.
const FIRST_EVENT_TIMEOUT: Duration = Duration::from_secs(2);
/// A connection that misses a heartbeat is treated as dead, even if the browser reports no error.
const IDLE_TIMEOUT: Duration = Duration::from_secs(HEARTBEAT_SECONDS + 5);
const POLL_INTERVAL: Duration = Duration::from_millis(1500);
const TICK_INTERVAL: Duration = Duration::from_millis(200);
/// The number of retries at one-second intervals before backing off. There is no backoff while a
/// clock is running, because the clock resumes as soon as the server is back.
const FAST_RETRIES: u32 = 60;

/// How one request receives the room's events.
#[derive(Clone, Copy, PartialEq)]
enum FeedMode {
    /// One event with the current state, sent immediately.
    Once,
    /// An event for every change, until the stream ends.
    Stream,
    /// One event, sent at the next change or heartbeat.
    LongPoll,
}

/// Keeps `store` up to date, ticks its clocks and marks results as seen, until the calling
/// component unmounts.
pub fn subscribe(store: RoomStore) {
    let (has_lease, is_buffered) = (track_stream_lease(), StoredValue::new(false));
    let (syncing, friends) = (store.syncing, store.syncing.friends());
    // Reconnect when the player may have gained a seat, by joining in another tab or by getting a
    // key from another device.
    let seat_sources = Memo::new(move |_| {
        let status = syncing.status();
        let is_tracked = friends.with(|saved| saved.rooms.contains(&store.id));
        (is_tracked, status.link, status.is_replacing_key)
    });
    // A different network may not have a buffering proxy.
    on_window_events(&["online"], move || is_buffered.set_value(false));
    on_window_events(&["online", "offline", "pageshow"], move || store.reconnect.notify());
    on_window_events(&["visibilitychange"], move || {
        if !document().hidden() {
            store.reconnect.notify();
        }
    });
    Effect::new(move || {
        store.reconnect.track();
        seat_sources.with(|_| ());
        let has_lease = has_lease.get();
        // Pause while joining: a spectator's stream would report the seat as taken by someone else.
        if !store.is_joining.get() {
            spawn_local_scoped_with_cancellation(run_feed(store, has_lease, is_buffered));
        }
    });
    let is_connected = Memo::new(move |_| store.connection.get() == ConnectionState::Open);
    let is_unseen = Memo::new(move |_| store.room.read().is_some_and(|room| room.unseen));
    Effect::new(move || {
        store.reconnect.track();
        if is_unseen.get() && is_connected.get() {
            store.mark_seen();
        }
    });
    if let Ok(ticker) = set_interval_with_handle(move || store.tick.notify(), TICK_INTERVAL) {
        on_cleanup(move || ticker.clear());
    }
}

/// Makes requests until the room no longer exists, choosing each mode and delay from the previous
/// result. `is_buffered` records that a proxy buffers streams.
async fn run_feed(store: RoomStore, has_lease: bool, is_buffered: StoredValue<bool>) {
    let (mut mode, mut failures) = (FeedMode::Once, 0);
    loop {
        let result = run_request(store, mode).await;
        let delay = match result.as_ref().map_err(|error| error.code) {
            Ok(()) if has_lease => Duration::ZERO,
            Ok(()) => POLL_INTERVAL,
            Err(ErrorCode::NoSuchRoom) => {
                store.syncing.friends().change(|friends| friends.set_room_tracked(store.id, false));
                return store.connection.set(ConnectionState::NoSuchRoom);
            }
            Err(ErrorCode::TooSlow) => {
                is_buffered.set_value(true);
                Duration::ZERO
            }
            Err(ErrorCode::TooManyStreams) if fetch_room(store).await.is_ok() => POLL_INTERVAL,
            Err(ErrorCode::TooManyWatchers) => {
                store.connection.set(ConnectionState::TooManyWatchers);
                IDLE_TIMEOUT
            }
            Err(_) => {
                store.connection.set(ConnectionState::Lost);
                let is_ticking = store.room.get_untracked().is_some_and(|room| room.ticking);
                Duration::from_secs(if is_ticking || failures < FAST_RETRIES { 1 } else { 5 })
            }
        };
        failures = if result.is_ok() { 0 } else { failures + 1 };
        mode = match result {
            Ok(()) if has_lease && is_buffered.get_value() => FeedMode::LongPoll,
            Ok(()) if has_lease => FeedMode::Stream,
            _ => FeedMode::Once,
        };
        // Hidden tabs throttle timers, even zero-length ones.
        if !delay.is_zero() {
            sleep(delay).await;
        }
    }
}

/// Makes one request and applies its events until it ends.
async fn run_request(store: RoomStore, mode: FeedMode) -> Result<(), ApiError> {
    let (player, known_revision) = (store.player_key().await, store.revision());
    let once = mode != FeedMode::Stream;
    let after = known_revision.filter(|_| mode == FeedMode::LongPoll);
    let request = WatchRequest { room: store.id.to_string(), player, once, after };
    let first_event = async {
        let mut events = room_events::open(&request).await?;
        let room =
            events.try_next().await?.ok_or_else(|| ErrorCode::Unavailable.error("no event"))?;
        Ok((events, room))
    };
    let too_slow = || Err(ErrorCode::TooSlow.error("the stream is held back"));
    let (mut events, mut room) = match mode {
        FeedMode::Once => call_with_timeout(ROOM_CALL_TIMEOUT, first_event).await?,
        FeedMode::Stream => {
            timeout(FIRST_EVENT_TIMEOUT, first_event).await.unwrap_or_else(too_slow)?
        }
        FeedMode::LongPoll => call_with_timeout(IDLE_TIMEOUT, first_event).await?,
    };
    if store.revision() == known_revision {
        store.force_update(room);
    } else {
        store.update(room);
    }
    store.connection.set(ConnectionState::Open);
    // Closing another of the player's tabs can mark them as away. If so, end this request: the next
    // one marks them as connected again.
    while is_marked_connected(&room) {
        let Some(next) = call_with_timeout(IDLE_TIMEOUT, events.try_next()).await? else { break };
        // An older revision means that a reply overtook this event, or that the database was rolled
        // back. The next request's first event is correct in either case.
        if Some(next.revision) < store.revision() {
            break;
        }
        room = next;
        store.update(room);
    }
    Ok(())
}

/// Whether the server shows the viewer as connected. Always true for a spectator.
fn is_marked_connected(room: &RoomView) -> bool {
    room.you.is_none_or(|you| room.seat(you).connected)
}

/// Fetches the room without a stream, for a client that has reached its stream limit.
async fn fetch_room(store: RoomStore) -> Result<(), ApiError> {
    let call = api::get_room(store.id.to_string(), store.player_key().await);
    store.update(call_with_timeout(ROOM_CALL_TIMEOUT, call).await?);
    store.connection.set(ConnectionState::Open);
    Ok(())
}

/// Returns whether this tab holds one of the browser's few stream leases. The tab takes a lease
/// whenever it is used.
fn track_stream_lease() -> Memo<bool> {
    let (tab, has_lease) = (random::seed() as u32, RwSignal::new(true));
    stream_leases::acquire(tab);
    on_window_events(&["focus", "pageshow", "pointerdown"], move || {
        stream_leases::acquire(tab);
        has_lease.set(true);
    });
    on_window_events(&["storage"], move || has_lease.set(stream_leases::try_acquire(tab)));
    on_window_events(&["pagehide"], move || stream_leases::release(tab));
    on_cleanup(move || stream_leases::release(tab));
    Memo::new(move |_| has_lease.get())
}
