//! Logs refusals and proxy problems, each kind at most once a minute, so that no client can flood the log.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use super::{metrics::name_of, middleware::client_ip::ProxyProblem};
use crate::model::protocol::{ApiError, ErrorCode};

const QUIET_TIME: Duration = Duration::from_secs(60);

/// For each kind of warning: when it was last logged, and how often it has come up since.
#[derive(Default)]
pub struct Warnings(Mutex<HashMap<String, (Option<Instant>, u64)>>);

impl Warnings {
    pub fn refusal(&self, function: Option<&str>, error: &ApiError) {
        let cause = name_of(error.code);
        if let Some(times) = self.count(&cause) {
            // Any other message is the server's own text. This one may quote the caller's, and so a key.
            let detail = (error.code != ErrorCode::BadRequest).then_some(error.message.as_str());
            tracing::warn!(function, cause, detail, times, "refused a call");
        }
    }

    pub fn proxy(&self, problem: ProxyProblem) {
        if let Some(times) = self.count(&problem.to_string()) {
            tracing::warn!(times, "{problem}");
        }
    }

    /// If it is time to log this kind again, gives how often it has come up since the last line.
    fn count(&self, kind: &str) -> Option<u64> {
        let mut kinds = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (logged_at, times) = kinds.entry(kind.into()).or_default();
        *times += 1;
        logged_at.is_none_or(|at| at.elapsed() >= QUIET_TIME).then(|| {
            *logged_at = Some(Instant::now());
            std::mem::take(times)
        })
    }
}
