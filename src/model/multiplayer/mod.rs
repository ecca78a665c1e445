//! The rules for games with a remote friend, played either in a [`Room`] on the server or by
//! sending a [`GameLink`] for each move.
//!
//! Nothing here does I/O or reads a clock. `docs/live.md` describes both ways to play.

mod clocks;
mod command;
mod correspondence;
mod deadlines;
mod friends;
mod letter;
mod presence;
mod room;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use command::{Command, Terms};
pub use correspondence::{Correspondence, Delivery};
pub use friends::{Friends, UnsentMove};
pub use letter::{BadLetter, Letter};
pub use room::{ATTENDANCE, Holder, Moment, Room};

use crate::{
    engine::{Color, Game, Outcome, Palette, Seat},
    model::record::{Details, Ending, GameId, Name, Record, Timestamp},
};

/// Builds one side's record of a finished game. The server and the browser build identical records.
/// `stopped` is set for a game that did not end on the board.
fn record(
    (seed, moves): (u64, Game),
    (started_at, finished_at): (Timestamp, Timestamp),
    stopped: Option<(Ending, Outcome)>,
    (side, friend): (Color, Option<Name>),
) -> Option<Record> {
    let details = Details {
        id: GameId::of_ending(seed, moves),
        moves,
        red: Seat::Human,
        yellow: Seat::Human,
        started_at: Some(started_at),
        finished_at,
        assisted: false,
        set_up: 0,
        palette: Palette::default(),
    };
    let record = match stopped {
        Some((ending, outcome)) => Record::stopped(details, ending, outcome),
        None => Record::played_out(details),
    };
    record.and_then(|record| record.by_link(side, friend)).ok()
}
