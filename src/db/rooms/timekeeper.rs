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

/// This server's hold on the referee's time. Between pulses it counts on by its own steady clock.
#[derive(Default)]
pub struct Timekeeper {
    last: Mutex<Option<(Moment, Instant)>>,
    pulsing: Shared,
}

impl Timekeeper {
    /// Nothing is ruled on a reading so old that an outage may have come since.
    pub async fn now(&self, manager: &Arc<Session>) -> Result<Moment, ApiError> {
        match self.no_older_than(2 * QUICK_PULSE) {
            Some(now) => Ok(now),
            // Boxed, or every stream that waits would hold room for it.
            None => Box::pin(self.pulse(manager)).await,
        }
    }

    pub async fn pulse(&self, manager: &Arc<Session>) -> Result<Moment, ApiError> {
        let update = async {
            let Ok(Answer::Time(now, read_at)) = manager.run(Job::Pulse).await else {
                return false;
            };
            *self.last.lock().unwrap_or_else(PoisonError::into_inner) = Some((now, read_at));
            true
        };
        let is_updated = self.pulsing.run(update).await;
        // A commit that hung is an outage too, and the reading from before it is the one to go by.
        let last_reading = || Some(self.last.lock().ok()?.as_ref()?.0);
        let now = self.no_older_than(2 * QUICK_PULSE).or_else(last_reading);
        now.filter(|_| is_updated).ok_or_else(unavailable)
    }

    fn no_older_than(&self, max_age: Duration) -> Option<Moment> {
        let (reading, read_at) = (*self.last.lock().unwrap_or_else(PoisonError::into_inner))?;
        let age = Some(read_at.elapsed()).filter(|&age| age <= max_age)?.as_millis() as i64;
        Some(Moment {
            time: reading.time + age,
            wall: Timestamp::from_millis(reading.wall.millis() + age),
        })
    }
}
