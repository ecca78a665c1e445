//! The request and response types for each Web Worker, and their binary encoding.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::engine::{
    Column, Game, MoveQuestion,
    search_tree::branch::{Node, Report},
};

#[cfg(feature = "app")]
use crate::formats::parser;

/// A request that the page can send to a Web Worker.
pub trait Question: Serialize + DeserializeOwned {
    /// The file name of the worker's script.
    const WORKER: &'static str;
    /// The response type. A worker may send many responses to one request.
    type Answer: Serialize + DeserializeOwned;
}

impl Question for MoveQuestion {
    const WORKER: &'static str = "worker.js";
    type Answer = Column;
}

/// A request to the solver worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolverQuestion {
    /// Requests each column's score. The scores are sent as they are found.
    Scores(Game),
    /// Requests the moves of best play, to the end of the game.
    BestLine(Game),
    /// Requests a line of play that leads to a picture (the coach's visual proof).
    Explain(Game),
    /// Requests the move of an opponent that uses the solver.
    Move(MoveQuestion),
}

/// One response from the solver worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolverAnswer {
    Scored(Column, i32),
    /// An opponent's move, or the next move of the best line.
    Plays(Column),
    /// The requested game, extended by the line that leads to a picture.
    Pictured(Game),
}

impl Question for SolverQuestion {
    const WORKER: &'static str = "solver-worker.js";
    type Answer = SolverAnswer;
}

/// Requests the minimax result for each of the node's moves.
impl Question for Node {
    const WORKER: &'static str = "lab-worker.js";
    type Answer = Report;
}

/// A request to parse the games in a text.
#[cfg(feature = "app")]
#[derive(Serialize, Deserialize)]
pub struct ReadQuestion {
    pub text: String,
    pub counting: Option<parser::Counting>,
}

/// One response to a [`ParseRequest`].
#[cfg(feature = "app")]
#[derive(Serialize, Deserialize)]
pub enum ReadAnswer {
    /// The fraction of the work that is done, from 0 to 1.
    Progress(f64),
    /// The next batch of parsed entries. Batches keep the page responsive while it processes them.
    Entries(Vec<parser::Entry>),
    Unread(parser::Problem),
}

#[cfg(feature = "app")]
impl Question for ReadQuestion {
    const WORKER: &'static str = "reader-worker.js";
    type Answer = ReadAnswer;
}

/// Encodes a message with postcard. A JSON parser would triple the code that must load before the
/// computer's first move.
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
