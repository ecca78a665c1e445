//! A finished game, as the browser, the server and an export file all hold it.

mod id;
mod timestamp;

pub use id::GameId;
use serde::{Deserialize, Serialize, Serializer};
pub use timestamp::Timestamp;

use crate::engine::{Color, Game, Outcome, Seat};

/// What is said of a game, not yet known to be of a finished one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    pub id: GameId,
    pub moves: Game,
    pub red: Seat,
    pub yellow: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started_at: Option<Timestamp>,
    pub finished_at: Timestamp,
    /// Undo, a hint, a change of opponent or a set-up position had a part in it.
    #[serde(default)]
    pub assisted: bool,
    /// How many of the first moves only set the board up, and were not the players'.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub set_up: u8,
}

fn is_zero(count: &u8) -> bool {
    *count == 0
}

/// A game that has been replayed to its end. Its result is derived, never believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Details")]
pub struct Record {
    details: Details,
    outcome: Outcome,
}

#[derive(Debug, thiserror::Error)]
#[error("the game is unfinished")]
pub struct Unfinished;

impl TryFrom<Details> for Record {
    type Error = Unfinished;

    fn try_from(details: Details) -> Result<Self, Unfinished> {
        Ok(Self { details, outcome: details.moves.outcome().ok_or(Unfinished)? })
    }
}

impl std::ops::Deref for Record {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.details
    }
}

impl Record {
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn seat(&self, color: Color) -> Seat {
        match color {
            Color::Red => self.red,
            Color::Yellow => self.yellow,
        }
    }

    /// The colour of the one person in a game against the computer.
    pub fn lone_player(&self) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| self.seat(color) == Seat::Human && self.seat(!color) != Seat::Human)
    }

    /// The result as requests and files spell it.
    pub fn result(&self) -> &'static str {
        match self.outcome {
            Outcome::Win(Color::Red) => "red",
            Outcome::Win(Color::Yellow) => "yellow",
            Outcome::Draw => "draw",
        }
    }

    pub fn with_id(self, id: GameId) -> Self {
        Self { details: Details { id, ..self.details }, ..self }
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct WithResult<'a> {
            #[serde(flatten)]
            details: &'a Details,
            result: &'static str,
        }
        WithResult { details: &self.details, result: self.result() }.serialize(serializer)
    }
}

#[cfg(test)]
impl Record {
    /// Game `number`, finished that many seconds into 1970.
    pub fn sample(number: u32, moves: &str, red: Seat, yellow: Seat) -> Self {
        let moves = moves.parse().unwrap();
        let finished_at = Timestamp::from_millis(i64::from(number) * 1000);
        let id = GameId::of_ending(number.into(), moves);
        Details {
            id,
            moves,
            red,
            yellow,
            started_at: None,
            finished_at,
            assisted: false,
            set_up: 0,
        }
        .try_into()
        .unwrap()
    }
}
