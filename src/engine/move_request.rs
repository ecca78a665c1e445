//! A request for a computer opponent's move, in a form that can be sent to a worker.

use serde::{Deserialize, Serialize};

use super::{Game, Opponent};

/// Which column would this opponent play?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveQuestion {
    pub game: Game,
    #[serde(with = "by_seat")]
    pub opponent: Opponent,
    pub seed: u64,
}

/// `Opponent` is public, and so would any format be that it had of its own.
mod by_seat {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use crate::engine::{Opponent, Seat};

    pub fn serialize<S: Serializer>(opponent: &Opponent, serializer: S) -> Result<S::Ok, S::Error> {
        Seat::Computer(*opponent).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Opponent, D::Error> {
        match Seat::deserialize(deserializer)? {
            Seat::Computer(opponent) => Ok(opponent),
            Seat::Human => Err(D::Error::custom("not a computer")),
        }
    }
}
