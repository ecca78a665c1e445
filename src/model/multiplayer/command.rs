//! What a player can ask of a room.

use crate::{
    engine::Column,
    model::{
        protocol::{Pick, TimeControl},
        record::Name,
    },
};

/// What the inviter chooses.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub color: Pick,
    pub clock: Option<TimeControl>,
    pub name: Option<Name>,
}

#[derive(Clone, Copy, Debug)]
pub enum Command {
    SetTerms(Terms),
    Join {
        name: Option<Name>,
        browser_only: bool,
    },
    Move {
        ply: usize,
        column: Column,
    },
    Resign,
    /// Ends an invitation, or a game in which a side has yet to move, with no result.
    CallOff,
    /// Accepts the other side's offer if there is one, as does the next.
    OfferDraw,
    OfferRematch,
    /// Declines or withdraws whatever is offered.
    Decline,
    Claim,
    SetBrowserOnly(bool),
    /// The player has seen how the game ended.
    MarkSeen,
    /// The player has asked to see the room. Like any other call, that shows that they are present.
    CheckIn,
    /// The player is connected.
    Attend,
    /// The connection whose attendance lasted until then has closed. A later one is left alone.
    Leave {
        until: i64,
    },
}
