//! A reader of a room's or a tournament's server-sent events.

use axum::body::BodyDataStream;
use futures::StreamExt;
use serde_json::Value;
use tokio::time::timeout;

use super::{TestResponse, TestServer, assertions::includes, time::PATIENCE};

/// An open stream, which is read only on demand. Dropping it disconnects.
pub struct EventReader {
    body: BodyDataStream,
    unread: String,
}

impl EventReader {
    pub async fn open(server: &TestServer, args: Value) -> Self {
        Self::try_open(server, args).await.unwrap_or_else(|reply| panic!("{}", reply.text))
    }

    /// The error is the server's refusal.
    pub async fn try_open(server: &TestServer, args: Value) -> Result<Self, Box<TestResponse>> {
        let function = if args["tournament"].is_null() { "watch_room" } else { "watch_tournament" };
        let response = server.post(function, &args, &[]).await;
        if response.status() != 200 {
            return Err(TestResponse::read(response).await.into());
        }
        Ok(Self { body: response.into_body().into_data_stream(), unread: String::new() })
    }

    /// The view in the next event, or `None` if the stream has ended.
    pub async fn next(&mut self) -> Option<Value> {
        loop {
            if let Some((event, rest)) = self.unread.split_once("\n\n") {
                let view = serde_json::from_str(event.strip_prefix("data:").unwrap()).unwrap();
                self.unread = rest.into();
                return Some(view);
            }
            let chunk = timeout(PATIENCE, self.body.next()).await.expect("the stream is silent")?;
            self.unread += str::from_utf8(&chunk.unwrap()).unwrap();
        }
    }

    /// Reads until an event includes `expected`. The server ends every stream within a minute.
    pub async fn wait_for(&mut self, expected: Value) {
        let mut last = Value::Null;
        while !includes(&last, &expected) {
            let next = self.next().await;
            last = next.unwrap_or_else(|| panic!("expected {expected}\nended at {last}"));
        }
    }
}
