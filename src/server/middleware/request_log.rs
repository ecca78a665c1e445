//! Records each API call in the metrics and the log.

use std::time::Instant;

use axum::{
    extract::{MatchedPath, Request, State},
    middleware::Next,
    response::Response,
};

use crate::{model::protocol::ApiError, server::AppState};

pub async fn record(
    State(state): State<AppState>,
    route: MatchedPath,
    request: Request,
    next: Next,
) -> Response {
    // Only a known path is logged. Any other is the caller's text, which could hold a player's key.
    let function = Some(route.as_str()).filter(|&route| route == request.uri().path());
    let started = Instant::now();
    let response = next.run(request).await;
    let (status, elapsed) = (response.status(), started.elapsed());
    let error = response.extensions().get::<ApiError>();
    if let Some(error) = error {
        state.warnings.rejected_call(function, error);
    }
    state.metrics.record_call(function, status, error.map(|error| error.code), elapsed);
    tracing::debug!(function, status = status.as_u16(), ?elapsed, "request");
    response
}
