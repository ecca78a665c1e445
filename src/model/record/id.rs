use std::{fmt, str::FromStr};

use uuid::{Builder, Uuid};

use crate::engine::{Game, random::scramble};

/// Names a record among one player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(Uuid);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game's id must be a UUID")]
pub struct NotAUuid;

impl GameId {
    /// The same ending of the same game has the same id, whichever tab sees it and however often.
    pub fn of_ending(seed: u64, game: Game) -> Self {
        Self::from_halves(hash(seed, game), scramble(!seed))
    }

    /// An id of the same [lineage](Self::lineage), for the game with these moves that ended at this moment.
    pub(super) fn variant(self, finished_at: u64, game: Game) -> Self {
        let (high, low) = self.0.as_u64_pair();
        Self::from_halves(hash(scramble(high) ^ finished_at, game), low)
    }

    /// Another id for this game, for when its own is used up. Every device derives the same one.
    pub fn successor(self) -> Self {
        let (high, low) = self.0.as_u64_pair();
        Self::from_halves(scramble(high), low)
    }

    /// What an id has in common with its successors and its variants.
    pub fn lineage(self) -> u64 {
        self.successor().0.as_u64_pair().1
    }

    /// One byte that spreads ids evenly, counted ones as well as random ones.
    pub fn digest(self) -> u8 {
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
    type Err = NotAUuid;

    fn from_str(text: &str) -> Result<Self, NotAUuid> {
        Uuid::try_parse(text).map(Self).map_err(|_| NotAUuid)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

crate::engine::serde_as_text!(GameId);
