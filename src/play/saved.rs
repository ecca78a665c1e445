//! A [`Session`] as it is stored.

use serde::{Deserialize, Serialize};

use super::Session;
use crate::{
    engine::{Color, Game, Seat},
    versioned::Versioned,
};

#[derive(Serialize, Deserialize)]
pub struct Saved {
    moves: Game,
    movers: Vec<Seat>,
    cursor: usize,
    opponent: Seat,
    player: Color,
    seed: u64,
    assisted: bool,
    started_at: Option<i64>,
}

impl Versioned for Session {
    const VERSION: u32 = 1;
}

impl TryFrom<Saved> for Session {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        let Saved { moves: line, movers, cursor, opponent, player, seed, assisted, started_at } =
            saved;
        if movers.len() != line.moves().len() || cursor > movers.len() {
            return Err("its moves, movers and cursor disagree");
        }
        Ok(Self { line, movers, cursor, opponent, player, seed, assisted, started_at })
    }
}

impl From<Session> for Saved {
    fn from(session: Session) -> Self {
        let Session { line: moves, movers, cursor, opponent, player, seed, assisted, started_at } =
            session;
        Self { moves, movers, cursor, opponent, player, seed, assisted, started_at }
    }
}
