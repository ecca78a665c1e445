//! The way in to the server functions: limits first, and the right status after.

mod metrics;
mod rate_limit;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Json,
    body::{Body, Bytes, HttpBody, to_bytes},
    extract::{ConnectInfo, Request, State},
    http::{HeaderMap, HeaderValue, Method, StatusCode, header},
    response::{IntoResponse, Response},
};
use http_body_util::{BodyExt, LengthLimitError, Limited};
pub use metrics::Metrics;
pub use rate_limit::RateLimit;
use server_fn::axum::{handle_server_fn, server_fn_paths};

use crate::{
    api::STORE,
    protocol::{ApiError, Code},
    store::Store,
};

/// Twice what a full batch of the longest games needs.
const BODY_LIMIT: usize = 256 * 1024;
const BODY_TIME: Duration = Duration::from_secs(20);

pub struct Api {
    pub store: Option<Store>,
    pub rate_limit: Option<RateLimit>,
    pub metrics: Metrics,
}

pub async fn handle(
    State(api): State<Arc<Api>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Response {
    let started = std::time::Instant::now();
    // Only a known name reaches the log. Anything else is the caller's text, and could hold a key.
    let function =
        server_fn_paths().map(|(path, _)| path).find(|&path| path == request.uri().path());
    let limited =
        api.rate_limit.as_ref().and_then(|limit| limit.refuse(peer.ip(), request.headers()));
    // Even a call that will be refused is read: a connection with a body left in it cannot be used again.
    let (method, body) = (request.method().clone(), read_body(request.into_body()).await);
    let mut headers = HeaderMap::new();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    if body.is_err() {
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    let answer = match limited {
        Some((wait, error)) => {
            headers.insert(header::RETRY_AFTER, (wait.as_secs() + 1).into());
            Err(error)
        }
        None => call(&api, function, method, body).await,
    };

    let cause = answer.as_ref().err().map(|error| error.code);
    let (response, elapsed) = ((headers, answer).into_response(), started.elapsed());
    api.metrics.count(function, response.status(), cause, elapsed);
    tracing::debug!(function, status = response.status().as_u16(), ?elapsed, "request");
    response
}

async fn call(
    api: &Api,
    function: Option<&str>,
    method: Method,
    body: Result<Bytes, ApiError>,
) -> Result<Response, ApiError> {
    let function =
        function.ok_or_else(|| Code::NoSuchFunction.because("there is no such server function"))?;
    if method != Method::POST {
        return Err(Code::WrongMethod.because("server functions take POST"));
    }
    // Without the caller's headers: Leptos would redirect one that accepts HTML, as for a form.
    let request = Request::post(function)
        .body(Body::from(body?))
        .map_err(|error| Code::BadRequest.because(error.to_string()))?;
    let response = STORE.scope(api.store.clone(), handle_server_fn(request)).await;
    if response.status().is_success() {
        return Ok(response);
    }
    // Leptos answers every error with 500, bad arguments included.
    let body = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    Err(serde_json::from_slice(&body)
        .unwrap_or_else(|_| Code::Garbled.because("the server failed")))
}

async fn read_body(body: Body) -> Result<Bytes, ApiError> {
    let too_large = || Code::TooLarge.because(format!("the body size limit is {BODY_LIMIT} bytes"));
    // One that says it is too long is refused before it is sent.
    if body.size_hint().lower() > BODY_LIMIT as u64 {
        return Err(too_large());
    }
    let too_slow = |_| {
        Code::TooSlow
            .because(format!("the time limit for sending a request is {} s", BODY_TIME.as_secs()))
    };
    let read = tokio::time::timeout(BODY_TIME, Limited::new(body, BODY_LIMIT).collect());
    match read.await.map_err(too_slow)? {
        Ok(collected) => Ok(collected.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => Err(too_large()),
        Err(_) => Err(Code::BadRequest.because("the body broke off")),
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = match self.code {
            Code::BadRequest => StatusCode::BAD_REQUEST,
            Code::TooManyGames => StatusCode::FORBIDDEN,
            Code::NoSuchFunction => StatusCode::NOT_FOUND,
            Code::WrongMethod => {
                return (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "POST")], Json(self))
                    .into_response();
            }
            Code::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Code::Conflict | Code::StartOver => StatusCode::CONFLICT,
            Code::GameDeleted | Code::PlayerDeleted | Code::KeyEnded => StatusCode::GONE,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::TooManyRequests => StatusCode::TOO_MANY_REQUESTS,
            Code::Garbled => StatusCode::INTERNAL_SERVER_ERROR,
            Code::NoDatabase => StatusCode::NOT_IMPLEMENTED,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Json(self)).into_response()
    }
}

pub async fn health(State(api): State<Arc<Api>>) -> impl IntoResponse {
    let (status, text) = match &api.store {
        Some(store) if !store.is_healthy().await => {
            (StatusCode::SERVICE_UNAVAILABLE, "the database is unavailable\n")
        }
        _ => (StatusCode::OK, "ok\n"),
    };
    (status, [(header::CACHE_CONTROL, "no-store")], text)
}

pub async fn metrics(State(api): State<Arc<Api>>) -> impl IntoResponse {
    let text = api.metrics.text(api.store.as_ref().map(Store::figures).unwrap_or_default());
    text.map(|text| ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], text))
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}
