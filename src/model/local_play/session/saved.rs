//! The stored format of a [`GameSession`].

use serde::{Deserialize, Serialize};

use super::GameSession;
use crate::{
    engine::{Color, Game, Palette, Seat},
    formats::versioned::Versioned,
};

/// The serialised form of a [`GameSession`]. It is validated when it is converted back.
#[derive(Serialize, Deserialize)]
pub struct SavedSession {
    moves: Game,
    movers: Vec<Seat>,
    cursor: usize,
    opponent: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended_against: Option<Seat>,
    player: Color,
    #[serde(default, rename = "first", skip_serializing_if = "Palette::is_red_first")]
    palette: Palette,
    seed: u64,
    assisted: bool,
    started_at: Option<i64>,
    #[serde(default)]
    set_up: usize,
}

impl Versioned for GameSession {
    const VERSION: u32 = 1;
}

impl TryFrom<SavedSession> for GameSession {
    type Error = &'static str;

    fn try_from(saved: SavedSession) -> Result<Self, Self::Error> {
        let SavedSession {
            moves: line,
            movers,
            cursor,
            opponent,
            ended_against,
            player,
            palette,
            seed,
            assisted,
            started_at,
            set_up,
        } = saved;
        if movers.len() != line.moves().len() || cursor > movers.len() || set_up > cursor {
            return Err("its moves, movers and cursor disagree");
        }
        Ok(Self {
            line,
            movers,
            cursor,
            opponent,
            ended_against,
            player,
            palette,
            seed,
            assisted,
            started_at,
            setup_len: set_up,
        })
    }
}

impl From<GameSession> for SavedSession {
    fn from(session: GameSession) -> Self {
        let GameSession {
            line: moves,
            movers,
            cursor,
            opponent,
            ended_against,
            player,
            palette,
            seed,
            assisted,
            started_at,
            setup_len: set_up,
        } = session;
        Self {
            moves,
            movers,
            cursor,
            opponent,
            ended_against,
            player,
            palette,
            seed,
            assisted,
            started_at,
            set_up,
        }
    }
}
