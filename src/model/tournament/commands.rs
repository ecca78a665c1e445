//! The commands that players and the host send to a tournament. Every command is idempotent, and a
//! rejected command changes nothing.

use super::{
    rounds::NewRoomId,
    state::{Tournament, conflict},
};
use crate::model::{
    multiplayer::ClusterTime,
    protocol::{ApiError, Epoch, ErrorCode},
    record::Name,
};

/// A change to a tournament.
#[derive(Clone, Copy, Debug)]
pub enum TournamentCommand {
    /// Enters the player, or brings back a player who is away.
    Join {
        name: Name,
        browser_only: bool,
    },
    /// Leaves the player out of the pairings until they join again.
    Leave,
    Host(HostCommand),
}

/// A change that only the host can make. The server itself issues `CheckIn`.
#[derive(Clone, Copy, Debug)]
pub enum HostCommand {
    /// Starts the round with this number, without waiting for the break or a pause to end.
    StartRound(u32),
    /// Holds back the next round, or lets it start. Games in progress go on.
    SetPaused(bool),
    /// Records that the host is present, which keeps a pause going.
    CheckIn,
    SetEntryOpen(bool),
    Rename {
        entrant: usize,
        name: Name,
    },
    /// Takes a player out for good. Their opponent wins any game in progress.
    Remove {
        entrant: usize,
    },
    /// Ends the tournament now. Games in progress don't count.
    End,
}

impl TournamentCommand {
    /// Whether the games in progress need [`Tournament::update_room`] after this command.
    pub fn affects_rooms(self) -> bool {
        use HostCommand::{End, Remove, Rename};
        matches!(self, Self::Host(Rename { .. } | Remove { .. } | End))
    }
}

impl Tournament {
    /// Applies a command. If it starts a round, the caller must store that round's
    /// [`new_rooms`](Self::new_rooms).
    pub fn apply(
        &mut self,
        player: Option<Epoch>,
        command: TournamentCommand,
        now: ClusterTime,
        new_room_id: NewRoomId,
    ) -> Result<(), ApiError> {
        let waited_for = self.waiting_for();
        match command {
            TournamentCommand::Join { name, browser_only } => {
                self.join(player, name, browser_only)?
            }
            TournamentCommand::Leave => self.leave(player)?,
            TournamentCommand::Host(command) if self.is_host(player) => {
                self.apply_host_command(command, now, new_room_id)?
            }
            TournamentCommand::Host(_) => {
                return Err(ErrorCode::NotHost.error("only the tournament's host can do this"));
            }
        }
        self.restart_wait_if_changed(waited_for, now);
        Ok(())
    }

    fn apply_host_command(
        &mut self,
        command: HostCommand,
        now: ClusterTime,
        new_room_id: NewRoomId,
    ) -> Result<(), ApiError> {
        match command {
            HostCommand::StartRound(round) => self.start_round_early(round, new_room_id)?,
            HostCommand::SetPaused(true) if !self.has_rounds_to_start() => {
                return conflict("no round is left to hold back");
            }
            HostCommand::SetPaused(is_paused) => {
                self.state.host_seen_at = is_paused.then_some(now.time)
            }
            HostCommand::CheckIn => {
                self.state.host_seen_at = self.state.host_seen_at.and(Some(now.time))
            }
            HostCommand::SetEntryOpen(is_open) => self.state.is_entry_closed = !is_open,
            HostCommand::Rename { entrant, name } => self.rename(entrant, name)?,
            HostCommand::Remove { entrant } => self.remove(entrant)?,
            HostCommand::End => self.end(),
        }
        Ok(())
    }

    fn start_round_early(&mut self, round: u32, new_room_id: NewRoomId) -> Result<(), ApiError> {
        let (latest, last) = (self.round(), self.state.options.rounds);
        match round {
            0 => Err(ErrorCode::BadRequest.error("`round` counts from 1")),
            _ if round <= latest => Ok(()),
            _ if self.state.is_over => conflict("the tournament is over"),
            _ if round > last => conflict(format!("the tournament has only {last} rounds")),
            _ if round > latest + 1 || self.is_round_in_progress() => {
                conflict(format!("round {} isn't over", round - 1))
            }
            _ if self.active_entrants().len() < 2 => conflict("a round needs two players"),
            _ => {
                self.start_round(new_room_id);
                Ok(())
            }
        }
    }
}
