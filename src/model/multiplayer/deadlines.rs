//! How long a room waits for its players.

use super::{
    room::{Moment, Room},
    state::State,
};
use crate::engine::Color;

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;
/// How long a player has to be both away and to move before a game of one sitting can be claimed.
const ABSENCE: i64 = 10 * MINUTE;
/// The most seconds on the clock of such a game.
const ONE_SITTING: u32 = 3 * 3600;
/// How long any turn may last before the game can be claimed.
const LONGEST_TURN: i64 = 3 * DAY;
const INVITATION_LIFE: i64 = 7 * DAY;
/// After this long a game that nobody plays is ended, and after as long again its room goes.
const IDLE_LIFE: i64 = 30 * DAY;

impl Room {
    /// When the game will [`lapse`](Self::lapse) or, if none is being played, the room expires.
    pub fn due_at(&self) -> i64 {
        let ttl = if self.is_waiting() { INVITATION_LIFE } else { IDLE_LIFE };
        self.state.since + self.running_clock().map_or(ttl, |(side, clocks)| clocks.left(side))
    }

    pub fn has_expired(&self, now: Moment) -> bool {
        self.turn().is_none() && now.time >= self.due_at()
    }

    /// From when `side` may claim the game, as things stand.
    pub(super) fn claim_at(&self, side: Color) -> Option<i64> {
        let (State { since, .. }, opponent) = (self.state, !side);
        // An inviter may be long gone when the friend joins. Nobody loses a game that they never began.
        let to_move = self.turn().filter(|_| !self.may_call_off())?;
        if self.player(opponent).is_none() {
            return Some(since);
        }
        let clocks = self.running_clock();
        let is_short_game = clocks.is_some_and(|(_, clocks)| clocks.control.seconds <= ONE_SITTING);
        let absence_deadline = since.max(self.here_until(opponent)) + ABSENCE;
        let turn_deadline = since + LONGEST_TURN;
        (to_move == opponent).then_some(if is_short_game {
            absence_deadline.min(turn_deadline)
        } else {
            turn_deadline
        })
    }
}
