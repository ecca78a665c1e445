//! The Prometheus metrics. Every label comes from a fixed list, so none can hold a player's data.

use std::time::Duration;

use axum::http::StatusCode;
use prometheus::{
    HistogramVec, IntCounterVec, IntGauge, IntGaugeVec, Registry, TextEncoder, core::Collector,
    histogram_opts, opts,
};

use crate::{
    db::{DbStats, LiveStats},
    model::protocol::ErrorCode,
};

const DURATION_BUCKETS: [f64; 12] =
    [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];

/// The counters that requests update. The gauges are read when the metrics are rendered.
pub struct Metrics {
    calls: IntCounterVec,
    durations: HistogramVec,
    refusals: IntCounterVec,
}

impl Default for Metrics {
    fn default() -> Self {
        let durations = histogram_opts!(
            "call_duration_seconds",
            "How long calls took",
            DURATION_BUCKETS.into()
        );
        Self {
            calls: counter("calls_total", "Calls of server functions", &["function", "status"]),
            durations: HistogramVec::new(durations, &["function"]).expect("the names are valid"),
            refusals: counter("refusals_total", "Calls that were refused or failed", &["cause"]),
        }
    }
}

impl Metrics {
    /// `path` is the server function's path, or `None` if there is no such function.
    pub fn record_call(
        &self,
        path: Option<&str>,
        status: StatusCode,
        cause: Option<ErrorCode>,
        elapsed: Duration,
    ) {
        let function = path.map_or("unknown", |path| path.trim_start_matches("/api/"));
        self.calls.with_label_values(&[function, status.as_str()]).inc();
        self.durations.with_label_values(&[function]).observe(elapsed.as_secs_f64());
        if let Some(cause) = cause {
            self.refusals.with_label_values(&[code_name(cause)]).inc();
        }
    }

    /// The metrics in Prometheus's text format. `live` is `None` if the database is unavailable.
    pub fn render(
        &self,
        db: DbStats,
        live: Option<LiveStats>,
        streams: u32,
    ) -> prometheus::Result<String> {
        let refused_games =
            counter("refused_games_total", "Games that were not stored", &["cause"]);
        for (cause, count) in db.refused_games {
            refused_games.with_label_values(&[code_name(cause)]).inc_by(count);
        }
        let connections = opts!("pool_connections", "Open connections to the database");
        let connections = IntGaugeVec::new(connections, &["state"])?;
        for (state, count) in [("idle", db.idle_connections), ("busy", db.busy_connections)] {
            connections.with_label_values(&[state]).set(count.into());
        }
        let limit = IntGauge::new("pool_limit", "The most connections that may be open")?;
        limit.set(db.max_connections.into());
        let open_rooms =
            IntGaugeVec::new(opts!("open_rooms", "Open rooms in the database"), &["clock"])?;
        let tournaments = opts!("open_tournaments", "Tournaments that aren't over");
        let tournaments = IntGaugeVec::new(tournaments, &["status"])?;
        let entrants = opts!("tournament_players", "Players in tournaments that aren't over");
        let entrants = IntGaugeVec::new(entrants, &[])?;
        if let Some(live) = live {
            open_rooms.with_label_values(&["still"]).set(live.open_rooms - live.ticking_rooms);
            open_rooms.with_label_values(&["running"]).set(live.ticking_rooms);
            tournaments.with_label_values(&["waiting"]).set(live.waiting_tournaments);
            tournaments.with_label_values(&["playing"]).set(live.playing_tournaments);
            entrants.with_label_values::<&str>(&[]).set(live.entrants);
        }
        let open_streams = IntGauge::new("open_streams", "Event streams from this server")?;
        open_streams.set(streams.into());

        let all: [Box<dyn Collector>; 10] = [
            Box::new(open_rooms),
            Box::new(tournaments),
            Box::new(entrants),
            Box::new(open_streams),
            Box::new(self.calls.clone()),
            Box::new(self.durations.clone()),
            Box::new(self.refusals.clone()),
            Box::new(refused_games),
            Box::new(connections),
            Box::new(limit),
        ];
        let registry = Registry::new_custom(Some("fourfall".into()), None)?;
        all.into_iter().try_for_each(|metric| registry.register(metric))?;
        TextEncoder::new().encode_to_string(&registry.gather())
    }
}

fn counter(name: &str, help: &str, labels: &[&str]) -> IntCounterVec {
    IntCounterVec::new(opts!(name, help), labels).expect("the names are valid")
}

/// The code as it is spelled in JSON, such as `too_many_games`.
pub fn code_name(cause: ErrorCode) -> String {
    serde_json::json!(cause).as_str().unwrap_or_default().into()
}
