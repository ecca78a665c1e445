//! Synchronisation primitives: a mutex per key, and a way to share work between callers.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{self, Arc, MutexGuard, PoisonError, Weak},
    time::Instant,
};

use tokio::sync::{Mutex, OwnedMutexGuard};

/// Locks a standard mutex, even if a thread panicked while holding it.
pub fn lock<T>(mutex: &sync::Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A separate mutex for each key. Mutexes that nobody holds or waits for are dropped.
#[derive(Default)]
pub struct KeyedMutex<K>(Mutex<HashMap<K, Weak<Mutex<()>>>>);

impl<K: Eq + Hash> KeyedMutex<K> {
    pub async fn lock(&self, key: K) -> OwnedMutexGuard<()> {
        let mut mutexes = self.0.lock().await;
        mutexes.retain(|_, mutex| mutex.strong_count() > 0);
        let mutex = mutexes.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        mutexes.insert(key, Arc::downgrade(&mutex));
        drop(mutexes);
        mutex.lock_owned().await
    }
}

/// Lets concurrent callers share one run of the same work. Each caller gets the result of a run
/// that started after its request.
#[derive(Default)]
pub struct SingleFlight(Mutex<Option<(Instant, bool)>>);

impl SingleFlight {
    pub async fn run(&self, work: impl Future<Output = bool>) -> bool {
        let requested_at = Instant::now();
        let mut last = self.0.lock().await;
        match *last {
            Some((started_at, result)) if started_at > requested_at => result,
            _ => last.insert((Instant::now(), work.await)).1,
        }
    }
}
