//! The result of running a write job.

use std::sync::Arc;

use sqlx::AnyConnection;
use tokio::time::Instant;

use super::{ApiResult, pending_removal::PendingRemoval};
use crate::model::{
    multiplayer::{ClusterTime, Room},
    protocol::{ApiError, Epoch, PlayerKey, Receipt},
    tournament::Tournament,
};

/// The value that a successful `WriteJob` returns. The variant depends on the kind of job.
pub enum JobOutput {
    Receipt(Receipt),
    Live(LiveChange),
    /// The cluster time, and the instant at which it was read.
    Time(ClusterTime, Instant),
    /// The key that a deleted token stood for, or `None` if the token was not valid.
    Token(Option<PlayerKey>),
}

/// The rooms and the tournament that a job has written, or has read and left as they were.
pub struct LiveChange {
    pub rooms: Vec<Room>,
    pub tournament: Option<Arc<Tournament>>,
    /// The caller's player.
    pub player: Option<Epoch>,
    /// Whether the caller's command was accepted.
    pub result: ApiResult<()>,
}

/// The result of one transaction: the job's output, and any work that is left.
pub struct JobResult {
    /// `None` if the job must be retried, after `pending_removal` (if any) has been finished.
    pub output: Option<ApiResult<JobOutput>>,
    /// A merge or erasure that needs more transactions.
    pub pending_removal: Option<PendingRemoval>,
}

impl JobResult {
    pub const RETRY: Self = Self { output: None, pending_removal: None };

    /// The result of a job that must be retried once the removal of `source` has been finished.
    pub async fn retry_after_removal(db: &mut AnyConnection, source: Epoch) -> sqlx::Result<Self> {
        Ok(Self { output: None, pending_removal: PendingRemoval::find(db, source).await? })
    }

    pub fn done(output: JobOutput) -> Self {
        Self { output: Some(Ok(output)), pending_removal: None }
    }
}

/// The result of a job that rejects its request.
pub fn reject(error: ApiError) -> sqlx::Result<JobResult> {
    Ok(JobResult { output: Some(Err(error)), pending_removal: None })
}
