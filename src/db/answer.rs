//! The result of running a write job.

use std::time::Instant;

use super::departure::Departure;
use crate::model::{
    multiplayer::{Moment, Room},
    protocol::{ApiError, Epoch, PlayerKey, Receipt},
};

/// The value that a successful `WriteJob` returns. The variant depends on the kind of job.
pub enum Answer {
    Receipt(Receipt),
    /// The updated room, the caller's player, and whether the command was accepted.
    Room(Box<Room>, Option<Epoch>, Result<(), ApiError>),
    /// The cluster time, and the instant at which it was read.
    Time(Moment, Instant),
    /// The key that a deleted token stood for, or `None` if the token was not valid.
    Token(Option<PlayerKey>),
}

/// The result of one transaction: the job's output, and any work that is left.
pub struct Progress {
    /// `None` if the job must be retried, after `pending_removal` (if any) has been finished.
    pub answer: Option<Result<Answer, ApiError>>,
    /// A merge or erasure that needs more transactions.
    pub unfinished: Option<Departure>,
}

impl Progress {
    pub const AGAIN: Self = Self { answer: None, unfinished: None };

    pub fn answered(output: Result<Answer, ApiError>) -> Self {
        Self { answer: Some(output), unfinished: None }
    }

    pub fn done(receipt: Result<Receipt, ApiError>) -> Self {
        Self::answered(receipt.map(Answer::Receipt))
    }
}
