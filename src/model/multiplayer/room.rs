//! A room as a state machine. Every command is idempotent, and a rejected command changes nothing.

use super::{
    clocks::Clocks,
    command::{RoomCommand, RoomTerms},
    openings::pick_opening,
    state::{RoomGameEnd, RoomState, SeatState},
};
use crate::engine::{Color, Column, Outcome, random::scramble};
use crate::model::{
    protocol::{ApiError, Epoch, ErrorCode, RoomId},
    record::{Ending, Name, NamedOutcome, Timestamp},
};

/// How long a player counts as present after connecting or making a call, in milliseconds.
pub const PRESENCE_TTL: i64 = 60_000;
/// How long a player counts as connected after joining, in milliseconds. This covers the time until
/// their page opens its stream.
pub(super) const JOIN_GRACE: i64 = 5000;

/// A reading of the cluster clock, which all servers share, with the matching wall-clock time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClusterTime {
    /// In milliseconds. It stops during an outage, and may go back slightly after one.
    pub time: i64,
    pub wall: Timestamp,
}

/// A place on the server where two players play a series of games (rounds), and others can watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub id: RoomId,
    /// Increases with every saved change.
    pub revision: i64,
    /// The players in the Red and Yellow seats. A seat is empty until the friend joins, and after
    /// its player has been erased.
    pub holders: [Option<SeatHolder>; 2],
    pub state: RoomState,
}

/// The player in a seat, and the display name that they chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatHolder {
    pub player: Epoch,
    pub name: Option<Name>,
}

type CommandResult = Result<(), ApiError>;

fn conflict(cause: &str) -> CommandResult {
    Err(ErrorCode::Conflict.error(cause))
}

impl Room {
    /// Creates a room with `player` seated, waiting for a friend to join.
    pub fn create(
        (id, seed): (RoomId, u64),
        player: Epoch,
        terms: RoomTerms,
        browser_only: bool,
        now: ClusterTime,
    ) -> Result<Self, ApiError> {
        let seats = [SeatState { browser_only, ..SeatState::default() }, SeatState::default()];
        let state = RoomState::new(seed, seats, now.time);
        let holders = [Some(SeatHolder { player, name: None }), None];
        let mut room = Self { id, revision: 1, holders, state };
        room.set_terms(Color::Red, terms)?;
        room.record_call(Some(player), now);
        Ok(room)
    }

    /// Applies any deadline that has passed, and then the player's command. `round`, if given, is
    /// the game that the command is meant for.
    pub fn apply(
        &mut self,
        player: Option<Epoch>,
        round: Option<u32>,
        command: RoomCommand,
        now: ClusterTime,
    ) -> CommandResult {
        self.apply_deadline(now);
        self.run_command(player, round, command, now)?;
        // These are not recorded as calls, so that a stream's presence ends when the stream closes.
        if !matches!(command, RoomCommand::Connect | RoomCommand::Disconnect { .. }) {
            self.record_call(player, now);
        }
        self.start_clocks_if_both_are_present(now);
        Ok(())
    }

