//! What the page asks of each Web Worker, and what it is told: one pair of types a worker, and their codec.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::engine::{
    Column, Game, MoveQuestion,
    search_tree::branch::{Node, Report},
};

#[cfg(feature = "app")]
use crate::formats::parser;

pub trait Question: Serialize + DeserializeOwned {
    /// The worker's script.
    const WORKER: &'static str;
    /// A worker may answer in many pieces.
    type Answer: Serialize + DeserializeOwned;
}

impl Question for MoveQuestion {
    const WORKER: &'static str = "worker.js";
    type Answer = Column;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolverQuestion {
    /// Each column's score, as it is found.
    Scores(Game),
    /// The columns of best play, to the game's end.
    BestLine(Game),
    /// The line that leads to a picture.
    Explain(Game),
    /// For an opponent that uses the solver.
    Move(MoveQuestion),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolverAnswer {
    Scored(Column, i32),
    Plays(Column),
    /// The game that was asked about, and the line.
    Pictured(Game),
}

impl Question for SolverQuestion {
    const WORKER: &'static str = "solver-worker.js";
    type Answer = SolverAnswer;
}

/// What does minimax make of each of this node's moves?
impl Question for Node {
    const WORKER: &'static str = "lab-worker.js";
    type Answer = Report;
}

/// Which games does this text hold?
#[cfg(feature = "app")]
#[derive(Serialize, Deserialize)]
pub struct ReadQuestion {
    pub text: String,
    pub counting: Option<parser::Counting>,
}

#[cfg(feature = "app")]
#[derive(Serialize, Deserialize)]
pub enum ReadAnswer {
    /// This much is done, from 0 to 1.
    Progress(f64),
    /// The next of them. They come a few at a time, so that the page stays responsive while it takes them in.
    Entries(Vec<parser::Entry>),
    Unread(parser::Problem),
}

#[cfg(feature = "app")]
impl Question for ReadQuestion {
    const WORKER: &'static str = "reader-worker.js";
    type Answer = ReadAnswer;
}

/// Postcard, because a JSON parser would triple what must load before the first reply.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Opponent, minimax::Settings};

    #[test]
    fn a_request_round_trips_and_a_truncated_request_is_rejected() {
        let game = "4453".parse().unwrap();
        let request =
            SolverQuestion::Move(MoveQuestion { game, opponent: Opponent::Expert, seed: u64::MAX });
        let bytes = encode(&request);
        assert_eq!(decode(&bytes), Some(request));
        assert!(
            (0..bytes.len()).all(|length| decode::<SolverQuestion>(&bytes[..length]).is_none())
        );

        let node = Node::root(game, Settings::at_depth(7));
        assert_eq!(decode(&encode(&node)), Some(node));
    }
}
