//! The client for a room's server-sent events. It uses `fetch` because `EventSource` can't POST,
//! and would put the room id and the player key in the URL.

use js_sys::{Promise, Reflect, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, ReadableStreamDefaultReader, RequestInit, Response};

use crate::model::protocol::{ApiError, ErrorCode, RoomView, WATCH_PATH, WatchRequest};

/// An open stream of room updates. Dropping it closes the connection.
pub struct RoomEvents {
    reader: ReadableStreamDefaultReader,
    buffer: Vec<u8>,
    _abort: AbortOnDrop,
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl RoomEvents {
    pub async fn open(watch: &WatchRequest) -> Result<Self, ApiError> {
        let (abort, request) =
            (AbortOnDrop(AbortController::new().map_err(connection_error)?), RequestInit::new());
        request.set_method("POST");
        request.set_body(&serde_json::to_string(watch).map_err(json_error)?.into());
        request.set_signal(Some(&abort.0.signal()));
        let response: Response =
            await_promise(window().fetch_with_str_and_init(WATCH_PATH, &request))
                .await?
                .unchecked_into();
        if !response.ok() {
            let text = await_promise(response.text().map_err(connection_error)?).await?.as_string();
            return Err(serde_json::from_str(&text.unwrap_or_default()).unwrap_or_else(json_error));
        }
        let reader = response
            .body()
            .ok_or_else(|| connection_error(JsValue::NULL))?
            .get_reader()
            .unchecked_into();
        Ok(Self { reader, buffer: Vec::new(), _abort: abort })
    }

    /// The room's next state, or `None` once the server has ended the stream.
    pub async fn next(&mut self) -> Result<Option<RoomView>, ApiError> {
        loop {
            while let Some(end) = self.buffer.iter().position(|&byte| byte == b'\n') {
                let line: Vec<_> = self.buffer.drain(..=end).collect();
                if let Some(json) = line.strip_prefix(b"data:") {
                    return serde_json::from_str(&String::from_utf8_lossy(json))
                        .map(Some)
                        .map_err(json_error);
                }
            }
            let chunk = Reflect::get(&await_promise(self.reader.read()).await?, &"value".into())
                .map_err(connection_error)?;
            if chunk.is_undefined() {
                return Ok(None);
            }
            self.buffer.extend(chunk.unchecked_into::<Uint8Array>().to_vec());
        }
    }
}

async fn await_promise(promise: Promise) -> Result<JsValue, ApiError> {
    JsFuture::from(promise).await.map_err(connection_error)
}

fn connection_error(_: JsValue) -> ApiError {
    ErrorCode::Unavailable.error("the connection is lost")
}

fn json_error(_: serde_json::Error) -> ApiError {
    ErrorCode::Garbled.error("that was not a room")
}
