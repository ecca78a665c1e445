//! The tournament tests, and the fixture that they share.

mod pairing;
mod random_commands;
mod rules;
mod standings;

use super::*;
use crate::engine::{Color, Column, Outcome};
use crate::model::{
    multiplayer::{ClusterTime, Room, RoomCommand},
    protocol::{
        ApiError, Epoch, ErrorCode, RoomId, RoomStatus, TournamentId, TournamentOptions,
        TournamentView,
    },
    record::Timestamp,
};

const HOST: Epoch = -1;
const MINUTE: i64 = 60_000;
const BREAK: i64 = 30_000;

/// A tournament and the rooms of its latest round, kept in step as the database keeps them. A
/// player's id is their entry number.
#[derive(Clone, PartialEq, Debug)]
struct TournamentFixture {
    tournament: Tournament,
    rooms: Vec<Room>,
    time: i64,
}

impl TournamentFixture {
    /// A lobby whose players are called P0, P1 and so on.
    fn new(players: usize, rounds: u32, seed: u64) -> Self {
        let options = TournamentOptions { rounds, ..TournamentOptions::default() };
        Self::with_options(players, options, seed)
    }

    fn with_options(players: usize, options: TournamentOptions, seed: u64) -> Self {
        let tournament = Tournament::create((TournamentId(7), seed), HOST, "Cup", options, at(1));
        let mut fixture = Self { tournament: tournament.unwrap(), rooms: Vec::new(), time: 1 };
        for player in 0..players as Epoch {
            fixture.join(player, &format!("P{player}")).unwrap();
        }
        fixture
    }

    fn apply(&mut self, player: Epoch, command: TournamentCommand) -> Result<(), ErrorCode> {
        let (round, now) = (self.tournament.round(), at(self.time));
        let result = self.tournament.apply(Some(player), command, now, &mut room_ids(round));
        self.open_rooms_if_after(round);
        for room in self.rooms.iter_mut().filter(|room| command.affects_rooms() && !room.is_over())
        {
            self.tournament.update_room(room, now);
        }
        result.map_err(|error| error.code)
    }

    fn join(&mut self, player: Epoch, name: &str) -> Result<(), ErrorCode> {
        self.apply(
            player,
            TournamentCommand::Join { name: name.parse().unwrap(), browser_only: false },
        )
    }

    fn host(&mut self, command: HostCommand) -> Result<(), ErrorCode> {
        self.apply(HOST, TournamentCommand::Host(command))
    }

    fn start_next_round(&mut self) {
        self.host(HostCommand::StartRound(self.tournament.round() + 1)).unwrap();
    }

    /// Sends a command from one side of the game on a board.
    fn in_room(&mut self, board: usize, side: Color, command: RoomCommand) -> Result<(), ApiError> {
        let (room, now) = (&mut self.rooms[board], at(self.time));
        let player = room.holders[side as usize].map(|holder| holder.player);
        let result = room.apply(player, None, command, now);
        self.tournament.record_result(room, now);
        result
    }

    /// Drops the next disc on a board.
    fn drop_disc(&mut self, board: usize, column: u8) -> Result<(), ApiError> {
        let (ply, column) =
            (self.rooms[board].moves().moves().len(), Column::from_number(column).unwrap());
        self.in_room(board, Color::after(ply), RoomCommand::Move { ply, column })
    }

    /// Ends the game on a board by resignation or agreement.
    fn finish(&mut self, board: usize, outcome: Outcome) {
        match outcome {
            Outcome::Win(winner) => self.in_room(board, !winner, RoomCommand::Resign).unwrap(),
            Outcome::Draw => Color::ALL
                .into_iter()
                .for_each(|side| self.in_room(board, side, RoomCommand::OfferDraw).unwrap()),
        }
    }

    /// Ends every game of the round. `outcome` is given Red's player and Yellow's.
    fn finish_round(&mut self, mut outcome: impl FnMut([Epoch; 2]) -> Outcome) {
        for (board, players) in self.games().into_iter().enumerate() {
            self.finish(board, outcome(players));
        }
    }

    /// Lets time pass, and then acts on the deadlines as the sweeper does.
    fn wait(&mut self, time: i64) {
        self.time += time;
        let (round, now) = (self.tournament.round(), at(self.time));
        for room in &mut self.rooms {
            room.apply_deadline(now);
            self.tournament.record_result(room, now);
        }
        self.tournament.apply_deadline(now, &mut room_ids(round));
        self.open_rooms_if_after(round);
    }

    fn open_rooms_if_after(&mut self, round: u32) {
        if self.tournament.round() > round {
            self.rooms = self.tournament.new_rooms(at(self.time));
        }
    }

    /// The latest round's games, each as Red's player and Yellow's.
    fn games(&self) -> Vec<[Epoch; 2]> {
        self.rooms.iter().map(|room| room.holders.map(|holder| holder.unwrap().player)).collect()
    }

    /// The host's view, with everyone's results.
    fn view(&self) -> TournamentView {
        self.tournament.view(Some(HOST), at(self.time), None, true)
    }

    fn names(&self) -> Vec<String> {
        self.view().standings.iter().map(|standing| standing.name.unwrap().to_string()).collect()
    }

    fn points_of(&self, player: Epoch) -> f64 {
        self.tournament
            .view(Some(player), at(self.time), None, false)
            .your_standing()
            .unwrap()
            .points
    }
}

fn at(time: i64) -> ClusterTime {
    ClusterTime { time, wall: Timestamp::from_millis(time) }
}

/// Ids for the rooms of the round after `round`.
fn room_ids(round: u32) -> impl FnMut() -> RoomId {
    let mut id = u128::from(round) * 1000;
    move || {
        id += 1;
        RoomId(id)
    }
}

/// The result of a game in which the lower id wins.
fn lower_id_wins([red, yellow]: [Epoch; 2]) -> Outcome {
    Outcome::Win(if red < yellow { Color::Red } else { Color::Yellow })
}
