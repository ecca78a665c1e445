//! The browser's stored list of games with friends.

use serde::{Deserialize, Serialize};

use super::correspondence_game::CorrespondenceGame;
use crate::engine::Column;
use crate::formats::versioned::Versioned;
use crate::model::{
    protocol::{ColorChoice, Openings, RoomId, TimeControl, TournamentId},
    record::Name,
};

/// How many finished games by link are kept, so that their last links are still recognised.
const MAX_FINISHED_GAMES: usize = 50;

/// A browser's stored state for games with friends: invitation defaults, rooms and games by link.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendGames {
    /// The player's name. `name`, `color`, `clock` and `openings` are the defaults for the next
    /// invitation.
    #[serde(default, deserialize_with = "Name::deserialize_optional")]
    pub name: Option<Name>,
    pub color: ColorChoice,
    pub clock: Option<TimeControl>,
    #[serde(default, skip_serializing_if = "Openings::is_empty")]
    pub openings: Openings,
    /// The tournament that the player last joined or created, until it is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// The rooms where the player has a seat. Each stays until it has closed and its game has been
    /// saved and seen.
    pub rooms: Vec<RoomId>,
    /// The games by link, most recently changed first.
    by_link: Vec<CorrespondenceGame>,
    /// Moves that the server has not responded to yet. They are stored so that they survive a
    /// reload.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unsent: Vec<UnsentMove>,
}

/// A move that the player has made in a room, and that the server has not responded to yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnsentMove {
    pub room: RoomId,
    pub round: u32,
    pub ply: usize,
    pub column: Column,
}

impl Versioned for FriendGames {
    const VERSION: u32 = 1;
}

impl FriendGames {
    pub fn by_link(&self) -> &[CorrespondenceGame] {
        &self.by_link
    }

    pub fn find(&self, id: u64) -> Option<CorrespondenceGame> {
        self.by_link.iter().find(|stored| stored.game == id).copied()
    }

    /// Inserts or updates a game, and drops the oldest finished games beyond the limit.
    pub fn save(&mut self, game: CorrespondenceGame) {
        self.remove(game.game);
        self.by_link.insert(0, game);
        let mut finished = 0;
        self.by_link.retain(|stored| {
            finished += usize::from(stored.is_filed);
            !stored.is_filed || finished <= MAX_FINISHED_GAMES
        });
    }

    pub fn remove(&mut self, id: u64) {
        self.by_link.retain(|stored| stored.game != id);
    }

    /// Adds a room to `rooms`, or removes the room and its unsent moves.
    pub fn set_room_tracked(&mut self, room: RoomId, is_tracked: bool) {
        if !is_tracked {
            self.rooms.retain(|&id| id != room);
            self.unsent.retain(|unsent| unsent.room != room);
        } else if !self.rooms.contains(&room) {
            self.rooms.push(room);
        }
    }
}
