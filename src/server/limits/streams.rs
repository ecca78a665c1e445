//! Counts and limits the event streams that each client has open.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::model::protocol::{ApiError, ErrorCode};

/// The number of open streams for each client, and the most that one client may have.
#[derive(Clone)]
pub struct StreamLimit {
    by_client: Arc<Mutex<HashMap<IpAddr, u32>>>,
    max: Option<u32>,
}

/// A guard that counts as one of a client's streams until it is dropped.
pub struct StreamPermit {
    limit: StreamLimit,
    client: IpAddr,
}

impl StreamLimit {
    pub fn new(max: Option<u32>) -> Self {
        Self { by_client: Arc::default(), max }
    }

    /// The number of streams open on this server.
    pub fn count(&self) -> u32 {
        self.lock().values().sum()
    }

    pub fn acquire(&self, client: IpAddr) -> Result<StreamPermit, ApiError> {
        let mut by_client = self.lock();
        let count = by_client.entry(client).or_default();
        if let Some(max) = self.max.filter(|&max| *count >= max) {
            let message = format!("the limit for one client is {max} streams");
            return Err(ErrorCode::TooManyStreams.error(message));
        }
        *count += 1;
        Ok(StreamPermit { limit: self.clone(), client })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<IpAddr, u32>> {
        self.by_client.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        let mut by_client = self.limit.lock();
        match by_client.get_mut(&self.client) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(by_client.remove(&self.client)),
        }
    }
}
