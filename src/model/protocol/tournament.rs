//! The request and response types for tournaments.

use serde::{Deserialize, Serialize};

use super::{
    JoinCode, Openings, PlayerKey, RoomStatus, TimeControl,
    id::{RoomId, TournamentId},
};
use crate::engine::{Color, Game};
use crate::model::record::{Name, NamedOutcome, RawEnding};

/// The path of the stream of a tournament's changes.
pub const WATCH_TOURNAMENT_PATH: &str = "/api/watch_tournament";

/// The settings that the host chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentOptions {
    pub rounds: u32,
    pub clock: TimeControl,
    pub openings: Openings,
}

impl Default for TournamentOptions {
    /// Settings that fit in half an hour.
    fn default() -> Self {
        let clock = TimeControl { seconds: 120, increment: 2 };
        Self { rounds: 5, clock, openings: Openings::Empty }
    }
}

/// The optional parts of a [`TournamentView`], which are large or change often.
#[derive(Clone, Copy)]
pub struct ViewDetail {
    /// Adds the moves so far to each game in progress.
    pub boards: bool,
    /// Adds every player's results by round, and not only the caller's.
    pub results: bool,
}

/// A snapshot of a tournament, as one caller sees it. Times are in milliseconds from the snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentView {
    pub tournament: TournamentId,
    pub code: JoinCode,
    pub name: String,
    /// Increases with every change, except for moves.
    pub revision: i64,
    pub status: RoomStatus,
    /// The latest round to have started, or 0.
    pub round: u32,
    #[serde(flatten)]
    pub options: TournamentOptions,
    /// Whether a new player can join.
    pub entry_open: bool,
    /// Whether the host is holding back the next round.
    pub paused: bool,
    /// What the next round is waiting for. `None` unless the tournament is between two rounds.
    pub next_round: Option<NextRound>,
    /// Best first.
    pub standings: Vec<Standing>,
    /// The games of the latest round, top board first.
    pub pairings: Vec<PairingView>,
    pub is_host: bool,
    /// The caller's entry number, if they have joined.
    pub you: Option<usize>,
    pub your_status: Option<EntrantStatus>,
    /// The room of the caller's game, while it is in progress.
    pub your_game: Option<RoomId>,
}

/// Why the next round hasn't started, and the time until that wait ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NextRound {
    /// The round starts when the break ends.
    Break(i64),
    /// The host has paused the tournament. The pause ends by itself if the host stays away.
    Pause(i64),
    /// The tournament ends if nobody joins or comes back.
    TooFewPlayers(i64),
}

/// Whether a player will be paired in the next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EntrantStatus {
    Active,
    /// The player left or didn't turn up for a game, and can come back.
    Away,
    /// The host removed the player, who can't come back.
    Removed,
}

/// One player's line in the standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// From 1. Players who are level on points and on every tie-break share a rank.
    pub rank: usize,
    /// The player's entry number, from 0.
    pub entrant: usize,
    /// `None` if the player's data has been erased.
    pub name: Option<Name>,
    pub points: f64,
    pub buchholz: f64,
    pub sonneborn_berger: f64,
    pub wins: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub away: bool,
    /// Only for the caller, unless [`ViewDetail::results`] is set.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub results: Vec<RoundResult>,
}

/// What one player did in one round. A round that they missed or are still playing has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundResult {
    pub round: u32,
    pub kind: RoundKind,
    pub points: f64,
    /// `None`, like `room` and `opponent`, for a bye.
    pub color: Option<Color>,
    pub room: Option<RoomId>,
    pub opponent: Option<Name>,
    #[serde(flatten)]
    pub ending: RawEnding,
    pub moves: Game,
    /// How many of the first moves are the opening, which nobody played.
    pub set_up: u8,
}

/// How a player's round was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoundKind {
    Game,
    Bye,
    /// A player didn't turn up, or was removed during the game.
    Forfeit,
    /// The host ended the tournament during the game.
    Cancelled,
}

/// One game of the latest round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairingView {
    pub room: RoomId,
    /// `None`, like `yellow`, if the player has been removed or erased.
    pub red: Option<Name>,
    pub yellow: Option<Name>,
    pub over: bool,
    /// `None` until the game is over, and if neither player scored.
    pub result: Option<NamedOutcome>,
    /// Only with [`ViewDetail::boards`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<Game>,
}

impl TournamentView {
    /// The caller's line in the standings.
    pub fn your_standing(&self) -> Option<&Standing> {
        self.standings.iter().find(|standing| Some(standing.entrant) == self.you)
    }

    pub fn has_rounds_to_start(&self) -> bool {
        self.status != RoomStatus::Over && self.round < self.options.rounds
    }

    /// The number of players who would be paired if a round started now.
    pub fn active_players(&self) -> usize {
        self.standings.iter().filter(|standing| !standing.away).count()
    }
}

/// An entry in a player's list of tournaments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentSummary {
    pub tournament: TournamentId,
    pub name: String,
    pub status: RoomStatus,
}

/// A request for the stream of a tournament's changes. `once` and `after` work as they do for a
/// [room](super::WatchRoomRequest).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WatchTournamentRequest {
    pub tournament: String,
    pub player: Option<PlayerKey>,
    #[serde(default)]
    pub once: bool,
    pub after: Option<i64>,
    /// See [`ViewDetail::boards`].
    #[serde(default)]
    pub boards: bool,
}
