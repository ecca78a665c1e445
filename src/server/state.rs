//! The state that all handlers and middleware share.

use std::{hash::RandomState, ops::Deref, sync::Arc};

use tokio::task::JoinSet;

use super::{
    limits::{Limits, requests::RateLimit, streams::StreamLimit},
    metrics::Metrics,
    site::Site,
    warnings::Warnings,
};
use crate::db::{DailyUsage, Db, GuessLimit, LiveService};

/// The router's state, which is cheap to clone.
#[derive(Clone)]
pub struct AppState(Arc<AppStateInner>);

/// The contents of [`AppState`].
pub struct AppStateInner {
    pub site: Site,
    /// `None`, like `live`, on a server that runs without a database.
    pub db: Option<Db>,
    pub live: Option<LiveService>,
    /// The value of `--trust-proxy`.
    pub trusted_proxies: Option<u8>,
    /// `None`, like the next three fields, if the limits are turned off.
    pub rate_limit: Option<RateLimit>,
    pub daily_usage: Option<Arc<DailyUsage>>,
    pub guess_limit: Option<GuessLimit>,
    pub max_rooms: Option<u32>,
    pub streams: StreamLimit,
    /// Hashes a client's address, so that the database never holds the address itself.
    pub address_hasher: RandomState,
    pub metrics: Metrics,
    pub warnings: Warnings,
}

impl AppState {
    pub fn new(
        site: Site,
        db: Option<Db>,
        limits: Option<Limits>,
        trusted_proxies: Option<u8>,
    ) -> Self {
        Self(Arc::new(AppStateInner {
            site,
            live: db.clone().map(LiveService::new),
            db,
            trusted_proxies,
            rate_limit: limits.map(RateLimit::new),
            daily_usage: limits.map(|limits| DailyUsage::new(limits.rows_per_day)),
            guess_limit: limits.map(|_| GuessLimit::default()),
            max_rooms: limits.map(|limits| limits.rooms),
            streams: StreamLimit::new(limits.map(|limits| limits.streams)),
            address_hasher: RandomState::new(),
            metrics: Metrics::default(),
            warnings: Warnings::default(),
        }))
    }

    /// Starts the server's background tasks. Dropping the set stops them.
    pub(super) fn spawn_background_tasks(&self) -> JoinSet<()> {
        let mut tasks = JoinSet::new();
        if let Some((db, live)) = self.db.clone().zip(self.live.clone()) {
            tasks.spawn(db.run_cleanup_loop());
            tasks.spawn(live.clone().run_sweeper());
            tasks.spawn(live.run_relay());
        }
        if let Some(limit) = self.rate_limit.clone() {
            tasks.spawn(limit.forget_idle_clients());
        }
        tasks
    }
}

impl Deref for AppState {
    type Target = AppStateInner;

    fn deref(&self) -> &AppStateInner {
        &self.0
    }
}
