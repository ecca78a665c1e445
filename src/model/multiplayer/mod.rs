//! The rules for games with a remote friend, played either in a [`Room`] on the server or by
//! sending a [`GameLink`] for each move.
//!
//! Nothing here does I/O or reads a clock. `docs/live.md` describes both ways to play.

mod clocks;
mod command;
mod correspondence_game;
mod deadlines;
mod friend_games;
mod game_link;
mod openings;
mod presence;
mod room;
mod state;
#[cfg(test)]
mod tests;
mod tournament_game;
mod view;

pub use clocks::Clocks;
pub use command::{RoomCommand, RoomTerms};
pub use correspondence_game::{CorrespondenceGame, LinkRelation};
pub use friend_games::{FriendGames, UnsentMove};
pub use game_link::{GameLink, ParseLinkError};
pub use openings::pick_opening;
pub use room::{ClusterTime, PRESENCE_TTL, Room, SeatHolder};
pub use tournament_game::{GameResult, TournamentSeat, TournamentTerms};

use crate::engine::{Color, Game, Outcome, Palette, Seat};
use crate::model::record::{Ending, GameId, Name, Record, RecordDetails, Timestamp};

/// Builds one side's record of a finished game. The server and the browser build identical records.
/// `stopped` is set for a game that did not end on the board.
fn build_record(
    (seed, moves, set_up): (u64, Game, u8),
    (started_at, finished_at): (Timestamp, Timestamp),
    stopped: Option<(Ending, Outcome)>,
    (side, friend): (Color, Option<Name>),
) -> Option<Record> {
    let details = RecordDetails {
        id: GameId::for_game(seed, moves),
        moves,
        red: Seat::Human,
        yellow: Seat::Human,
        started_at: Some(started_at),
        finished_at,
        assisted: false,
        set_up,
        palette: Palette::default(),
    };
    let record = match stopped {
        Some((ending, outcome)) => Record::ended_early(details, ending, outcome),
        None => Record::ended_on_board(details),
    };
    record.and_then(|record| record.with_link_venue(side, friend)).ok()
}
