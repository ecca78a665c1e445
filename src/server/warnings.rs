//! Logs rejected calls and proxy problems. Each kind is logged at most once a minute, so that no
//! client can flood the log.

use std::{
    collections::HashMap,
    fmt::Display,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use super::metrics::code_name;
use crate::model::protocol::{ApiError, ErrorCode};

const LOG_INTERVAL: Duration = Duration::from_secs(60);

/// A throttled warning log. For each kind, it holds the time of the last line and the count since.
#[derive(Default)]
pub struct Warnings(Mutex<HashMap<String, (Option<Instant>, u64)>>);

impl Warnings {
    pub fn rejected_call(&self, function: Option<&str>, error: &ApiError) {
        let cause = code_name(error.code);
        if let Some(times) = self.count(&cause) {
            // A bad request's message may quote the caller's text, which could hold a key.
            let detail = (error.code != ErrorCode::BadRequest).then_some(error.message.as_str());
            tracing::warn!(function, cause, detail, times, "refused a call");
        }
    }

    pub fn proxy_problem(&self, problem: impl Display) {
        if let Some(times) = self.count(&problem.to_string()) {
            tracing::warn!(times, "{problem}");
        }
    }

    /// Counts a warning. If it is time to log this kind again, returns the count since the last line.
    fn count(&self, kind: &str) -> Option<u64> {
        let mut kinds = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (logged_at, times) = kinds.entry(kind.into()).or_default();
        *times += 1;
        logged_at.is_none_or(|at| at.elapsed() >= LOG_INTERVAL).then(|| {
            *logged_at = Some(Instant::now());
            std::mem::take(times)
        })
    }
}
