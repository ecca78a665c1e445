//! A tournament's deadlines, which keep it going when its players or its host are absent. Times are
//! in milliseconds.

use super::{rounds::NewRoomId, state::Tournament};
use crate::model::{
    multiplayer::ClusterTime,
    protocol::{Epoch, NextRound, RoomStatus, TournamentOptions},
};

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;
const BREAK: i64 = 30_000;
/// How long a tournament waits for the host who paused it, or for a second player.
const ABSENCE_TIMEOUT: i64 = 10 * MINUTE;
const LOBBY_TTL: i64 = 7 * DAY;
/// A round is given up after this long, and a finished tournament expires after this long.
const IDLE_TTL: i64 = 30 * DAY;
/// The moves in a game that fills the board, except for the first two, which aren't timed.
const MAX_TIMED_MOVES: u64 = 40;

/// What has to happen before a tournament moves on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WaitingFor {
    FirstRound,
    /// The results of the round with this number.
    Results(u32),
    EndOfBreak,
    Host,
    SecondPlayer,
    /// The tournament is over.
    Nothing,
}

impl Tournament {
    /// When [`apply_deadline`](Self::apply_deadline) will next act or, before the first round and
    /// after the last, when the tournament expires.
    pub fn due_at(&self) -> i64 {
        let since = self.state.wait_started_at;
        match self.waiting_for() {
            WaitingFor::FirstRound => since + LOBBY_TTL,
            WaitingFor::Results(_) | WaitingFor::Nothing => since + IDLE_TTL,
            WaitingFor::EndOfBreak => since + BREAK,
            WaitingFor::Host => {
                since.max(self.state.host_seen_at.unwrap_or(since)) + ABSENCE_TIMEOUT
            }
            WaitingFor::SecondPlayer => since + ABSENCE_TIMEOUT,
        }
    }

    pub fn has_expired(&self, now: ClusterTime) -> bool {
        self.status() != RoomStatus::Playing && now.time >= self.due_at()
    }

    /// Whether the tournament is between two rounds, and so is counting down to a deadline.
    pub fn has_countdown(&self) -> bool {
        self.status() == RoomStatus::Playing && !self.is_round_in_progress()
    }

    /// Whether the caller is the host of a paused tournament, and hasn't been seen for a while.
    pub fn needs_check_in(&self, player: Option<Epoch>, now: ClusterTime) -> bool {
        self.is_host(player) && self.state.host_seen_at.is_some_and(|at| now.time - at >= MINUTE)
    }

    /// Acts on a deadline that has passed. If that starts a round, the caller must store the
    /// round's [`new_rooms`](Self::new_rooms).
    pub fn apply_deadline(&mut self, now: ClusterTime, new_room_id: NewRoomId) {
        let waited_for = self.waiting_for();
        match waited_for {
            _ if now.time < self.due_at() => {}
            WaitingFor::EndOfBreak => self.start_round(new_room_id),
            WaitingFor::Host => self.state.host_seen_at = None,
            WaitingFor::SecondPlayer | WaitingFor::Results(_) => self.end(),
            WaitingFor::FirstRound | WaitingFor::Nothing => {}
        }
        self.restart_wait_if_changed(waited_for, now);
    }

    pub(super) fn waiting_for(&self) -> WaitingFor {
        match self.status() {
            RoomStatus::Waiting => WaitingFor::FirstRound,
            RoomStatus::Over => WaitingFor::Nothing,
            _ if self.is_round_in_progress() => WaitingFor::Results(self.round()),
            _ if self.is_paused() => WaitingFor::Host,
            _ if self.active_entrants().len() < 2 => WaitingFor::SecondPlayer,
            _ => WaitingFor::EndOfBreak,
        }
    }

    /// Gives a new wait its full time. `before` is what the tournament was waiting for before the
    /// latest change.
    pub(super) fn restart_wait_if_changed(&mut self, before: WaitingFor, now: ClusterTime) {
        if self.waiting_for() != before {
            self.state.wait_started_at = now.time;
        }
    }

    pub(super) fn next_round(&self, now: ClusterTime) -> Option<NextRound> {
        let time_left = (self.due_at() - now.time).max(0);
        match self.waiting_for() {
            WaitingFor::EndOfBreak => Some(NextRound::Break(time_left)),
            WaitingFor::Host => Some(NextRound::Pause(time_left)),
            WaitingFor::SecondPlayer => Some(NextRound::TooFewPlayers(time_left)),
            WaitingFor::FirstRound | WaitingFor::Results(_) | WaitingFor::Nothing => None,
        }
    }
}

/// How long a tournament takes if every round has a game that uses all of both clocks, rounded up
/// to five minutes.
pub fn expected_minutes(TournamentOptions { rounds, clock, .. }: TournamentOptions) -> u32 {
    let game = 2 * u64::from(clock.seconds) + MAX_TIMED_MOVES * u64::from(clock.increment);
    let breaks = u64::from(rounds.saturating_sub(1)) * BREAK as u64 / 1000;
    ((u64::from(rounds) * game + breaks).div_ceil(300) * 5) as u32
}
