//! One stream of a room's changes, and what it says of whether a player is connected.
//!
//! A stream lasts less long than the attendance that opening it gives. So a player who is there is always connected,
//! and one whose phone has gone silent soon is not, with no message from the page and none between servers.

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
/// A page that reloads is back before anybody is told that it has gone.
const BENEFIT_OF_THE_DOUBT: Duration = Duration::from_secs(3);

pub struct Following {
    rooms: Rooms,
    ticket: Ticket,
    id: RoomId,
    key: Option<KeyHash>,
    player: Option<Epoch>,
    /// The attendance that ends if the caller hangs up. `None` for a watcher, and once the stream has run its course.
    here_until: Option<i64>,
    sent: Option<i64>,
    once: bool,
    ends_at: Instant,
}

impl Rooms {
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
            // One who asks for an event at a time would otherwise write at each.
            Some((side, _)) if once && room.here_until(side) - now.time > ATTENDANCE / 2 => {}
            Some((_, key)) => {
                let connect = Task::Command { key, round: None, command: Command::Attend };
                (room, ..) = self.change(id, connect).await?;
            }
        }
        // From here on, any change is news, even one that leaves the revision as it was.
        subscription.slot.mark_unchanged();
        let connected_until = room.side_of(player).map(|side| room.here_until(side));
        // Streams that began together, as after a restart, do not go on ending together.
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
    /// `None` ends the stream, and the caller opens another.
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
            // This finds a merge or an erasure, and any change whose news was lost between servers.
            // Boxed, or every stream that waits would hold room for it.
            let (_, player) = Box::pin(self.rooms.read(self.id, self.key)).await.ok()?;
            (player == self.player).then_some(())?;
        }
        let now = self.rooms.now().await.ok()?;
        let view = self.ticket.slot.borrow_and_update().as_ref()?.view(self.player, now);
        self.sent = Some(view.revision);
        // A seat that has been taken, or has passed to another player by a merge, needs a stream of its own.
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
                // If it fails, the attendance runs out by itself.
                let _ = Box::pin(rooms.change(id, disconnect)).await;
            });
        }
    }
}
