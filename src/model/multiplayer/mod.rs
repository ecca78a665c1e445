//! Games with a friend who is elsewhere: in a [`Room`] on the server, or by a [`Letter`] for each move.
//!
//! Nothing here does I/O or reads a clock.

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

/// One side's record of a game that is over. It is the same wherever it is made.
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
