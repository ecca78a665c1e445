//! The changes that can be applied to a room for a player.

use crate::engine::Column;
use crate::model::{
    protocol::{ColorChoice, Openings, TimeControl},
    record::Name,
};

/// The options that the inviter chooses for a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoomTerms {
    pub color: ColorChoice,
    pub clock: Option<TimeControl>,
    pub openings: Openings,
    pub name: Option<Name>,
}

/// A change to a room. The server itself issues `CheckIn`, `Connect` and `Disconnect`.
#[derive(Clone, Copy, Debug)]
pub enum RoomCommand {
    /// Changes the invitation. Once the friend has joined, only the name changes.
    SetTerms(RoomTerms),
    /// Takes the open seat.
    Join { name: Option<Name>, browser_only: bool },
    /// Drops a disc. `ply`, the number of discs before the move, makes a repeated move harmless.
    Move { ply: usize, column: Column },
    /// Resigns the game, or cancels an invitation that nobody has accepted.
    Resign,
    /// Cancels an invitation, or a game in which one side has not moved yet, with no result.
    CallOff,
    /// Offers a draw, or accepts the opponent's offer.
    OfferDraw,
    /// Offers a rematch, or accepts the opponent's offer.
    OfferRematch,
    /// Declines or withdraws the current offer.
    Decline,
    /// Claims the win against an opponent who has abandoned the game.
    Claim,
    /// Sets whether the game is left out of the player's history on the server.
    SetBrowserOnly(bool),
    /// Records that the player has seen the result.
    MarkSeen,
    /// Records that the player fetched the room, which counts as being present.
    CheckIn,
    /// Records that the player opened a stream.
    Connect,
    /// Records that a stream closed. `until` is when that stream's presence would have expired, so
    /// the command has no effect if the player has opened a newer stream.
    Disconnect { until: i64 },
}
