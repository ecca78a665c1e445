//! Keeps the store of a room or a tournament up to date by streaming. Falls back to long polling or
//! plain polling when a stream isn't possible.

use std::time::Duration;

use futures::TryStreamExt;
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use serde::de::DeserializeOwned;

use super::{
    connection::{Connection, ConnectionState},
    widgets::on_window_events,
};
use crate::app::{
    browser::{
        clock::{sleep, timeout},
        event_stream, random, stream_leases,
        transport::call_with_timeout,
    },
    syncing::ROOM_CALL_TIMEOUT,
};
use crate::model::protocol::{ApiError, ErrorCode, HEARTBEAT_SECONDS, PlayerKey};

/// If a stream's first event takes longer than this, a proxy is assumed to be buffering it.
const FIRST_EVENT_TIMEOUT: Duration = Duration::from_secs(2);
/// A connection that misses a heartbeat is treated as dead, even if the browser reports no error.
const IDLE_TIMEOUT: Duration = Duration::from_secs(HEARTBEAT_SECONDS + 5);
const POLL_INTERVAL: Duration = Duration::from_millis(1500);
const TICK_INTERVAL: Duration = Duration::from_millis(200);
/// The number of retries at one-second intervals before backing off. There is no backoff during a
/// countdown, because the countdown resumes as soon as the server is back.
const FAST_RETRIES: u32 = 60;

/// How one request receives its events.
#[derive(Clone, Copy, PartialEq)]
enum FeedMode {
    /// One event with the current state, sent immediately.
    Once,
    /// An event for every change, until the stream ends.
    Stream,
    /// One event, sent at the next change or heartbeat.
    LongPoll,
}

/// A store that a feed can keep up to date.
pub trait FeedStore: Copy + 'static {
    type View: DeserializeOwned;
    const PATH: &str;
    /// Whether to poll when there are too many watchers, instead of waiting for a place.
    const POLLS_IF_CROWDED: bool;

    fn connection(self) -> Connection;
    /// The id of the room or tournament, as server functions take it.
    fn id_text(self) -> String;
    /// Whether the feed should be running. The feed restarts when any signal read here changes.
    fn wants_updates(self) -> bool;
    /// The JSON that opens a stream.
    fn request(
        self,
        player: Option<PlayerKey>,
        once: bool,
        after: Option<i64>,
    ) -> serde_json::Result<String>;
    /// Fetches the view without a stream.
    async fn fetch(self, player: Option<PlayerKey>) -> Result<Self::View, ApiError>;
    /// The revision of the stored view.
    fn revision(self) -> Option<i64>;
    fn revision_of(view: &Self::View) -> i64;
    /// Stores `view` even if its revision is older, as it is after the server restores a backup.
    fn force_update(self, view: Self::View);
    /// Whether the player could lose something by reconnecting late.
    fn is_urgent(self) -> bool;
    /// Called when the server no longer has the room or tournament.
    fn forget(self);

    /// Whether the stream that sent `view` should be replaced by a new one.
    fn needs_new_stream(_view: &Self::View) -> bool {
        false
    }

    /// Stores `view` unless it is older than the current one, since replies and stream events can
    /// arrive out of order.
    fn update(self, view: Self::View) {
        if self.revision() <= Some(Self::revision_of(&view)) {
            self.force_update(view);
        }
    }

    /// Calls a server function with the player's key and this store's id, and stores the reply. See
    /// [`Connection::call_with_retries`].
    async fn call_and_update<F: Future<Output = Result<Self::View, ApiError>>>(
        self,
        function: impl Fn(PlayerKey, String) -> F,
        late_text: &'static str,
    ) {
        let call = |key| function(key, self.id_text());
        if let Some(view) = self.connection().call_with_retries(call, late_text).await {
            self.update(view);
        }
    }
}

