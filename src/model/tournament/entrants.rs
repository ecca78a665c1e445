//! Joining and leaving a tournament, and the host's changes to the list of players.

use super::state::{Entrant, Tournament, conflict};
use crate::engine::{Color, Outcome};
use crate::model::{
    multiplayer::{GameResult, SeatHolder},
    protocol::{ApiError, EntrantStatus, Epoch, ErrorCode},
    record::{Name, NamedOutcome},
};

pub const MAX_PLAYERS: usize = 256;
/// Players who have been removed don't count towards `MAX_PLAYERS`, but they still take up space.
const MAX_ENTRANTS: usize = 4 * MAX_PLAYERS;

impl Tournament {
    pub(super) fn join(
        &mut self,
        player: Option<Epoch>,
        name: Name,
        browser_only: bool,
    ) -> Result<(), ApiError> {
        let existing = self.entrant_of(player);
        match existing.map(|entrant| (entrant, self.state.entrants[entrant].status)) {
            Some((_, EntrantStatus::Removed)) => {
                return Err(ErrorCode::NoSeat.error("the host has removed this player"));
            }
            Some((entrant, _)) if self.is_in_standings(entrant) => {
                self.set_status(entrant, EntrantStatus::Active);
                return Ok(());
            }
            _ => {}
        }
        let player = player.ok_or_else(|| ErrorCode::NoSeat.error("this player is unknown"))?;
        if let Some(cause) = self.why_entry_is_closed(existing) {
            return conflict(cause);
        }
        let holder = Some(SeatHolder { player, name: Some(self.unique_name(name, existing)) });
        let entrant = Entrant { status: EntrantStatus::Active, browser_only };
        match existing {
            // The player left before their first round, so this is a fresh entry.
            Some(index) => (self.holders[index], self.state.entrants[index]) = (holder, entrant),
            None => {
                self.holders.push(holder);
                self.state.entrants.push(entrant);
            }
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, player: Option<Epoch>) -> Result<(), ApiError> {
        if self.entrant_of(player).is_none() {
            return Err(ErrorCode::NoSeat.error("this player hasn't joined the tournament"));
        }
        for entrant in 0..self.holders.len() {
            if self.holders[entrant].map(|holder| holder.player) == player {
                self.set_status(entrant, EntrantStatus::Away);
            }
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, entrant: usize, name: Name) -> Result<(), ApiError> {
        let holder = self.holders.get(entrant).copied().flatten();
        let holder = holder.filter(|holder| holder.name.is_some()).ok_or_else(no_such_entrant)?;
        let name = Some(self.unique_name(name, Some(entrant)));
        self.holders[entrant] = Some(SeatHolder { name, ..holder });
        Ok(())
    }

    /// Also deletes the player's name, which may be the reason for removing them.
    pub(super) fn remove(&mut self, entrant: usize) -> Result<(), ApiError> {
        let holder = self.holders.get_mut(entrant).ok_or_else(no_such_entrant)?;
        *holder = holder.map(|holder| SeatHolder { name: None, ..holder });
        self.state.entrants[entrant].status = EntrantStatus::Removed;
        if let Some(game) = self.game_of(entrant) {
            let winner = if game.entrants[0] == entrant { Color::Yellow } else { Color::Red };
            let outcome = Some(NamedOutcome(Outcome::Win(winner)));
            self.set_result(
                game.room,
                GameResult { outcome, is_forfeit: true, ..GameResult::default() },
            );
        }
        Ok(())
    }

    /// Why a player can't enter the standings, or `None` if they can. `returning` is the entrant of
    /// a player who left before their first round. Closing entry doesn't keep them out.
    pub(super) fn why_entry_is_closed(&self, returning: Option<usize>) -> Option<String> {
        let players =
            (0..self.holders.len()).filter(|&entrant| self.is_in_standings(entrant)).count();
        if !self.has_rounds_to_start() {
            Some("the tournament has no round left to join".into())
        } else if self.state.is_entry_closed && returning.is_none() {
            Some("the host has closed entry".into())
        } else if players >= MAX_PLAYERS || self.holders.len() >= MAX_ENTRANTS {
            Some(format!("the limit for one tournament is {MAX_PLAYERS} players"))
        } else {
            None
        }
    }

    /// Whether the entrant is in the standings. A player who leaves before their first round isn't.
    pub(super) fn is_in_standings(&self, entrant: usize) -> bool {
        let has_been_paired = || {
            self.state.rounds.iter().any(|round| {
                round.bye == Some(entrant)
                    || round.pairings.iter().any(|pairing| pairing.entrants.contains(&entrant))
            })
        };
        let is_removed = self.state.entrants[entrant].status == EntrantStatus::Removed;
        !is_removed && (self.is_active(entrant) || has_been_paired())
    }

    /// `name`, with a number after it if another player has it. Letter case doesn't count.
    fn unique_name(&self, name: Name, owner: Option<usize>) -> Name {
        let others = (0..self.holders.len()).filter(|&other| Some(other) != owner);
        let names = others
            .filter(|&other| self.is_in_standings(other))
            .flat_map(|other| self.name_of(other));
        let taken: Vec<_> = names.map(|name| name.as_str().to_lowercase()).collect();
        let mut candidates = [name].into_iter().chain((2..).map(|number| name.numbered(number)));
        candidates.find(|name| !taken.contains(&name.as_str().to_lowercase())).unwrap_or(name)
    }
}

fn no_such_entrant() -> ApiError {
    ErrorCode::BadRequest.error("`entrant` is not one of the players")
}
