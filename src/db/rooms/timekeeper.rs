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
    pub async fn now(&self, session: &Arc<Session>) -> Result<Moment, ApiError> {
        match self.no_older_than(2 * QUICK_PULSE) {
            Some(now) => Ok(now),
            // Boxed, or every stream that waits would hold room for it.
            None => Box::pin(self.pulse(session)).await,
        }
    }

    pub async fn pulse(&self, session: &Arc<Session>) -> Result<Moment, ApiError> {
        let pulse = async {
            let Ok(Answer::Time(now, read_at)) = session.run(Job::Pulse).await else {
                return false;
            };
            *self.last.lock().unwrap_or_else(PoisonError::into_inner) = Some((now, read_at));
            true
        };
        let has_pulsed = self.pulsing.run(pulse).await;
        // A commit that hung is an outage too, and the reading from before it is the one to go by.
        let read = || Some(self.last.lock().ok()?.as_ref()?.0);
        let now = self.no_older_than(2 * QUICK_PULSE).or_else(read);
        now.filter(|_| has_pulsed).ok_or_else(unavailable)
    }

    fn no_older_than(&self, most: Duration) -> Option<Moment> {
        let (then, read_at) = (*self.last.lock().unwrap_or_else(PoisonError::into_inner))?;
        let age = Some(read_at.elapsed()).filter(|&age| age <= most)?.as_millis() as i64;
        Some(Moment {
            time: then.time + age,
            wall: Timestamp::from_millis(then.wall.millis() + age),
        })
    }
}