/// Keeps `store` up to date and ticks its countdowns, until the calling component unmounts.
pub fn subscribe(store: impl FeedStore) {
    let (has_lease, is_buffered) = (track_stream_lease(), StoredValue::new(false));
    let Connection { syncing, reconnect, tick, .. } = store.connection();
    // Reconnect when the player may have gained a seat, by getting a key from another device.
    let key_state = Memo::new(move |_| (syncing.status().link, syncing.status().is_replacing_key));
    // A different network may not have a buffering proxy.
    on_window_events(&["online"], move || is_buffered.set_value(false));
    on_window_events(&["online", "offline", "pageshow"], move || reconnect.notify());
    on_window_events(&["visibilitychange"], move || {
        if !document().hidden() {
            reconnect.notify();
        }
    });
    Effect::new(move || {
        reconnect.track();
        key_state.with(|_| ());
        let has_lease = has_lease.get();
        if store.wants_updates() {
            spawn_local_scoped_with_cancellation(run_feed(store, has_lease, is_buffered));
        }
    });
    if let Ok(ticker) = set_interval_with_handle(move || tick.notify(), TICK_INTERVAL) {
        on_cleanup(move || ticker.clear());
    }
}

/// Makes requests until there is nothing left to watch, choosing each mode and delay from the
/// previous result. `is_buffered` records that a proxy buffers streams.
async fn run_feed<S: FeedStore>(store: S, has_lease: bool, is_buffered: StoredValue<bool>) {
    let (state, mut mode, mut failures) = (store.connection().state, FeedMode::Once, 0);
    loop {
        let result = run_request(store, mode).await;
        let delay = match result.as_ref().map_err(|error| error.code) {
            Ok(()) if has_lease => Duration::ZERO,
            Ok(()) => POLL_INTERVAL,
            Err(ErrorCode::NoSuchRoom | ErrorCode::NoSuchTournament) => {
                state.set(ConnectionState::NotFound);
                return store.forget();
            }
            Err(ErrorCode::TooSlow) => {
                is_buffered.set_value(true);
                Duration::ZERO
            }
            Err(ErrorCode::TooManyStreams) if poll(store).await.is_ok() => POLL_INTERVAL,
            Err(ErrorCode::TooManyWatchers) if S::POLLS_IF_CROWDED && poll(store).await.is_ok() => {
                POLL_INTERVAL
            }
            Err(ErrorCode::TooManyWatchers) => {
                state.set(ConnectionState::TooManyWatchers);
                IDLE_TIMEOUT
            }
            Err(_) => {
                state.set(ConnectionState::Lost);
                Duration::from_secs(if store.is_urgent() || failures < FAST_RETRIES {
                    1
                } else {
                    5
                })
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
async fn run_request<S: FeedStore>(store: S, mode: FeedMode) -> Result<(), ApiError> {
    let (player, known_revision) = (store.connection().player_key().await, store.revision());
    let after = known_revision.filter(|_| mode == FeedMode::LongPoll);
    let request = store.request(player, mode != FeedMode::Stream, after);
    let first_event = async {
        let mut events = event_stream::open::<S::View>(S::PATH, request).await?;
        let view =
            events.try_next().await?.ok_or_else(|| ErrorCode::Unavailable.error("no event"))?;
        Ok((events, view))
    };
    let too_slow = || Err(ErrorCode::TooSlow.error("the stream is held back"));
    let (mut events, view) = match mode {
        FeedMode::Once => call_with_timeout(ROOM_CALL_TIMEOUT, first_event).await?,
        FeedMode::Stream => {
            timeout(FIRST_EVENT_TIMEOUT, first_event).await.unwrap_or_else(too_slow)?
        }
        FeedMode::LongPoll => call_with_timeout(IDLE_TIMEOUT, first_event).await?,
    };
    let mut needs_new_stream = S::needs_new_stream(&view);
    if store.revision() == known_revision {
        store.force_update(view);
    } else {
        store.update(view);
    }
    store.connection().state.set(ConnectionState::Open);
    while !needs_new_stream {
        let Some(next) = call_with_timeout(IDLE_TIMEOUT, events.try_next()).await? else { break };
        // An older revision means that a reply overtook this event, or that the database was rolled
        // back. The next request's first event is correct in either case.
        if Some(S::revision_of(&next)) < store.revision() {
            break;
        }
        needs_new_stream = S::needs_new_stream(&next);
        store.update(next);
    }
    Ok(())
}

/// Fetches the view without a stream, for a client that can't have one.
async fn poll(store: impl FeedStore) -> Result<(), ApiError> {
    let call = store.fetch(store.connection().player_key().await);
    store.update(call_with_timeout(ROOM_CALL_TIMEOUT, call).await?);
    store.connection().state.set(ConnectionState::Open);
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
