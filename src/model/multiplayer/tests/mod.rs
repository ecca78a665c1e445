//! The multiplayer tests, and the room fixture that they share.

mod by_link;
mod random_commands;
mod room;

use super::*;
use crate::engine::Column;
use crate::model::protocol::{
    ApiError, ColorChoice, Epoch, Openings, RoomId, RoomView, TimeControl,
};

const ANN: Epoch = 1;
const BOB: Epoch = 2;
const STRANGER: Epoch = 3;
const MINUTE: i64 = 60_000;
const DAY: i64 = 1440 * MINUTE;

/// A room that Ann created as Red, with a simulated cluster time.
#[derive(Clone, Copy)]
struct RoomFixture {
    room: Room,
    time: i64,
}

impl RoomFixture {
    fn waiting(clock: Option<(u32, u32)>) -> Self {
        let clock = clock.map(|(seconds, increment)| TimeControl { seconds, increment });
        let (color, name) = (ColorChoice::Red, "Ann".parse().ok());
        let terms = RoomTerms { color, clock, name, ..RoomTerms::default() };
        Self { room: Room::create((RoomId(7), 7), ANN, terms, false, at(0)).unwrap(), time: 0 }
    }

    /// A room that Bob has joined, after these moves.
    fn playing(clock: Option<(u32, u32)>, moves: &str) -> Self {
        let mut fixture = Self::waiting(clock);
        fixture
            .apply(BOB, RoomCommand::Join { name: "Bob".parse().ok(), browser_only: false })
            .unwrap();
        for (ply, digit) in moves.chars().enumerate() {
            fixture.apply([ANN, BOB][ply % 2], play(ply, digit)).unwrap();
        }
        fixture
    }

    fn apply(&mut self, player: Epoch, command: RoomCommand) -> Result<(), ApiError> {
        self.room.apply(Some(player), None, command, at(self.time))
    }

    fn wait(&mut self, time: i64) {
        self.time += time;
        self.room.apply_deadline(at(self.time));
    }

    fn view(&self, player: Epoch) -> RoomView {
        self.room.view(Some(player), at(self.time))
    }

    /// The game's outcome and ending.
    fn end(&self) -> (Option<Outcome>, Option<Ending>) {
        (self.view(ANN).result.map(|result| result.0), self.view(ANN).ending.to_ending())
    }
}

fn at(time: i64) -> ClusterTime {
    ClusterTime { time, wall: Timestamp::from_millis(time) }
}

fn play(ply: usize, digit: char) -> RoomCommand {
    RoomCommand::Move { ply, column: Column::from_digit(digit).unwrap() }
}
