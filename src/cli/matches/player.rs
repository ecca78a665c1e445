//! The players in the arena: the engine's built-in players and external bots.

use std::{fmt, str::FromStr};

use super::{
    bot::{Bot, BotLimits},
    failure::{BotFailure, BotResult, Forfeit},
};
use crate::engine::{Game, Opponent, Solver, arena::Contestant};

/// A parsed `SEAT` argument: a built-in player, or the shell command of a bot.
#[derive(Clone)]
pub enum PlayerSpec {
    BuiltIn(Contestant),
    Command(String),
}

impl PlayerSpec {
    pub fn is_bot(&self) -> bool {
        matches!(self, Self::Command(_))
    }

    pub fn opponent(&self) -> Option<Opponent> {
        if let Self::BuiltIn(contestant) = self { contestant.opponent() } else { None }
    }
}

impl FromStr for PlayerSpec {
    type Err = String;

    fn from_str(seat: &str) -> Result<Self, String> {
        match seat.strip_prefix("cmd:") {
            Some(blank) if blank.trim().is_empty() => Err("there is no command after cmd:".into()),
            Some(command) => Ok(Self::Command(command.into())),
            None => (seat.parse().map(Self::BuiltIn))
                .map_err(|error| format!("{error}. A bot of your own is 'cmd:COMMAND'")),
        }
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(contestant) => contestant.fmt(f),
            Self::Command(command) => write!(f, "cmd:{command}"),
        }
    }
}

/// A participant in the arena, which owns the bot's process if it is a bot.
pub struct ArenaPlayer {
    pub spec: PlayerSpec,
    /// A name short enough for a table. A bot is `bot`, or `bot-1`, `bot-2`… if there are several.
    pub name: String,
    /// The running bot. It starts on the first request, and restarts after a forfeit or a match.
    bot: Option<Bot>,
}

impl ArenaPlayer {
    pub fn from_specs(specs: &[PlayerSpec]) -> Vec<Self> {
        let count_bots = |specs: &[PlayerSpec]| specs.iter().filter(|spec| spec.is_bot()).count();
        let player = |(index, spec): (usize, &PlayerSpec)| {
            let name = match (spec, count_bots(specs)) {
                (PlayerSpec::BuiltIn(contestant), _) => contestant.to_string(),
                (_, 1) => "bot".into(),
                _ => format!("bot-{}", count_bots(&specs[..=index])),
            };
            Self { spec: spec.clone(), name, bot: None }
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
        limits: &BotLimits,
    ) -> BotResult<Game> {
        let Ok(position) = game.position() else { return Ok(game) };
        let command = match &self.spec {
            _ if limits.interrupt.is_set() => return Err(BotFailure::Interrupted),
            PlayerSpec::BuiltIn(contestant) => {
                game.play(contestant.choose(position, seed, solver)).map_err(Forfeit::Illegal)?;
                return Ok(game);
            }
            PlayerSpec::Command(command) => command,
        };
        let mut bot = self.bot.take().map_or_else(|| Bot::start(command), Ok)?;
        let played = bot.request_move(&game.to_notation(), limits).and_then(|column| {
            game.play(column).map_err(Forfeit::Illegal)?;
            Ok(game)
        });
        match played {
            Ok(_) => self.bot = Some(bot),
            // The bad answer may have been an extra line, or meant for an earlier position.
            Err(BotFailure::Forfeit(Forfeit::Illegal(_) | Forfeit::NoColumn(_))) => {
                bot.stop(limits)?
            }
            Err(_) => {}
        }
        played
    }

    /// Fails if the player is a bot that is out of step.
    pub fn finish_game(&mut self, limits: &BotLimits) -> BotResult<()> {
        let Some(mut bot) = self.bot.take() else { return Ok(()) };
        bot.finish_game(limits)?;
        self.bot = Some(bot);
        Ok(())
    }

    /// Stops the player's bot, if it has one, and fails if the bot is out of step.
    pub fn finish_match(&mut self, limits: &BotLimits) -> BotResult<()> {
        self.bot.take().map_or(Ok(()), |bot| bot.stop(limits))
    }
}

impl Drop for ArenaPlayer {
    fn drop(&mut self) {
        if let Some(bot) = self.bot.take() {
            bot.stop_unchecked();
        }
    }
}
