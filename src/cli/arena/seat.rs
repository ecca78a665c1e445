//! Who takes part: one of the engine's players, or a bot.

use std::{fmt, str::FromStr, time::Duration};

use super::bot::{Bot, Failure, Forfeit, Interrupt};
use crate::engine::{Game, Opponent, Solver, arena::Contestant};

/// A seat as the command line gives it.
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

pub struct Player {
    pub entrant: Entrant,
    /// Short enough for a table: a command is `bot`, or `bot-2` among several.
    pub name: String,
    /// Started when it is first asked, and again after a forfeit.
    bot: Option<Bot>,
}

impl Player {
    pub fn all(entrants: &[Entrant]) -> Vec<Self> {
        let bots_among = |entrants: &[Entrant]| entrants.iter().filter(|it| it.is_a_bot()).count();
        let player = |(at, entrant): (usize, &Entrant)| {
            let name = match (entrant, bots_among(entrants)) {
                (Entrant::BuiltIn(contestant), _) => contestant.to_string(),
                (_, 1) => "bot".into(),
                _ => format!("bot-{}", bots_among(&entrants[..=at])),
            };
            Self { entrant: entrant.clone(), name, bot: None }
        };
        entrants.iter().enumerate().map(player).collect()
    }

    /// The game with its move, which only a bot can fail to make. A finished game comes back as it is.
    pub fn play(
        &mut self,
        mut game: Game,
        seed: u64,
        solver: &mut Solver,
        time: Duration,
        interrupt: &Interrupt,
    ) -> Result<Game, Failure> {
        let Ok(position) = game.position() else { return Ok(game) };
        let (column, bot) = match &self.entrant {
            _ if interrupt.has_come() => return Err(Failure::Interrupted),
            Entrant::BuiltIn(contestant) => (contestant.choose(position, seed, solver), None),
            Entrant::Command(command) => {
                let mut bot = self.bot.take().map_or_else(|| Bot::start(command), Ok)?;
                (bot.ask(game, time, interrupt)?, Some(bot))
            }
        };
        game.play(column).map_err(Forfeit::Illegal)?;
        self.bot = bot;
        Ok(game)
    }

    /// It has no more matches.
    pub fn retire(&mut self) {
        if let Some(bot) = self.bot.take() {
            bot.dismiss();
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.retire();
    }
}
