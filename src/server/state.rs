//! The state that all handlers and middleware share.

use std::{hash::RandomState, ops::Deref, sync::Arc};

use tokio::task::JoinSet;

use super::{
    limits::{Limits, requests::RateLimit, streams::StreamLimit},
    metrics::Metrics,
    site::Site,
    warnings::Warnings,
};
use crate::db::{DailyUsage, Db, RoomService};

/// The router's state, which is cheap to clone.
#[derive(Clone)]
pub struct AppState(Arc<AppStateInner>);

/// The contents of [`AppState`].
pub struct AppStateInner {
    pub site: Site,
    /// `None`, like `rooms`, on a server that runs without a database.
    pub db: Option<Db>,
    pub rooms: Option<RoomService>,
    /// The value of `--trust-proxy`.
    pub trusted_proxies: Option<u8>,
    /// `None`, like `daily_usage` and `max_rooms`, if the limits are turned off.
    pub rate_limit: Option<RateLimit>,
    pub daily_usage: Option<Arc<DailyUsage>>,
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
            rooms: db.clone().map(RoomService::new),
            db,
            trusted_proxies,
            rate_limit: limits.map(|limits| RateLimit::new(limits.requests_per_minute)),
            daily_usage: limits.map(|limits| DailyUsage::new(limits.rows_per_day)),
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
        if let Some((db, rooms)) = self.db.clone().zip(self.rooms.clone()) {
            tasks.spawn(db.run_cleanup_loop());
            tasks.spawn(rooms.clone().run_sweeper());
            tasks.spawn(rooms.run_relay());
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