    fn run_command(
        &mut self,
        player: Option<Epoch>,
        round: Option<u32>,
        command: RoomCommand,
        now: ClusterTime,
    ) -> CommandResult {
        let side = match (self.side_of(player), command, player) {
            (Some(side), ..) => side,
            (None, RoomCommand::Join { name, browser_only }, Some(player)) if self.is_waiting() => {
                self.take_seat(SeatHolder { player, name }, browser_only, now);
                return Ok(());
            }
            (None, RoomCommand::Join { .. }, _) => return conflict("no seat is open"),
            (None, ..) => {
                return Err(ErrorCode::NoSeat.error("this player has no seat in this room"));
            }
        };
        if round.is_some_and(|round| round != self.state.round) {
            let is_already_done =
                matches!(command, RoomCommand::OfferRematch | RoomCommand::MarkSeen);
            return if is_already_done { Ok(()) } else { conflict("another game has begun") };
        }
        match command {
            RoomCommand::SetTerms(_) | RoomCommand::CallOff | RoomCommand::OfferRematch
                if self.state.tournament.is_some() =>
            {
                return conflict("this game is part of a tournament");
            }
            RoomCommand::SetTerms(terms) => return self.set_terms(side, terms),
            RoomCommand::Move { ply, column } => return self.play(side, ply, column, now),
            RoomCommand::Resign => return self.resign(side, now),
            RoomCommand::CallOff => return self.call_off(now),
            RoomCommand::OfferDraw => return self.offer_draw(side, now),
            RoomCommand::OfferRematch => return self.offer_rematch(side, now),
            RoomCommand::Claim => return self.claim(side, now),
            RoomCommand::Join { .. } | RoomCommand::CheckIn => {}
            RoomCommand::MarkSeen => self.update_seats(player, |seat| seat.has_unseen_end = false),
            RoomCommand::Decline => self.state.offer = None,
            // After a merge, one player may have both seats.
            RoomCommand::SetBrowserOnly(only) => {
                self.update_seats(player, |seat| seat.browser_only = only)
            }
            RoomCommand::Connect => {
                self.update_seats(player, |seat| seat.here_until = now.time + PRESENCE_TTL)
            }
            RoomCommand::Disconnect { until } => self.update_seats(player, |seat| {
                if seat.here_until == until {
                    seat.here_until = until.min(now.time);
                }
            }),
        }
        Ok(())
    }

    /// Ends the game if the side to move has run out of time, hasn't turned up for a tournament
    /// game, or has been idle for too long.
    pub fn apply_deadline(&mut self, now: ClusterTime) {
        let Some(loser) = self.turn().filter(|_| now.time >= self.due_at()) else { return };
        if self.awaits_first_move() {
            // The opponent wins only if they turned up themselves.
            let outcome = self.has_turned_up(!loser).then_some(Outcome::Win(!loser));
            self.finish(outcome, Some(Ending::Abandoned), now);
        } else if self.is_just_starting() {
            self.finish(None, None, now);
        } else {
            let ending = if self.is_ticking() { Ending::Timeout } else { Ending::Abandoned };
            self.finish(Some(Outcome::Win(!loser)), Some(ending), now);
        }
    }

    /// Whether the room is waiting for the friend to join.
    pub fn is_waiting(&self) -> bool {
        self.state.started_at.is_none() && self.state.end.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.state.end.is_some()
    }

    /// Whether the room is still active: the game is not over, or a rematch is on offer.
    pub fn is_open(&self) -> bool {
        !self.is_over() || self.state.offer.is_some()
    }

    /// Whether either player has not seen the result yet.
    pub fn has_unseen_end(&self) -> bool {
        self.state.seats.iter().any(|seat| seat.has_unseen_end)
    }

    /// Whether a deadline is being counted down: a game clock, or the wait for a no-show.
    pub fn has_countdown(&self) -> bool {
        self.is_ticking() || self.awaits_first_move()
    }

    /// Whether a game clock is running.
    pub fn is_ticking(&self) -> bool {
        self.running_clock().is_some()
    }

    /// The cluster time until which `side` counts as connected.
    pub fn connected_until(&self, side: Color) -> i64 {
        self.state.seats[side as usize].here_until
    }

    /// The player's colour. For a player who has both seats, it is the side to move.
    pub fn side_of(&self, player: Option<Epoch>) -> Option<Color> {
        let next = Color::after(self.plies());
        [next, !next].into_iter().find(|&side| player.is_some() && self.player(side) == player)
    }

    pub(super) fn player(&self, side: Color) -> Option<Epoch> {
        self.holders[side as usize].map(|holder| holder.player)
    }

    /// The side whose clock is running, and the clocks as they were at the start of the turn.
    pub(super) fn running_clock(&self) -> Option<(Color, Clocks)> {
        let has_started = self.played_plies() >= 2 && !self.state.awaits_players;
        self.turn().zip(self.state.clocks).filter(|_| has_started)
    }

    pub(super) fn turn_elapsed(&self, now: ClusterTime) -> i64 {
        (now.time - self.state.since).max(0)
    }

