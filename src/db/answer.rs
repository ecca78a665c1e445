//! What comes of one transaction.

use std::time::Instant;

use super::departure::Departure;
use crate::model::{
    multiplayer::{Moment, Room},
    protocol::{ApiError, Epoch, PlayerKey, Receipt},
};

pub enum Answer {
    Receipt(Receipt),
    /// The room as it now is, the player whom the caller's key names, and whether their command was taken.
    Room(Box<Room>, Option<Epoch>, Result<(), ApiError>),
    /// The referee's time, and when it was read.
    Time(Moment, Instant),
    /// What a token that has now been deleted was for.
    Token(Option<PlayerKey>),
}

pub struct Progress {
    /// `None` if the job has to run again, once any departure is over.
    pub answer: Option<Result<Answer, ApiError>>,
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
