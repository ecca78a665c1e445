//! This server's cached copy of the cluster clock.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use crate::{
    db::{
        answer::Answer,
        referee::QUICK_PULSE,
        session::{Session, unavailable},
        turns::Shared,
        write::Job,
    },
    model::{multiplayer::Moment, protocol::ApiError, record::Timestamp},
};

/// The last reading of the cluster clock. Between updates, the time is extrapolated with this
/// server's monotonic clock.
#[derive(Default)]
pub struct Timekeeper {
    last: Mutex<Option<(Moment, Instant)>>,
    pulsing: Shared,
}

impl Timekeeper {
    /// The current cluster time. A reading that is old enough to hide an outage is refreshed first.
    pub async fn now(&self, manager: &Arc<Session>) -> Result<Moment, ApiError> {
        match self.no_older_than(2 * QUICK_PULSE) {
            Some(now) => Ok(now),
            // Boxed, so that this future doesn't enlarge every idle stream.
            None => Box::pin(self.pulse(manager)).await,
        }
    }

    /// Advances the cluster clock in the database, and caches the reading.
    pub async fn pulse(&self, manager: &Arc<Session>) -> Result<Moment, ApiError> {
        let update = async {
            let Ok(Answer::Time(now, read_at)) = manager.run(Job::Pulse).await else {
                return false;
            };
            *self.last.lock().unwrap_or_else(PoisonError::into_inner) = Some((now, read_at));
            true
        };
        let is_updated = self.pulsing.run(update).await;
        // A slow commit is an outage too, so in that case use the reading without extrapolating.
        let last_reading = || Some(self.last.lock().ok()?.as_ref()?.0);
        let now = self.no_older_than(2 * QUICK_PULSE).or_else(last_reading);
        now.filter(|_| is_updated).ok_or_else(unavailable)
    }

    /// The extrapolated time, or `None` if the last reading is older than `max_age`.
    fn no_older_than(&self, max_age: Duration) -> Option<Moment> {
        let (reading, read_at) = (*self.last.lock().unwrap_or_else(PoisonError::into_inner))?;
        let age = Some(read_at.elapsed()).filter(|&age| age <= max_age)?.as_millis() as i64;
        Some(Moment {
            time: reading.time + age,
            wall: Timestamp::from_millis(reading.wall.millis() + age),
        })
    }
}
