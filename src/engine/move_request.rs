//! A request for a computer opponent's move, in a form that can be sent to a worker.

use serde::{Deserialize, Serialize};

use super::{Game, Opponent};

/// A request for the column that `opponent` plays in `game`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveRequest {
    pub game: Game,
    #[serde(with = "by_seat")]
    pub opponent: Opponent,
    pub seed: u64,
}

/// Serialises an `Opponent` as a `Seat`. `Opponent` has no serde impls, because its format would
/// become part of the public API.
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
