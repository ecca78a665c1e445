//! A tournament's data, and the facts that follow directly from it.

use serde::{Deserialize, Serialize};

use crate::formats::versioned::Versioned;
use crate::model::{
    multiplayer::{Clocks, ClusterTime, GameResult, SeatHolder},
    protocol::{
        ApiError, EntrantStatus, Epoch, ErrorCode, RoomId, RoomStatus, TournamentId,
        TournamentOptions,
    },
    record::{Name, to_visible_line},
};

/// Enough for a round robin in a class of thirty.
pub const MAX_ROUNDS: u32 = 30;
/// The limit for a tournament's name, in Unicode scalar values.
pub const MAX_NAME_CHARS: usize = 60;

/// A series of rounds among the players who have joined. A player's place in the tournament is an
/// *entrant*, which is identified by its index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    /// Increases with every saved change.
    pub revision: i64,
    /// `None` after the host has been erased.
    pub host: Option<Epoch>,
    /// Each entrant's player and name, indexed like the state's `entrants`. `None` after that
    /// player has been erased.
    pub holders: Vec<Option<SeatHolder>>,
    pub state: TournamentState,
}

/// The part of a tournament that the database stores as JSON. It holds no player's id or name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentState {
    pub(super) name: String,
    pub(super) options: TournamentOptions,
    /// Decides the random order of the players, the openings and the records' ids.
    pub(super) seed: u64,
    pub(super) entrants: Vec<Entrant>,
    /// The rounds that have started.
    pub(super) rounds: Vec<Round>,
    pub(super) is_entry_closed: bool,
    /// The cluster time at which the host was last present. It is set only during a pause.
    pub(super) host_seen_at: Option<i64>,
    /// The cluster time that the current deadline counts from.
    pub(super) wait_started_at: i64,
    pub(super) is_over: bool,
}

impl Versioned for TournamentState {
    const VERSION: u32 = 1;
}

impl TournamentState {
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of entrants, including those who have been removed or erased.
    pub fn entrant_count(&self) -> usize {
        self.entrants.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub status: EntrantStatus,
    /// Whether the player's games are left out of their history on the server.
    pub browser_only: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    /// Top board first.
    pub pairings: Vec<Pairing>,
    /// The entrant who has no opponent, and scores a point.
    pub bye: Option<usize>,
}

/// One game of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pairing {
    pub room: RoomId,
    /// Red's entrant, and Yellow's.
    pub entrants: [usize; 2],
    /// `None` while the game is in progress.
    pub result: Option<GameResult>,
}

impl Tournament {
    /// Creates a tournament that is waiting for players.
    pub fn create(
        (id, seed): (TournamentId, u64),
        host: Epoch,
        name: &str,
        options: TournamentOptions,
        now: ClusterTime,
    ) -> Result<Self, ApiError> {
        let name = to_visible_line(name);
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
            let limit = format!("a tournament's `name` has 1 to {MAX_NAME_CHARS} characters");
            return Err(ErrorCode::BadRequest.error(limit));
        }
        if !(1..=MAX_ROUNDS).contains(&options.rounds) {
            let limit = format!("a tournament has 1 to {MAX_ROUNDS} `rounds`");
            return Err(ErrorCode::BadRequest.error(limit));
        }
        Clocks::new(options.clock)?;
        let state = TournamentState {
            name,
            options,
            seed,
            entrants: Vec::new(),
            rounds: Vec::new(),
            is_entry_closed: false,
            host_seen_at: None,
            wait_started_at: now.time,
            is_over: false,
        };
        Ok(Self { id, revision: 1, host: Some(host), holders: Vec::new(), state })
    }

    pub fn status(&self) -> RoomStatus {
        match self.round() {
            _ if self.state.is_over => RoomStatus::Over,
            0 => RoomStatus::Waiting,
            _ => RoomStatus::Playing,
        }
    }

    pub fn options(&self) -> TournamentOptions {
        self.state.options
    }

    /// The number of the latest round to have started, or 0.
    pub fn round(&self) -> u32 {
        self.state.rounds.len() as u32
    }

    pub fn is_host(&self, player: Option<Epoch>) -> bool {
        player.is_some() && self.host == player
    }

    pub fn is_paused(&self) -> bool {
        self.state.host_seen_at.is_some()
    }

    /// The player's entrant. A player who has linked two devices may have two, and then the one
    /// that is still playing comes first.
    pub fn entrant_of(&self, player: Option<Epoch>) -> Option<usize> {
        let is_theirs = |&entrant: &usize| {
            self.holders[entrant].is_some_and(|holder| Some(holder.player) == player)
        };
        let theirs = (0..self.holders.len()).filter(is_theirs);
        theirs.min_by_key(|&entrant| (self.game_of(entrant).is_none(), !self.is_active(entrant)))
    }

    /// Whether any game of the latest round is still in progress.
    pub fn is_round_in_progress(&self) -> bool {
        self.pairings().iter().any(|pairing| pairing.result.is_none())
    }

    /// The games of the latest round.
    pub(super) fn pairings(&self) -> &[Pairing] {
        self.state.rounds.last().map_or(&[], |round| &round.pairings)
    }

    /// The entrant's game, while it is in progress.
    pub(super) fn game_of(&self, entrant: usize) -> Option<Pairing> {
        let is_playing =
            |pairing: &&Pairing| pairing.result.is_none() && pairing.entrants.contains(&entrant);
        self.pairings().iter().find(is_playing).copied()
    }

    pub(super) fn name_of(&self, entrant: usize) -> Option<Name> {
        self.holders[entrant]?.name
    }

    /// Whether the entrant will be paired in the next round.
    pub(super) fn is_active(&self, entrant: usize) -> bool {
        self.holders[entrant].is_some()
            && self.state.entrants[entrant].status == EntrantStatus::Active
    }

    pub(super) fn active_entrants(&self) -> Vec<usize> {
        (0..self.holders.len()).filter(|&entrant| self.is_active(entrant)).collect()
    }

    pub(super) fn has_rounds_to_start(&self) -> bool {
        !self.state.is_over && self.round() < self.state.options.rounds
    }
}

pub(super) fn conflict<T>(cause: impl Into<String>) -> Result<T, ApiError> {
    Err(ErrorCode::Conflict.error(cause))
}
