//! The health check and the Prometheus metrics.

use axum::{
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};

use crate::{db::Db, server::AppState};

pub async fn health(State(state): State<AppState>) -> impl IntoResponse {
    let (status, text) = match &state.db {
        Some(db) if !db.is_healthy().await => {
            (StatusCode::SERVICE_UNAVAILABLE, "the database is unavailable\n")
        }
        _ => (StatusCode::OK, "ok\n"),
    };
    (status, [(header::CACHE_CONTROL, "no-store")], text)
}

pub async fn metrics(State(state): State<AppState>) -> impl IntoResponse {
    let live_stats = match &state.live {
        Some(live) => live.stats().await.ok(),
        None => None,
    };
    let db_stats = state.db.as_ref().map(Db::stats).unwrap_or_default();
    let text = state.metrics.render(db_stats, live_stats, state.streams.count());
    text.map(|text| ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], text))
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}
