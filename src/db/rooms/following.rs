//! The stream of a room's changes to one client, which also tracks whether a player is connected.
//!
//! Opening a stream marks the player as connected for `PRESENCE_TTL`, and the stream ends sooner
//! than that. So a player whose page keeps reopening the stream stays connected, and a player whose
//! device goes silent soon times out. This needs no pings from the page or between servers.

use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::{
    calls::{Rooms, parse},
    hub::Ticket,
};
use crate::{
    db::{caller::KeyHash, room_job::Task},
    model::{
        multiplayer::{ATTENDANCE, Command},
        protocol::{ApiError, Epoch, HEARTBEAT_SECONDS, RoomId, RoomView, Watch},
    },
};

const LIFE: Duration = Duration::from_millis(ATTENDANCE as u64 * 3 / 4);
const HEARTBEAT: Duration = Duration::from_secs(HEARTBEAT_SECONDS);
/// The delay before a dropped stream counts as a disconnect, so that a page reload goes unnoticed.
const BENEFIT_OF_THE_DOUBT: Duration = Duration::from_secs(3);

/// A stream of one room's views for one client, who may be a player or a watcher.
pub struct Following {
    rooms: Rooms,
    ticket: Ticket,
    id: RoomId,
    key: Option<KeyHash>,
    player: Option<Epoch>,
    /// When the player's presence expires. Dropping the stream ends that presence early. `None` for
    /// a watcher, and once the stream has ended normally.
    here_until: Option<i64>,
    sent: Option<i64>,
    /// Whether the stream ends after one event.
    once: bool,
    ends_at: Instant,
}

impl Rooms {
    /// Opens a stream of a room's changes. If the caller has a seat, marks them as connected.
    pub async fn follow(
        &self,
        Watch { room, player, once, after }: Watch,
    ) -> Result<Following, ApiError> {
        let (id, key) = (parse(&room)?, player.map(KeyHash::of));
        let mut subscription = self.0.hub.follow(id);
        self.0.is_followed.notify_one();
        let (mut room, player) = self.read(id, key).await?;
        let now = self.now().await?;
        match room.side_of(player).zip(key) {
            None => subscription.count_as_watcher()?,
            // Skip the write while the presence is fresh, or long polling would write for each
            // event.
            Some((side, _)) if once && room.here_until(side) - now.time > ATTENDANCE / 2 => {}
            Some((_, key)) => {
                let connect = Task::Command { key, round: None, command: Command::Attend };
                (room, ..) = self.change(id, connect).await?;
            }
        }
        // From here on, any change is sent, even one that leaves the revision the same.
        subscription.slot.mark_unchanged();
        let connected_until = room.side_of(player).map(|side| room.here_until(side));
        // Add jitter, so that streams that opened together, as after a restart, don't keep
        // reconnecting together.
        let ends_at = Instant::now() + LIFE
            - Duration::from_millis(u64::from(now.time as u32 ^ id.0 as u32) % 10_000);
        Ok(Following {
            rooms: self.clone(),
            ticket: subscription,
            id,
            key,
            player,
            here_until: connected_until,
            sent: after,
            once,
            ends_at,
        })
    }
}

impl Following {
    /// Waits for the next change or heartbeat. `None` ends the stream, and the client opens
    /// another.
    pub async fn next(&mut self) -> Option<RoomView> {
        let view = self.wait().await;
        if view.is_none() || self.once {
            (self.here_until, self.ends_at) = (None, Instant::now());
        }
        view
    }

    async fn wait(&mut self) -> Option<RoomView> {
        let mut is_closing = self.rooms.0.is_closing.subscribe();
        if self.ticket.slot.borrow().as_ref().is_some_and(|room| Some(room.revision) != self.sent) {
            self.ticket.slot.mark_changed();
        }
        if Instant::now() >= self.ends_at {
            return None;
        }
        let has_changed = tokio::select! {
            biased;
            _ = is_closing.wait_for(|&is_closing| is_closing) => return None,
            changed = self.ticket.slot.changed() => changed.is_ok(),
            () = sleep_until(self.ends_at) => return None,
            () = sleep(HEARTBEAT) => false,
        };
        if !has_changed {
            // Rereading detects a merge, an erasure, or a change whose notification was lost. The
            // future is boxed so that it doesn't enlarge every idle stream.
            let (_, player) = Box::pin(self.rooms.read(self.id, self.key)).await.ok()?;
            (player == self.player).then_some(())?;
        }
        let now = self.rooms.now().await.ok()?;
        let view = self.ticket.slot.borrow_and_update().as_ref()?.view(self.player, now);
        self.sent = Some(view.revision);
        // If the caller has gained or lost a seat, by joining or by a merge, the stream must be
        // reopened.
        (view.you.is_some() == self.here_until.is_some()).then_some(view)
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        let Some((key, until)) = self.key.zip(self.here_until) else { return };
        let (rooms, id) = (self.rooms.clone(), self.id);
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move {
                sleep(BENEFIT_OF_THE_DOUBT).await;
                let disconnect =
                    Task::Command { key, round: None, command: Command::Leave { until } };
                // If this fails, the presence expires by itself.
                let _ = Box::pin(rooms.change(id, disconnect)).await;
            });
        }
    }
}
