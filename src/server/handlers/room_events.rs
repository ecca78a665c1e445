//! Streams a room's changes as server-sent events.

use axum::{
    Extension,
    body::Bytes,
    extract::State,
    response::{IntoResponse, Sse, sse::Event},
};

use crate::{
    app::api::no_database,
    db::RoomStream,
    model::protocol::{ApiError, ErrorCode},
    server::{
        AppState,
        limits::{ClientIp, streams::StreamPermit},
    },
};

pub async fn watch(
    State(state): State<AppState>,
    Extension(ClientIp(address)): Extension<ClientIp>,
    body: Bytes,
) -> Result<impl IntoResponse, ApiError> {
    let rooms = state.rooms.as_ref().ok_or_else(no_database)?;
    let request = serde_json::from_slice(&body)
        .map_err(|error| ErrorCode::BadRequest.error(error.to_string()))?;
    let permit = state.streams.acquire(address)?;
    let next_event = |(mut stream, permit): (RoomStream, StreamPermit)| async {
        Some((Event::default().json_data(stream.next().await?), (stream, permit)))
    };
    let events = futures::stream::unfold((rooms.subscribe(request).await?, permit), next_event);
    // The header tells nginx to pass each event on at once.
    Ok(([("x-accel-buffering", "no")], Sse::new(events)))
}
