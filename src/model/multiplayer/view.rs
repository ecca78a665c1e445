//! Derives each caller's view of a room, and the players' records of a finished game.

use super::{
    room::{ClusterTime, Room},
    state::{RoomGameEnd, RoomState},
};
use crate::engine::Color;
use crate::model::{
    protocol::{Epoch, JoinCode, RoomStatus, RoomView, SeatView},
    record::{RawEnding, Record},
};

impl Room {
    /// The room as `player` sees it. A caller with no seat gets a watcher's view.
    pub fn view(&self, player: Option<Epoch>, now: ClusterTime) -> RoomView {
        let RoomState { round, moves, clocks, seats, draws, offer, end, .. } = self.state;
        let you = self.side_of(player);
        let claimable_at = you.and_then(|side| self.claimable_at(side));
        let [red, yellow] = Color::ALL.map(|side| self.seat_view(side, now));
        RoomView {
            room: self.id,
            code: self.is_waiting().then(|| JoinCode::of_id(self.id.0)),
            tournament: self.state.tournament.filter(|_| you.is_some()),
            moves,
            openings: self.state.openings,
            set_up: self.state.set_up,
            status: match end {
                Some(_) => RoomStatus::Over,
                None if self.is_waiting() => RoomStatus::Waiting,
                None => RoomStatus::Playing,
            },
            result: end.and_then(|end| end.result),
            ending: RawEnding::new(end.and_then(|end| end.ending)),
            unseen: you.is_some_and(|side| seats[side as usize].has_unseen_end),
            you,
            revision: self.revision,
            round,
            clock: clocks.map(|clocks| clocks.control),
            color: self.state.pick.filter(|_| you.is_some() && self.is_waiting()),
            ticking: self.is_ticking(),
            red,
            yellow,
            draws,
            offer,
            may_offer_draw: you.is_some_and(|side| self.may_offer_draw(side)),
            may_call_off: you.is_some() && self.is_just_starting() && !self.awaits_first_move(),
            claim_in: claimable_at.map(|time| (time - now.time).max(0)),
            forfeit_in: self.awaits_first_move().then(|| (self.due_at() - now.time).max(0)),
            browser_only: you.is_some_and(|side| seats[side as usize].browser_only),
            record: you.and_then(|side| self.record(side)),
        }
    }

    /// The records to add to the players' histories on the server, at most one for each player.
    pub fn records_to_save(&self) -> Vec<(Epoch, Record)> {
        let to_save = |side: Color| {
            let player = self.player(side)?;
            let is_browser_only = self.state.seats[side as usize].browser_only;
            if is_browser_only || self.side_of(Some(player)) != Some(side) {
                return None;
            }
            Some((player, self.record(side)?))
        };
        Color::ALL.into_iter().filter_map(to_save).collect()
    }

    fn record(&self, side: Color) -> Option<Record> {
        let RoomState { seed, moves, set_up, started_at, end, .. } = self.state;
        let RoomGameEnd { at, result, ending } = end.filter(|_| !self.is_forfeited())?;
        let friend = self.holders[!side as usize].and_then(|holder| holder.name);
        let stopped = ending.zip(Some(result?.0));
        super::build_record((seed, moves, set_up), (started_at?, at), stopped, (side, friend))
    }

    fn seat_view(&self, side: Color, now: ClusterTime) -> SeatView {
        let holder = self.holders[side as usize];
        let is_running = self.running_clock().is_some_and(|(running, _)| running == side);
        let spent = if is_running { self.turn_elapsed(now) } else { 0 };
        SeatView {
            taken: holder.is_some(),
            name: holder.and_then(|holder| holder.name),
            connected: holder.is_some() && self.connected_until(side) > now.time,
            time_left: self.state.clocks.map(|clocks| (clocks.left(side) - spent).max(0)),
            wins: self.state.seats[side as usize].wins,
        }
    }
}
