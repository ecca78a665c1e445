//! The methods that a tournament uses to start its rooms, stop them and read their results.

use serde::{Deserialize, Serialize};

use super::{
    clocks::Clocks,
    room::{ClusterTime, Room, SeatHolder},
    state::{RoomGameEnd, RoomState, SeatState},
};
use crate::engine::Game;
use crate::model::{
    protocol::{Openings, RoomId, TournamentId},
    record::{Ending, NamedOutcome},
};

/// What all the games of one round have in common.
#[derive(Clone, Copy)]
pub struct TournamentTerms {
    pub tournament: TournamentId,
    pub clocks: Clocks,
    pub openings: Openings,
    pub opening: Game,
}

/// A player who is given a seat by a tournament.
#[derive(Clone, Copy)]
pub struct TournamentSeat {
    pub holder: Option<SeatHolder>,
    pub browser_only: bool,
}

/// How a tournament game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// `None` if neither player scores.
    pub outcome: Option<NamedOutcome>,
    /// Whether the game was decided without being played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_forfeit: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    pub moves: Game,
    /// How many of the first moves are the opening, which nobody played.
    pub set_up: u8,
}

impl Room {
    /// Creates a room with both players seated, and Red to move.
    pub fn for_tournament(
        (id, seed): (RoomId, u64),
        terms: TournamentTerms,
        seats: [TournamentSeat; 2],
        now: ClusterTime,
    ) -> Self {
        let seat_states =
            seats.map(|seat| SeatState { browser_only: seat.browser_only, ..SeatState::default() });
        let mut state = RoomState {
            tournament: Some(terms.tournament),
            clocks: Some(terms.clocks),
            openings: terms.openings,
            ..RoomState::new(seed, seat_states, now.time)
        };
        state.start(terms.opening, now.wall);
        Self { id, revision: 1, holders: seats.map(|seat| seat.holder), state }
    }

    pub fn tournament(&self) -> Option<TournamentId> {
        self.state.tournament
    }

    pub fn moves(&self) -> Game {
        self.state.moves
    }

    /// `None` while the game is in progress.
    pub fn result(&self) -> Option<GameResult> {
        let RoomState { end, moves, set_up, .. } = self.state;
        let RoomGameEnd { result: outcome, ending, .. } = end?;
        Some(GameResult { outcome, is_forfeit: self.is_forfeited(), ending, moves, set_up })
    }

    /// Ends the game with no result, whatever its state.
    pub fn cancel(&mut self, now: ClusterTime) {
        if !self.is_over() {
            self.finish(None, None, now);
        }
    }

    /// Whether the game ended because a player didn't turn up. Such a game has no record.
    pub(super) fn is_forfeited(&self) -> bool {
        let ending = self.state.end.and_then(|end| end.ending);
        ending == Some(Ending::Abandoned) && self.played_plies() < 2
    }
}
