//! The stored format of a [`GameSession`].

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::GameSession;
use crate::engine::{Color, Game, Palette, Seat};
use crate::formats::versioned::Versioned;

/// The fields of a [`GameSession`], with their stored names and order.
#[derive(Serialize, Deserialize)]
#[serde(remote = "GameSession")]
struct SavedSession {
    #[serde(rename = "moves")]
    line: Game,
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
    #[serde(default, rename = "set_up")]
    setup_moves: usize,
}

impl Versioned for GameSession {
    const VERSION: u32 = 1;
}

impl Serialize for GameSession {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedSession::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for GameSession {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let session = SavedSession::deserialize(deserializer)?;
        let Self { line, ref movers, cursor, setup_moves, .. } = session;
        if movers.len() != line.moves().len() || cursor > movers.len() || setup_moves > cursor {
            return Err(D::Error::custom("its moves, movers and cursor disagree"));
        }
        Ok(session)
    }
}
