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
    pub async fn take(&self, key: K) -> OwnedMutexGuard<()> {
        let mut mutexes = self.0.lock().await;
        mutexes.retain(|_, mutex| mutex.strong_count() > 0);
        let mutex = mutexes.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        mutexes.insert(key, Arc::downgrade(&mutex));
        drop(mutexes);
        mutex.lock_owned().await
    }
}

/// Work that many may ask for at once. Each gets the result of a run that began after it asked.
#[derive(Default)]
pub struct Shared(Mutex<Option<(Instant, bool)>>);

impl Shared {
    pub async fn run(&self, work: impl Future<Output = bool>) -> bool {
        let requested_at = Instant::now();
        let mut last = self.0.lock().await;
        match *last {
            Some((started_at, result)) if started_at > requested_at => result,
            _ => last.insert((Instant::now(), work.await)).1,
        }
    }
}
