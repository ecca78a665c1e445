//! Many writes for the price of one sync to disk: whatever queues up during a commit goes into the next.

use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use super::{Outcome, write::Job};
use crate::protocol::{ApiError, Receipt};

const QUEUE: usize = 256;

type Waiting = (Job, oneshot::Sender<Outcome<Receipt>>);

pub struct GroupCommit {
    pool: AnyPool,
    queue: mpsc::Sender<Waiting>,
}

impl GroupCommit {
    pub fn start(pool: AnyPool) -> Self {
        let (queue, waiting) = mpsc::channel(QUEUE);
        tokio::spawn(commit_groups(pool.clone(), waiting));
        Self { pool, queue }
    }

    pub async fn write(&self, job: Job) -> Outcome<Receipt> {
        let (reply, outcome) = oneshot::channel();
        self.queue.send((job, reply)).await.map_err(|_| sqlx::Error::WorkerCrashed)?;
        outcome.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

async fn commit_groups(pool: AnyPool, mut waiting: mpsc::Receiver<Waiting>) {
    let mut group = Vec::new();
    while waiting.recv_many(&mut group, QUEUE).await > 0 {
        let (jobs, replies): (Vec<_>, Vec<_>) =
            group.drain(..).filter(|(_, reply)| !reply.is_closed()).unzip();
        let outcomes: Vec<_> = match commit(&pool, jobs).await {
            Ok(receipts) => receipts.into_iter().map(Ok).collect(),
            Err(error) => replies
                .iter()
                .map(|_| Err(std::io::Error::other(error.to_string()).into()))
                .collect(),
        };
        for (reply, outcome) in replies.into_iter().zip(outcomes) {
            let _ = reply.send(outcome);
        }
    }
}

async fn commit(pool: &AnyPool, jobs: Vec<Job>) -> sqlx::Result<Vec<Result<Receipt, ApiError>>> {
    let mut connection = pool.acquire().await?;
    let committed = async {
        let mut transaction = sqlx::Connection::begin(&mut *connection).await?;
        let mut receipts = Vec::new();
        for job in jobs {
            receipts.push(job.run(&mut transaction).await?);
        }
        transaction.commit().await.map(|()| receipts)
    }
    .await;
    if committed.is_err() {
        // After a full disk SQLite may have rolled back by itself, behind the driver's back. Start afresh.
        connection.close_on_drop();
    }
    committed
}
