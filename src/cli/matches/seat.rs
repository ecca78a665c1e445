//! The players in the arena: the engine's built-in players and external bots.

use std::{fmt, str::FromStr};

use super::{
    bot::{Bot, Limits},
    failure::{Failure, Forfeit},
};
use crate::engine::{Game, Opponent, Solver, arena::Contestant};

/// A parsed `SEAT` argument: a built-in player, or the shell command of a bot.
#[derive(Clone)]
pub enum Entrant {
    BuiltIn(Contestant),
    Command(String),
}

impl Entrant {
    pub fn is_a_bot(&self) -> bool {
        matches!(self, Self::Command(_))
    }

    pub fn opponent(&self) -> Option<Opponent> {
        if let Self::BuiltIn(contestant) = self { contestant.opponent() } else { None }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(seat: &str) -> Result<Self, String> {
        match seat.strip_prefix("cmd:") {
            Some(command) if command.trim().is_empty() => {
                Err("there is no command after cmd:".into())
            }
            Some(command) => Ok(Self::Command(command.into())),
            None => (seat.parse().map(Self::BuiltIn))
                .map_err(|error| format!("{error}. A bot of your own is 'cmd:COMMAND'")),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(contestant) => contestant.fmt(f),
            Self::Command(command) => write!(f, "cmd:{command}"),
        }
    }
}

/// A participant in the arena, which owns the bot's process if it is a bot.
pub struct Player {
    pub entrant: Entrant,
    /// A name short enough for a table. A bot is `bot`, or `bot-1`, `bot-2`… if there are several.
    pub name: String,
    /// The running bot. It starts on the first request, and restarts after a forfeit or a match.
    bot: Option<Bot>,
}

impl Player {
    pub fn all(specs: &[Entrant]) -> Vec<Self> {
        let count_bots = |specs: &[Entrant]| specs.iter().filter(|spec| spec.is_a_bot()).count();
        let player = |(index, spec): (usize, &Entrant)| {
            let name = match (spec, count_bots(specs)) {
                (Entrant::BuiltIn(contestant), _) => contestant.to_string(),
                (_, 1) => "bot".into(),
                _ => format!("bot-{}", count_bots(&specs[..=index])),
            };
            Self { entrant: spec.clone(), name, bot: None }
        };
        specs.iter().enumerate().map(player).collect()
    }

    /// Returns the game with this player's move added. A finished game is returned unchanged. Apart
    /// from an interrupt, only a bot can fail.
    pub fn play(
        &mut self,
        mut game: Game,
        seed: u64,
        solver: &mut Solver,
        limits: &Limits,
    ) -> Result<Game, Failure> {
        let Ok(position) = game.position() else { return Ok(game) };
        let command = match &self.entrant {
            _ if limits.interrupt.has_come() => return Err(Failure::Interrupted),
            Entrant::BuiltIn(contestant) => {
                game.play(contestant.choose(position, seed, solver)).map_err(Forfeit::Illegal)?;
                return Ok(game);
            }
            Entrant::Command(command) => command,
        };
        let mut bot = self.bot.take().map_or_else(|| Bot::start(command), Ok)?;
        let played = bot.ask(&game.word(), limits).and_then(|column| {
            game.play(column).map_err(Forfeit::Illegal)?;
            Ok(game)
        });
        match played {
            Ok(_) => self.bot = Some(bot),
            // The bad answer may have been an extra line, or meant for an earlier position.
            Err(Failure::Forfeit(Forfeit::Illegal(_) | Forfeit::NoColumn(_))) => {
                bot.stop(limits)?
            }
            Err(_) => {}
        }
        played
    }

    /// Fails if the player is a bot that is out of step.
    pub fn finish_game(&mut self, limits: &Limits) -> Result<(), Failure> {
        let Some(mut bot) = self.bot.take() else { return Ok(()) };
        bot.finish_game(limits)?;
        self.bot = Some(bot);
        Ok(())
    }

    /// Stops the player's bot, if it has one, and fails if the bot is out of step.
    pub fn finish_match(&mut self, limits: &Limits) -> Result<(), Failure> {
        self.bot.take().map_or(Ok(()), |bot| bot.stop(limits))
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if let Some(bot) = self.bot.take() {
            bot.dismiss();
        }
    }
}
