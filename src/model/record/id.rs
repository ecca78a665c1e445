//! Game ids, and how they are derived.

use std::{fmt, str::FromStr};

use uuid::{Builder, Uuid};

use crate::engine::{Game, random::scramble};

/// A UUID that identifies a record within one player's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(Uuid);

/// The error for a game id that is not a UUID.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game's id must be a UUID")]
pub struct ParseGameIdError;

impl GameId {
    /// Derives an id from a game's seed and moves, so that reaching the same ending again, in any
    /// tab, gives the same id.
    pub fn for_game(seed: u64, game: Game) -> Self {
        Self::from_halves(hash(seed, game), scramble(!seed))
    }

    /// Derives an id of the same [lineage](Self::lineage) from a game's finishing time and moves,
    /// to resolve an id collision.
    pub(super) fn fallback(self, finished_at: u64, game: Game) -> Self {
        let (high, low) = self.0.as_u64_pair();
        Self::from_halves(hash(scramble(high) ^ finished_at, game), low)
    }

    /// The id for a game that is imported again after this id was deleted. Every device derives the
    /// same successor.
    pub fn successor(self) -> Self {
        let (high, low) = self.0.as_u64_pair();
        Self::from_halves(scramble(high), low)
    }

    /// The low half of the id, which its successors and fallbacks share.
    pub fn lineage(self) -> u64 {
        self.successor().0.as_u64_pair().1
    }

    /// A one-byte hash that is evenly distributed for both sequential and random ids.
    pub fn hash_byte(self) -> u8 {
        self.0.as_bytes().iter().fold(0, |digest, byte| digest ^ byte)
    }

    fn from_halves(high: u64, low: u64) -> Self {
        Self(Builder::from_random_bytes(Uuid::from_u64_pair(high, low).into_bytes()).into_uuid())
    }
}

fn hash(seed: u64, game: Game) -> u64 {
    game.moves().iter().fold(seed, |hash, column| scramble(hash ^ u64::from(column.number())))
}

impl FromStr for GameId {
    type Err = ParseGameIdError;

    fn from_str(text: &str) -> Result<Self, ParseGameIdError> {
        Uuid::try_parse(text).map(Self).map_err(|_| ParseGameIdError)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

crate::engine::serde_as_text!(GameId);
