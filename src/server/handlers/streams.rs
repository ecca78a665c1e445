//! Streams a room's or a tournament's changes as server-sent events.

use axum::{
    Extension,
    body::Bytes,
    extract::State,
    response::{IntoResponse, Sse, sse::Event},
};
use serde::de::DeserializeOwned;

use crate::{
    app::api::no_database,
    db::ViewStream,
    model::protocol::{ApiError, ErrorCode},
    server::{
        AppState,
        limits::{ClientIp, streams::StreamPermit},
    },
};

pub async fn watch_room(
    State(state): State<AppState>,
    Extension(ClientIp(address)): Extension<ClientIp>,
    body: Bytes,
) -> Result<impl IntoResponse, ApiError> {
    let (live, request) = (state.live.as_ref().ok_or_else(no_database)?, parse(&body)?);
    let permit = state.streams.acquire(address)?;
    Ok(events(live.watch_room(request).await?, permit))
}

pub async fn watch_tournament(
    State(state): State<AppState>,
    Extension(ClientIp(address)): Extension<ClientIp>,
    body: Bytes,
) -> Result<impl IntoResponse, ApiError> {
    let (live, request) = (state.live.as_ref().ok_or_else(no_database)?, parse(&body)?);
    let permit = state.streams.acquire(address)?;
    Ok(events(live.watch_tournament(request).await?, permit))
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, ApiError> {
    serde_json::from_slice(body).map_err(|error| ErrorCode::BadRequest.error(error.to_string()))
}

/// The response, which holds `permit` until the stream ends.
fn events<S: ViewStream>(stream: S, permit: StreamPermit) -> impl IntoResponse {
    let next_event = |(mut stream, permit): (S, StreamPermit)| async {
        let view = stream.next().await?;
        Some((Event::default().json_data(view), (stream, permit)))
    };
    // The header tells nginx to pass each event on at once.
    ([("x-accel-buffering", "no")], Sse::new(futures::stream::unfold((stream, permit), next_event)))
}
