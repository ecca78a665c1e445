use serde::{Deserialize, Serialize};

use super::correspondence::Correspondence;
use crate::{
    engine::Column,
    formats::versioned::Versioned,
    model::{
        protocol::{Pick, RoomId, TimeControl},
        record::Name,
    },
};

/// A finished game by link is remembered for a while, so that its last link is still known for what it is.
const MOST_FILED: usize = 50;

/// What a browser remembers of its games with friends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friends {
    /// The player's own. It and the next two are what the next invitation begins with.
    #[serde(default, deserialize_with = "Name::deserialize_optional")]
    pub name: Option<Name>,
    pub color: Pick,
    pub clock: Option<TimeControl>,
    /// The rooms in which the player has a seat, until they are closed, and their games filed and seen.
    pub rooms: Vec<RoomId>,
    /// The one that changed last comes first.
    by_link: Vec<Correspondence>,
    /// Moves that the server has not answered yet, so that a reload loses none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unsent: Vec<UnsentMove>,
}

/// The player's move in a room, from when they make it until the server has answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnsentMove {
    pub room: RoomId,
    pub round: u32,
    pub ply: usize,
    pub column: Column,
}

impl Versioned for Friends {
    const VERSION: u32 = 1;
}

impl Friends {
    pub fn by_link(&self) -> &[Correspondence] {
        &self.by_link
    }

    pub fn find(&self, id: u64) -> Option<Correspondence> {
        self.by_link.iter().find(|stored| stored.game == id).copied()
    }

    pub fn keep(&mut self, game: Correspondence) {
        self.forget(game.game);
        self.by_link.insert(0, game);
        let mut finished = 0;
        self.by_link.retain(|stored| {
            finished += usize::from(stored.is_filed);
            !stored.is_filed || finished <= MOST_FILED
        });
    }

    pub fn forget(&mut self, id: u64) {
        self.by_link.retain(|stored| stored.game != id);
    }

    pub fn note_room(&mut self, room: RoomId, is_tracked: bool) {
        if !is_tracked {
            self.rooms.retain(|&id| id != room);
            self.unsent.retain(|unsent| unsent.room != room);
        } else if !self.rooms.contains(&room) {
            self.rooms.push(room);
        }
    }
}
