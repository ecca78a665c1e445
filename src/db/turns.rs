//! Ways for tasks to wait for each other.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Weak},
    time::Instant,
};

use tokio::sync::{Mutex, OwnedMutexGuard};

/// A queue for each subject that anybody is waiting for.
#[derive(Default)]
pub struct Turns<K>(Mutex<HashMap<K, Weak<Mutex<()>>>>);

impl<K: Eq + Hash> Turns<K> {
    pub async fn take(&self, subject: K) -> OwnedMutexGuard<()> {
        let mut queues = self.0.lock().await;
        queues.retain(|_, queue| queue.strong_count() > 0);
        let queue = queues.get(&subject).and_then(Weak::upgrade).unwrap_or_default();
        queues.insert(subject, Arc::downgrade(&queue));
        drop(queues);
        queue.lock_owned().await
    }
}

/// Work that many may ask for at once. Each gets the result of a run that began after it asked.
#[derive(Default)]
pub struct Shared(Mutex<Option<(Instant, bool)>>);

impl Shared {
    pub async fn run(&self, work: impl Future<Output = bool>) -> bool {
        let asked = Instant::now();
        let mut last = self.0.lock().await;
        match *last {
            Some((began, result)) if began > asked => result,
            _ => last.insert((Instant::now(), work.await)).1,
        }
    }
}
