//! An HTTP response that has been read to its end.

use std::io::Read;

use axum::{body::to_bytes, http::HeaderMap, response::Response};
use flate2::read::GzDecoder;
use serde_json::Value;

use super::assert_contains;

/// A response, with its body decompressed.
pub struct TestResponse {
    pub status: u16,
    headers: HeaderMap,
    pub text: String,
    /// The parsed body of a JSON response, and otherwise `null`.
    pub body: Value,
}

impl TestResponse {
    pub async fn read(response: Response) -> Self {
        let (parts, body) = response.into_parts();
        let has = |name, value| parts.headers.get(name).is_some_and(|found| found == value);
        let mut bytes = to_bytes(body, usize::MAX).await.unwrap().to_vec();
        if has("content-encoding", "gzip") {
            let compressed = std::mem::take(&mut bytes);
            GzDecoder::new(&compressed[..]).read_to_end(&mut bytes).unwrap();
        }
        let is_json = has("content-type", "application/json");
        let body = if is_json { serde_json::from_slice(&bytes).unwrap() } else { Value::Null };
        let text = String::from_utf8_lossy(&bytes).into();
        Self { status: parts.status.as_u16(), headers: parts.headers, text, body }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    /// Asserts that a server function succeeded, and returns its result.
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        assert_eq!(self.header("content-type"), Some("application/json"));
        self.body
    }

    /// Asserts that this is an API error, with `cause` in its message.
    #[track_caller]
    pub fn assert_error(&self, status: u16, code: &str, cause: &str) {
        let found = (self.status, self.body["code"].as_str());
        assert_eq!(found, (status, Some(code)), "{}", self.text);
        assert_contains(self.body["message"].as_str().unwrap(), cause);
    }

    /// The `Retry-After` header, in seconds.
    pub fn retry_after(&self) -> u64 {
        self.header("retry-after").unwrap().parse().unwrap()
    }
}

pub fn statuses(replies: &[TestResponse]) -> Vec<u16> {
    replies.iter().map(|reply| reply.status).collect()
}