    /// Whether the game is still open and a side has yet to make its first move.
    pub(super) fn is_just_starting(&self) -> bool {
        !self.is_over() && self.played_plies() < 2
    }

    /// Whether this is a tournament game in which the side to move can still forfeit as a no-show.
    pub(super) fn awaits_first_move(&self) -> bool {
        self.state.tournament.is_some() && self.is_just_starting()
    }

    /// Each side can offer once per position, so that offers cannot be used for spam.
    pub(super) fn may_offer_draw(&self, side: Color) -> bool {
        self.turn().is_some() && self.state.seats[side as usize].offered_at != Some(self.plies())
    }

    fn plies(&self) -> usize {
        self.state.moves.moves().len()
    }

    /// The number of moves that the players have made, which leaves out the opening.
    pub(super) fn played_plies(&self) -> usize {
        self.plies().saturating_sub(self.state.set_up.into())
    }

    /// The side to move, if a game is in progress.
    pub(super) fn turn(&self) -> Option<Color> {
        (!self.is_waiting() && !self.is_over()).then(|| Color::after(self.plies()))
    }

    /// Applies `change` to each seat that the player has.
    pub(super) fn update_seats(&mut self, player: Option<Epoch>, change: impl Fn(&mut SeatState)) {
        for side in Color::ALL {
            if self.player(side) == player {
                change(&mut self.state.seats[side as usize]);
            }
        }
    }

    fn swap_colors(&mut self) {
        self.holders.reverse();
        self.state.seats.reverse();
    }

    fn set_terms(&mut self, side: Color, terms: RoomTerms) -> CommandResult {
        let RoomTerms { color, clock, openings, name } = terms;
        if !self.is_just_starting() {
            return conflict("the invitation is no longer open");
        }
        let clocks = clock.map(Clocks::new).transpose()?;
        self.holders[side as usize] = self.player(side).map(|player| SeatHolder { player, name });
        // The friend may join while the inviter is still typing a name. Only the name changes then.
        if self.is_waiting() {
            (self.state.clocks, self.state.pick) = (clocks, Some(color));
            self.state.openings = openings;
            if color.resolve(self.state.seed) != side {
                self.swap_colors();
            }
        }
        Ok(())
    }

    fn take_seat(&mut self, holder: SeatHolder, browser_only: bool, now: ClusterTime) {
        let open = usize::from(self.holders[0].is_some());
        self.holders[open] = Some(holder);
        self.state.seats[open] =
            SeatState { browser_only, here_until: now.time + JOIN_GRACE, ..SeatState::default() };
        (self.state.since, self.state.pick) = (now.time, None);
        self.state.start(pick_opening(self.state.openings, self.state.seed), now.wall);
    }

    fn play(&mut self, side: Color, ply: usize, column: Column, now: ClusterTime) -> CommandResult {
        let is_own_ply = self.player(Color::after(ply)) == self.player(side);
        let is_played = ply >= self.state.set_up.into();
        if is_own_ply && is_played && self.state.moves.moves().get(ply) == Some(&column) {
            return Ok(());
        }
        self.require_in_play()?;
        if ply != self.plies() {
            return conflict(&format!("`ply` is now {}", self.plies()));
        }
        if !is_own_ply {
            return conflict("it is the other side's turn");
        }
        let mut moves = self.state.moves;
        moves.play(column).map_err(|error| ErrorCode::BadRequest.error(error.to_string()))?;
        if let Some(clocks) = self.end_turn(now) {
            clocks.add_increment(side);
        }
        self.state.moves = moves;
        // A tournament's clocks start at once, so that an absent player can't hold up the round.
        let may_wait = self.state.clocks.is_some() && self.state.tournament.is_none();
        self.state.awaits_players |= self.played_plies() == 2 && may_wait;
        // Moving declines the opponent's draw offer.
        self.state.offer = self.state.offer.filter(|&by| by == side);
        if let Some(outcome) = moves.outcome() {
            self.finish(Some(outcome), None, now);
        }
        Ok(())
    }

