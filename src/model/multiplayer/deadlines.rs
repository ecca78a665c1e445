//! A room's deadlines: when a game times out or can be claimed, and when the room expires. Times
//! are in milliseconds unless named otherwise.

use super::room::{ClusterTime, Room};
use crate::engine::Color;

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;
/// How long a player must be disconnected during their turn before a short game can be claimed.
const ABSENCE_TIMEOUT: i64 = 10 * MINUTE;
/// A game counts as short if its clock starts with at most this many seconds.
const MAX_SHORT_GAME_SECONDS: u32 = 3 * 3600;
/// How long a turn can last before any game can be claimed.
const TURN_TIMEOUT: i64 = 3 * DAY;
/// How long each player in a tournament game has for their first move.
const FIRST_MOVE_TIMEOUT: i64 = MINUTE;
const INVITATION_TTL: i64 = 7 * DAY;
/// An idle game ends after this long, and a finished room expires after this long.
const IDLE_TTL: i64 = 30 * DAY;

impl Room {
    /// When [`apply_deadline`](Self::apply_deadline) will end the game or, if no game is in
    /// progress, when the room expires.
    pub fn due_at(&self) -> i64 {
        let ttl = if self.is_waiting() {
            INVITATION_TTL
        } else if self.awaits_first_move() {
            FIRST_MOVE_TIMEOUT
        } else {
            IDLE_TTL
        };
        self.state.since + self.running_clock().map_or(ttl, |(side, clocks)| clocks.left(side))
    }

    pub fn has_expired(&self, now: ClusterTime) -> bool {
        self.turn().is_none() && now.time >= self.due_at()
    }

    /// The time from which `side` can claim the win, if nothing changes before then.
    pub(super) fn claimable_at(&self, side: Color) -> Option<i64> {
        let (since, opponent) = (self.state.since, !side);
        // The inviter may be long gone when the friend joins, and must not lose a game without
        // having moved.
        let to_move = self.turn().filter(|_| !self.is_just_starting())?;
        if self.player(opponent).is_none() {
            return Some(since);
        }
        let mut deadline = since + TURN_TIMEOUT;
        let seconds = self.running_clock().map(|(_, clocks)| clocks.control.seconds);
        if seconds.is_some_and(|seconds| seconds <= MAX_SHORT_GAME_SECONDS) {
            deadline = deadline.min(since.max(self.connected_until(opponent)) + ABSENCE_TIMEOUT);
        }
        (to_move == opponent).then_some(deadline)
    }
}
