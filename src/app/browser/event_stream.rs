//! The client for server-sent events. It uses `fetch` because `EventSource` can't POST, and would
//! put secret ids and the player key in the URL.

use std::{future::ready, io};

use futures::{AsyncBufReadExt, Stream, TryStreamExt};
use gloo_net::http::Request;
use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_streams::ReadableStream;
use web_sys::AbortController;

use crate::model::protocol::{ApiError, ErrorCode};

/// Posts the JSON in `body`, and returns the stream of events. Dropping the stream, or this future,
/// closes the connection.
pub async fn open<T: DeserializeOwned>(
    path: &str,
    body: serde_json::Result<String>,
) -> Result<impl Stream<Item = Result<T, ApiError>> + Unpin + use<T>, ApiError> {
    let abort = AbortOnDrop(AbortController::new().map_err(connection_lost)?);
    let request = Request::post(path).abort_signal(Some(&abort.0.signal()));
    let request = request.body(body.map_err(garbled)?);
    let response = request.map_err(connection_lost)?.send().await.map_err(connection_lost)?;
    if !response.ok() {
        let text = response.text().await.map_err(connection_lost)?;
        return Err(serde_json::from_str(&text).unwrap_or_else(garbled));
    }
    let chunks = ReadableStream::from_raw(response.body().ok_or_else(|| connection_lost(()))?);
    let bytes = chunks.into_stream().map_ok(|chunk| chunk.unchecked_into::<Uint8Array>().to_vec());
    let lines =
        bytes.map_err(|_| io::ErrorKind::ConnectionAborted.into()).into_async_read().lines();
    // The server sends each event as one `data:` line.
    Ok(lines.map_err(connection_lost).try_filter_map(move |line| {
        let _keep_open = &abort;
        let event = line.strip_prefix("data:").map(serde_json::from_str);
        ready(event.transpose().map_err(garbled))
    }))
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

fn connection_lost<E>(_: E) -> ApiError {
    ErrorCode::Unavailable.error("the connection is lost")
}

fn garbled(_: serde_json::Error) -> ApiError {
    ErrorCode::Garbled.error("that was not one of Fourfall's events")
}
