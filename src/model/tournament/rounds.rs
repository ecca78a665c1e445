//! Starts rounds, and keeps a tournament and its rooms in step.

use super::{
    pairing::pair_round,
    state::{Pairing, Round, Tournament},
};
use crate::engine::{Color, Outcome, random::scramble};
use crate::model::{
    multiplayer::{
        Clocks, ClusterTime, GameResult, Room, SeatHolder, TournamentSeat, TournamentTerms,
        pick_opening,
    },
    protocol::{EntrantStatus, RoomId},
    record::NamedOutcome,
};

/// A source of random ids for a new round's rooms.
pub type NewRoomId<'a> = &'a mut dyn FnMut() -> RoomId;

impl Tournament {
    /// The rooms for the latest round's games, as they are when the round starts.
    pub fn new_rooms(&self, now: ClusterTime) -> Vec<Room> {
        let (options, round_seed) = (self.state.options, self.round_seed(self.round()));
        let Ok(clocks) = Clocks::new(options.clock) else { return Vec::new() };
        let (openings, opening) = (options.openings, pick_opening(options.openings, round_seed));
        let terms = TournamentTerms { tournament: self.id, clocks, openings, opening };
        let seat = |entrant: usize| TournamentSeat {
            holder: self.holders[entrant],
            browser_only: self.state.entrants[entrant].browser_only,
        };
        let new_room = |(pairing, board): (&Pairing, u64)| {
            let seed = scramble(round_seed.wrapping_add(board));
            Room::for_tournament((pairing.room, seed), terms, pairing.entrants.map(seat), now)
        };
        self.pairings().iter().zip(1..).map(new_room).collect()
    }

    /// Records the result of a room whose game has just ended. A player who didn't turn up is left
    /// out of the next rounds.
    pub fn record_result(&mut self, room: &Room, now: ClusterTime) {
        let pairing = self.pairing_in(room).filter(|pairing| pairing.result.is_none());
        let Some((pairing, result)) = pairing.zip(room.result()) else { return };
        let waited_for = self.waiting_for();
        for (side, entrant) in Color::ALL.into_iter().zip(pairing.entrants) {
            if result.is_forfeit && result.outcome != Some(NamedOutcome(Outcome::Win(side))) {
                self.set_status(entrant, EntrantStatus::Away);
            }
        }
        self.set_result(room.id, result);
        self.restart_wait_if_changed(waited_for, now);
    }

    /// Brings a game in progress up to date with the host's changes: a new name, a removed player
    /// or the end of the tournament.
    pub fn update_room(&self, room: &mut Room, now: ClusterTime) {
        let Some(pairing) = self.pairing_in(room) else { return };
        for (holder, entrant) in room.holders.iter_mut().zip(pairing.entrants) {
            *holder = holder.map(|holder| SeatHolder { name: self.name_of(entrant), ..holder });
        }
        if pairing.result.is_some() {
            room.cancel(now);
        }
    }

    pub(super) fn start_round(&mut self, new_room_id: NewRoomId) {
        let (games, bye) = pair_round(&self.state, self.active_entrants());
        let pairing = |entrants| Pairing { room: new_room_id(), entrants, result: None };
        self.state.rounds.push(Round { pairings: games.into_iter().map(pairing).collect(), bye });
        self.state.host_seen_at = None;
    }

    /// Ends the tournament. Nobody scores in a game that is still in progress.
    pub(super) fn end(&mut self) {
        for pairing in self.state.rounds.iter_mut().flat_map(|round| &mut round.pairings) {
            pairing.result.get_or_insert_default();
        }
        (self.state.is_over, self.state.host_seen_at) = (true, None);
    }

    /// Sets the result of one of the latest round's games. The last result ends the tournament.
    pub(super) fn set_result(&mut self, room: RoomId, result: GameResult) {
        if let Some(round) = self.state.rounds.last_mut()
            && let Some(pairing) = round.pairings.iter_mut().find(|pairing| pairing.room == room)
        {
            pairing.result = Some(result);
        }
        if !self.is_round_in_progress() && !self.has_rounds_to_start() {
            self.end();
        }
    }

    /// Changes an entrant's status, unless they have been removed or the tournament is over.
    pub(super) fn set_status(&mut self, entrant: usize, status: EntrantStatus) {
        let entrant = &mut self.state.entrants[entrant];
        if entrant.status != EntrantStatus::Removed && !self.state.is_over {
            entrant.status = status;
        }
    }

    fn pairing_in(&self, room: &Room) -> Option<Pairing> {
        self.pairings().iter().find(|pairing| pairing.room == room.id).copied()
    }

    fn round_seed(&self, round: u32) -> u64 {
        scramble(self.state.seed.wrapping_add(round.into()))
    }
}
