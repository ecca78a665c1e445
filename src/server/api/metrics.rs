//! What a host can see of the server's work. Every label is from a fixed list, so none holds anything of a player's.

use std::time::Duration;

use axum::http::StatusCode;
use prometheus_client::{
    encoding::text,
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::{Registry, Unit},
};

use crate::{protocol::Code, store::Figures};

type Labels<const COUNT: usize> = [(&'static str, String); COUNT];

const SECONDS: [f64; 12] =
    [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];

pub struct Metrics {
    calls: Family<Labels<2>, Counter>,
    durations: Family<Labels<1>, Histogram>,
    refusals: Family<Labels<1>, Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            calls: Family::default(),
            durations: Family::new_with_constructor(|| Histogram::new(SECONDS)),
            refusals: Family::default(),
        }
    }
}

impl Metrics {
    /// `path` is that of a server function, or `None` for any other.
    pub fn count(
        &self,
        path: Option<&str>,
        status: StatusCode,
        cause: Option<Code>,
        took: Duration,
    ) {
        let name = path.map_or("unknown", |path| path.trim_start_matches("/api/"));
        let function = ("function", name.to_owned());
        self.calls.get_or_create(&[function.clone(), ("status", status.as_str().into())]).inc();
        self.durations.get_or_create(&[function]).observe(took.as_secs_f64());
        if let Some(cause) = cause {
            self.refusals.get_or_create(&labels_of(cause)).inc();
        }
    }

    pub fn text(&self, store: Figures) -> Result<String, std::fmt::Error> {
        let refused_games = Family::<_, Counter>::default();
        for (cause, count) in store.refused_games {
            refused_games.get_or_create(&labels_of(cause)).inc_by(count);
        }
        let (connections, limit) = (Family::<_, Gauge>::default(), <Gauge>::default());
        for (state, count) in [("idle", store.idle_connections), ("busy", store.busy_connections)] {
            connections.get_or_create(&[("state", state)]).set(count.into());
        }
        limit.set(store.most_connections.into());

        let mut all = Registry::with_prefix("fourfall");
        all.register("calls", "Calls of server functions", self.calls.clone());
        all.register_with_unit(
            "call_duration",
            "How long calls took",
            Unit::Seconds,
            self.durations.clone(),
        );
        all.register("refusals", "Calls that were refused or failed", self.refusals.clone());
        all.register("refused_games", "Games that were not stored", refused_games);
        all.register("pool_connections", "Open connections to the database", connections);
        all.register("pool_limit", "The most connections that may be open", limit);
        let mut page = String::new();
        text::encode(&mut page, &all).map(|()| page)
    }
}

fn labels_of(cause: Code) -> Labels<1> {
    [("cause", serde_json::json!(cause).as_str().unwrap_or_default().into())]
}