    /// Charges the turn's time to the running clock. Returns the clocks, if they were running.
    fn end_turn(&mut self, now: ClusterTime) -> Option<&mut Clocks> {
        let (running, spent) = (self.running_clock(), self.turn_elapsed(now));
        self.state.since = now.time;
        let (side, mut clocks) = running?;
        clocks.spend(side, spent);
        Some(self.state.clocks.insert(clocks))
    }

    fn resign(&mut self, side: Color, now: ClusterTime) -> CommandResult {
        if self.state.started_at.is_none() {
            return self.call_off(now);
        }
        self.end_early(Outcome::Win(!side), Ending::Resigned, now)
    }

    fn call_off(&mut self, now: ClusterTime) -> CommandResult {
        match self.state.end {
            Some(RoomGameEnd { result: None, .. }) => {}
            None if self.is_just_starting() => self.finish(None, None, now),
            _ => return conflict("the game can no longer be called off"),
        }
        Ok(())
    }

    fn offer_draw(&mut self, side: Color, now: ClusterTime) -> CommandResult {
        if self.turn().is_none() || self.state.offer == Some(!side) {
            return self.end_early(Outcome::Draw, Ending::Agreed, now);
        }
        if self.may_offer_draw(side) {
            self.state.seats[side as usize].offered_at = Some(self.plies());
            self.state.offer = Some(side);
        }
        Ok(())
    }

    fn claim(&mut self, side: Color, now: ClusterTime) -> CommandResult {
        if self.turn().is_some() && self.claimable_at(side).is_none_or(|time| now.time < time) {
            return conflict("the other side has not been gone for long enough");
        }
        self.end_early(Outcome::Win(side), Ending::Abandoned, now)
    }

    fn offer_rematch(&mut self, side: Color, now: ClusterTime) -> CommandResult {
        if !self.is_over() || self.player(!side).is_none() {
            return conflict("a rematch needs a game that is over, and both its players");
        }
        if self.state.offer != Some(!side) && self.player(side) != self.player(!side) {
            (self.state.offer, self.state.since) = (Some(side), now.time);
            return Ok(());
        }
        self.swap_colors();
        let RoomState { seed, round, moves, openings, set_up, clocks, seats, draws, .. } =
            self.state;
        let seats = seats.map(|seat| SeatState { offered_at: None, has_unseen_end: false, ..seat });
        self.state = RoomState {
            round: round + 1,
            openings,
            clocks: clocks.map(Clocks::reset),
            draws,
            ..RoomState::new(scramble(seed), seats, now.time)
        };
        // Each opening is played twice, so that both players get each side of it.
        let opening = match round % 2 {
            1 if set_up > 0 => moves.truncated(set_up.into()),
            _ => pick_opening(openings, self.state.seed),
        };
        self.state.start(opening, now.wall);
        Ok(())
    }

    /// Ends the game by resignation, agreement or claim. Succeeds without a change if the game has
    /// already ended in the same way.
    fn end_early(&mut self, outcome: Outcome, ending: Ending, now: ClusterTime) -> CommandResult {
        let end = self.state.end.map(|end| (end.result, end.ending));
        if end != Some((Some(NamedOutcome(outcome)), Some(ending))) {
            self.require_in_play()?;
            self.finish(Some(outcome), Some(ending), now);
        }
        Ok(())
    }

    fn require_in_play(&self) -> CommandResult {
        match self.turn() {
            Some(_) => Ok(()),
            None if self.is_over() => conflict("the game is over"),
            None => conflict("nobody has joined yet"),
        }
    }

    pub(super) fn finish(
        &mut self,
        outcome: Option<Outcome>,
        ending: Option<Ending>,
        now: ClusterTime,
    ) {
        self.end_turn(now);
        match outcome {
            Some(Outcome::Win(winner)) => self.state.seats[winner as usize].wins += 1,
            Some(Outcome::Draw) => self.state.draws += 1,
            None => {}
        }
        // If nobody joined, there is no result to show.
        let has_begun = self.state.started_at.is_some();
        self.state.seats.iter_mut().for_each(|seat| seat.has_unseen_end = has_begun);
        self.state.offer = None;
        let result = outcome.map(NamedOutcome);
        self.state.end = Some(RoomGameEnd { at: now.wall, result, ending });
    }
}
