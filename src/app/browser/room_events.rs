//! The client for a room's server-sent events. It uses `fetch` because `EventSource` can't POST,
//! and would put the room id and the player key in the URL.

use js_sys::{Promise, Reflect, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, ReadableStreamDefaultReader, RequestInit, Response};

use crate::model::protocol::{ApiError, Code, RoomView, WATCH_PATH, Watch};

/// An open stream of room updates. Dropping it closes the connection.
pub struct RoomEvents {
    reader: ReadableStreamDefaultReader,
    unread: Vec<u8>,
    _line: Line,
}

struct Line(AbortController);

impl Drop for Line {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl RoomEvents {
    pub async fn open(watch: &Watch) -> Result<Self, ApiError> {
        let (abort, request) = (Line(AbortController::new().map_err(lost)?), RequestInit::new());
        request.set_method("POST");
        request.set_body(&serde_json::to_string(watch).map_err(garbled)?.into());
        request.set_signal(Some(&abort.0.signal()));
        let response: Response =
            settled(window().fetch_with_str_and_init(WATCH_PATH, &request)).await?.unchecked_into();
        if !response.ok() {
            let text = settled(response.text().map_err(lost)?).await?.as_string();
            return Err(serde_json::from_str(&text.unwrap_or_default()).unwrap_or_else(garbled));
        }
        let reader =
            response.body().ok_or_else(|| lost(JsValue::NULL))?.get_reader().unchecked_into();
        Ok(Self { reader, unread: Vec::new(), _line: abort })
    }

    /// The room's next state, or `None` once the server has ended the stream.
    pub async fn next(&mut self) -> Result<Option<RoomView>, ApiError> {
        loop {
            while let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                let line: Vec<_> = self.unread.drain(..=end).collect();
                if let Some(json) = line.strip_prefix(b"data:") {
                    return serde_json::from_str(&String::from_utf8_lossy(json))
                        .map(Some)
                        .map_err(garbled);
                }
            }
            let chunk =
                Reflect::get(&settled(self.reader.read()).await?, &"value".into()).map_err(lost)?;
            if chunk.is_undefined() {
                return Ok(None);
            }
            self.unread.extend(chunk.unchecked_into::<Uint8Array>().to_vec());
        }
    }
}

async fn settled(promise: Promise) -> Result<JsValue, ApiError> {
    JsFuture::from(promise).await.map_err(lost)
}

fn lost(_: JsValue) -> ApiError {
    Code::Unavailable.because("the connection is lost")
}

fn garbled(_: serde_json::Error) -> ApiError {
    Code::Garbled.because("that was not a room")
}
