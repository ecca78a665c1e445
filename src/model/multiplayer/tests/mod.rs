//! The multiplayer tests, and the room fixture that they share.

mod by_link;
mod random_commands;
mod room;

use super::*;
use crate::{
    engine::Column,
    model::protocol::{ApiError, Epoch, Pick, RoomId, RoomView, TimeControl},
};

const ANN: Epoch = 1;
const BOB: Epoch = 2;
const STRANGER: Epoch = 3;
const MINUTE: i64 = 60_000;
const DAY: i64 = 1440 * MINUTE;

/// A room that Ann created as Red, with a simulated cluster time.
#[derive(Clone, Copy)]
struct Table {
    room: Room,
    time: i64,
}

impl Table {
    fn waiting(clock: Option<(u32, u32)>) -> Self {
        let clock = clock.map(|(seconds, increment)| TimeControl { seconds, increment });
        let terms = Terms { color: Pick::Red, clock, name: "Ann".parse().ok() };
        Self { room: Room::open((RoomId(7), 7), ANN, terms, false, at(0)).unwrap(), time: 0 }
    }

    /// A room that Bob has joined, after these moves.
    fn playing(clock: Option<(u32, u32)>, moves: &str) -> Self {
        let mut fixture = Self::waiting(clock);
        fixture.ask(BOB, Command::Join { name: "Bob".parse().ok(), browser_only: false }).unwrap();
        for (ply, digit) in moves.chars().enumerate() {
            fixture.ask([ANN, BOB][ply % 2], play(ply, digit)).unwrap();
        }
        fixture
    }

    fn ask(&mut self, player: Epoch, command: Command) -> Result<(), ApiError> {
        self.room.apply(Some(player), None, command, at(self.time))
    }

    fn wait(&mut self, time: i64) {
        self.time += time;
        self.room.lapse(at(self.time));
    }

    fn view(&self, player: Epoch) -> RoomView {
        self.room.view(Some(player), at(self.time))
    }

    /// The game's outcome and ending.
    fn end(&self) -> (Option<Outcome>, Option<Ending>) {
        (self.view(ANN).result.map(|result| result.0), self.view(ANN).ending.get())
    }
}

fn at(time: i64) -> Moment {
    Moment { time, wall: Timestamp::from_millis(time) }
}

fn play(ply: usize, digit: char) -> Command {
    Command::Move { ply, column: Column::from_digit(digit).unwrap() }
}
