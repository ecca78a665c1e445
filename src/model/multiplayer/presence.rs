//! Tracks whether the players are present. A timed game's clocks start only when both are, so that
//! nobody loses on time without knowing that the game has begun.

use super::room::{ClusterTime, PRESENCE_TTL, Room};
use crate::engine::Color;
use crate::model::protocol::Epoch;

/// The minimum time between check-ins from a polling page, in milliseconds. Each costs a write.
const CHECK_IN_INTERVAL: i64 = 5000;

impl Room {
    /// Whether a call that only reads the room should be recorded as a check-in.
    pub fn needs_check_in(&self, player: Option<Epoch>, now: ClusterTime) -> bool {
        let Some(side) = self.side_of(player) else { return false };
        let called_at = self.state.seats[side as usize].called_at;
        self.has_clocks_to_start() && called_at.is_none_or(|at| now.time - at >= CHECK_IN_INTERVAL)
    }

    pub(super) fn record_call(&mut self, player: Option<Epoch>, now: ClusterTime) {
        if self.has_clocks_to_start() {
            self.update_seats(player, |seat| seat.called_at = Some(now.time));
        }
    }

    pub(super) fn start_clocks_if_both_are_present(&mut self, now: ClusterTime) {
        let are_present = self.state.seats.iter().all(|seat| {
            seat.here_until > now.time
                || seat.called_at.is_some_and(|at| at + PRESENCE_TTL > now.time)
        });
        if self.state.awaits_players && are_present && !self.is_over() {
            (self.state.awaits_players, self.state.since) = (false, now.time);
        }
    }

    /// Whether the player in a seat has ever opened or called the room.
    pub(super) fn has_turned_up(&self, side: Color) -> bool {
        let seat = self.state.seats[side as usize];
        seat.here_until > 0 || seat.called_at.is_some()
    }

    fn has_clocks_to_start(&self) -> bool {
        self.state.clocks.is_some() && !self.is_ticking() && !self.is_over()
    }
}
