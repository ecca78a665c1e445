//! The request and response types for each Web Worker, and their binary encoding.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::engine::{
    Column, Game, MoveRequest,
    search_tree::branch::{SearchNode, SearchReport},
};

#[cfg(feature = "app")]
use crate::formats::parser;

/// A request that the page can send to a Web Worker.
pub trait WorkerRequest: Serialize + DeserializeOwned {
    /// The file name of the worker's script.
    const SCRIPT: &'static str;
    /// The response type. A worker may send many responses to one request.
    type Response: Serialize + DeserializeOwned;
}

impl WorkerRequest for MoveRequest {
    const SCRIPT: &'static str = "worker.js";
    type Response = Column;
}

/// A request to the solver worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolverRequest {
    /// Requests each column's score. The scores are sent as they are found.
    Scores(Game),
    /// Requests the moves of best play, to the end of the game.
    BestLine(Game),
    /// Requests a line of play that leads to a picture (the coach's visual proof).
    Explain(Game),
    /// Requests the move of an opponent that uses the solver.
    Move(MoveRequest),
}

/// One response from the solver worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolverResponse {
    Score(Column, i32),
    /// An opponent's move, or the next move of the best line.
    Move(Column),
    /// The requested game, extended by the line that leads to a picture.
    Explained(Game),
}

impl WorkerRequest for SolverRequest {
    const SCRIPT: &'static str = "solver-worker.js";
    type Response = SolverResponse;
}

/// Requests the minimax result for each of the node's moves.
impl WorkerRequest for SearchNode {
    const SCRIPT: &'static str = "lab-worker.js";
    type Response = SearchReport;
}

/// A request to parse the games in a text.
#[cfg(feature = "app")]
#[derive(Serialize, Deserialize)]
pub struct ParseRequest {
    pub text: String,
    pub counting: Option<parser::ColumnCounting>,
}

/// One response to a [`ParseRequest`].
#[cfg(feature = "app")]
#[derive(Serialize, Deserialize)]
pub enum ParseResponse {
    /// The fraction of the work that is done, from 0 to 1.
    Progress(f64),
    /// The next batch of parsed entries. Batches keep the page responsive while it processes them.
    Entries(Vec<parser::ParsedGame>),
    Failed(parser::ParseError),
}

#[cfg(feature = "app")]
impl WorkerRequest for ParseRequest {
    const SCRIPT: &'static str = "reader-worker.js";
    type Response = ParseResponse;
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
    use crate::engine::{Opponent, minimax::MinimaxSettings};

    #[test]
    fn a_request_round_trips_and_a_truncated_request_is_rejected() {
        let game = "4453".parse().unwrap();
        let request =
            SolverRequest::Move(MoveRequest { game, opponent: Opponent::Expert, seed: u64::MAX });
        let bytes = encode(&request);
        assert_eq!(decode(&bytes), Some(request));
        assert!((0..bytes.len()).all(|length| decode::<SolverRequest>(&bytes[..length]).is_none()));

        let node = SearchNode::root(game, MinimaxSettings::at_depth(7));
        assert_eq!(decode(&encode(&node)), Some(node));
    }
}
