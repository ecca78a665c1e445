//! Group commit: the jobs that queue up during one commit run together in the next transaction, so
//! they share one sync to disk.

use std::io;

use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use super::files::SqliteFiles;
use crate::db::{job_result::JobResult, write_job::WriteJob};

const QUEUE_CAPACITY: usize = 256;

type QueuedJob = (WriteJob, oneshot::Sender<sqlx::Result<JobResult>>);

/// A handle to the task that runs all write jobs.
pub struct GroupCommit(mpsc::Sender<QueuedJob>);

impl GroupCommit {
    /// Spawns the writer task, which stops at its first database error.
    pub fn start(pool: AnyPool, files: SqliteFiles) -> Self {
        let (sender, receiver) = mpsc::channel(QUEUE_CAPACITY);
        tokio::spawn(commit_groups(pool, files, receiver));
        Self(sender)
    }

    pub async fn write(&self, job: WriteJob) -> sqlx::Result<JobResult> {
        let (reply, result) = oneshot::channel();
        self.0.send((job, reply)).await.map_err(|_| sqlx::Error::PoolClosed)?;
        result.await.map_err(|_| sqlx::Error::PoolClosed)?
    }

    pub fn has_stopped(&self) -> bool {
        self.0.is_closed()
    }
}

async fn commit_groups(pool: AnyPool, files: SqliteFiles, mut queue: mpsc::Receiver<QueuedJob>) {
    let mut group = Vec::new();
    while queue.recv_many(&mut group, QUEUE_CAPACITY).await > 0 {
        let (jobs, replies): (Vec<_>, Vec<_>) =
            group.drain(..).filter(|(_, reply)| !reply.is_closed()).unzip();
        match commit(&pool, &files, &jobs).await {
            Ok(results) => {
                for (reply, result) in replies.into_iter().zip(results) {
                    let _ = reply.send(Ok(result));
                }
            }
            Err(error) => {
                queue.close();
                for reply in replies {
                    let _ = reply.send(Err(io::Error::other(error.to_string()).into()));
                }
                return;
            }
        }
    }
}

async fn commit(
    pool: &AnyPool,
    files: &SqliteFiles,
    jobs: &[WriteJob],
) -> sqlx::Result<Vec<JobResult>> {
    let mut transaction = pool.begin_with("BEGIN IMMEDIATE").await?;
    let mut results = Vec::new();
    for job in jobs {
        results.push(job.run(&mut transaction).await?);
    }
    transaction.commit().await?;
    files.check_not_replaced()?;
    Ok(results)
}
