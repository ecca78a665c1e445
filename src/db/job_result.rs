//! The result of running a write job.

use tokio::time::Instant;

use super::pending_removal::PendingRemoval;
use crate::model::{
    multiplayer::{ClusterTime, Room},
    protocol::{ApiError, Epoch, PlayerKey, Receipt},
};

/// The value that a successful `WriteJob` returns. The variant depends on the kind of job.
pub enum JobOutput {
    Receipt(Receipt),
    /// The updated room, the caller's player, and whether the command was accepted.
    Room(Box<Room>, Option<Epoch>, Result<(), ApiError>),
    /// The cluster time, and the instant at which it was read.
    Time(ClusterTime, Instant),
    /// The key that a deleted token stood for, or `None` if the token was not valid.
    Token(Option<PlayerKey>),
}

/// The result of one transaction: the job's output, and any work that is left.
pub struct JobResult {
    /// `None` if the job must be retried, after `pending_removal` (if any) has been finished.
    pub output: Option<Result<JobOutput, ApiError>>,
    /// A merge or erasure that needs more transactions.
    pub pending_removal: Option<PendingRemoval>,
}

impl JobResult {
    pub const RETRY: Self = Self { output: None, pending_removal: None };

    pub fn from_output(output: Result<JobOutput, ApiError>) -> Self {
        Self { output: Some(output), pending_removal: None }
    }

    pub fn from_receipt(receipt: Result<Receipt, ApiError>) -> Self {
        Self::from_output(receipt.map(JobOutput::Receipt))
    }
}
