//! The way in to the server functions: limits first, and the right status after.

use std::{
    hash::{BuildHasher, RandomState},
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    sync::Arc,
    time::Duration,
};

use axum::{
    Json,
    body::{Body, Bytes, HttpBody, to_bytes},
    extract::{ConnectInfo, Request, State},
    http::{HeaderMap, HeaderValue, Method, StatusCode, header},
    response::{IntoResponse, Response},
};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use server_fn::axum::{handle_server_fn, server_fn_paths};

use crate::server::{
    handlers::room_events::Streams, metrics::Metrics, middleware::rate_limit::RateLimit,
    warnings::Warnings,
};
use crate::{
    app::api::{CookieJar, SCOPE, Scope, no_database},
    db::{DailyLimits, DailyUsage, Db, RoomClient, RoomService},
    model::protocol::{ApiError, ErrorCode, WATCH_PATH},
};

/// Twice what a full batch of the longest games needs.
const BODY_LIMIT: usize = 256 * 1024;
const BODY_TIME: Duration = Duration::from_secs(20);

/// What one client may ask of this server.
#[derive(Clone, Copy)]
pub struct Limits {
    pub requests_a_minute: NonZeroU32,
    pub rooms: u32,
    pub streams: u32,
    pub rows_a_day: DailyLimits,
}

pub struct Api {
    pub(super) database: Option<(Db, RoomService)>,
    trusted_proxies: Option<u8>,
    rate_limit: Option<RateLimit>,
    daily_usage: Option<Arc<DailyUsage>>,
    most_rooms: Option<u32>,
    streams: Streams,
    /// Turns a client's address into something that the database may hold.
    tags: RandomState,
    metrics: Metrics,
    warnings: Warnings,
}

impl Api {
    pub fn new(store: Option<Db>, limits: Option<Limits>, trusted_proxies: Option<u8>) -> Self {
        Self {
            database: store.map(|store| (store.clone(), RoomService::new(store))),
            trusted_proxies,
            rate_limit: limits.map(|limits| RateLimit::new(limits.requests_a_minute)),
            daily_usage: limits.map(|limits| DailyUsage::new(limits.rows_a_day)),
            most_rooms: limits.map(|limits| limits.rooms),
            streams: Streams::new(limits.map(|limits| limits.streams)),
            tags: RandomState::new(),
            metrics: Metrics::default(),
            warnings: Warnings::default(),
        }
    }

    fn scope(&self, client: IpAddr, cookies: CookieJar) -> Option<Scope> {
        let quota = self.daily_usage.as_ref().map(|usage| usage.quota(client)).unwrap_or_default();
        let client = RoomClient {
            address_hash: self.tags.hash_one(client) as i64,
            max_rooms: self.most_rooms,
        };
        let (store, rooms) = self.database.clone()?;
        Some(Scope { store: store.with_quota(quota.clone()), rooms, client, quota, cookies })
    }
}

pub async fn handle(
    State(api): State<Arc<Api>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Response {
    let started = std::time::Instant::now();
    // Only a known name reaches the log. Anything else is the caller's text, and could hold a key.
    let is_asked = |&path: &&str| path == request.uri().path();
    let function = server_fn_paths().map(|(path, _)| path).chain([WATCH_PATH]).find(is_asked);
    let (client, problem) = crate::server::middleware::client_ip::client(
        peer.ip(),
        request.headers(),
        api.trusted_proxies,
    );
    problem.inspect(|&problem| api.warnings.proxy(problem));
    let cookies = CookieJar::of(request.headers());
    let limited = api.rate_limit.as_ref().and_then(|limit| limit.refuse(client, function));
    // Even a call that will be refused is read: a connection with a body left in it cannot be used again.
    let (method, body) = (request.method().clone(), read_body(request.into_body()).await);
    let mut headers = HeaderMap::new();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    if body.is_err() {
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    let (mut wait, refusal) = limited.unzip();
    let answer = match refusal {
        Some(error) => Err(error),
        None => call(&api, client, &cookies, function, method, body).await,
    };

    let error = answer.as_ref().err().inspect(|error| api.warnings.refusal(function, error));
    let cause = error.map(|error| error.code);
    if cause == Some(ErrorCode::DailyLimit) {
        wait = api.daily_usage.as_ref().map(|usage| usage.time_until_reset());
    }
    headers.extend(wait.map(|wait| (header::RETRY_AFTER, (wait.as_secs() + 1).into())));
    for cookie in cookies.headers() {
        headers.append(header::SET_COOKIE, cookie);
    }
    let (response, elapsed) = ((headers, answer).into_response(), started.elapsed());
    api.metrics.count(function, response.status(), cause, elapsed);
    tracing::debug!(function, status = response.status().as_u16(), ?elapsed, "request");
    response
}

async fn call(
    api: &Api,
    client: IpAddr,
    cookies: &CookieJar,
    function: Option<&str>,
    method: Method,
    body: Result<Bytes, ApiError>,
) -> Result<Response, ApiError> {
    let function = function
        .ok_or_else(|| ErrorCode::NoSuchFunction.error("there is no such server function"))?;
    if method != Method::POST {
        return Err(ErrorCode::WrongMethod.error("server functions take POST"));
    }
    if function == WATCH_PATH {
        let (_, rooms) = api.database.as_ref().ok_or_else(no_database)?;
        return api.streams.open(rooms, client, &body?).await;
    }
    // Without the caller's headers: Leptos would redirect one that accepts HTML, as for a form.
    let request = Request::post(function)
        .body(Body::from(body?))
        .map_err(|error| ErrorCode::BadRequest.error(error.to_string()))?;
    let response = SCOPE.scope(api.scope(client, cookies.clone()), handle_server_fn(request)).await;
    if response.status().is_success() {
        return Ok(response);
    }
    // Leptos answers every error with 500, bad arguments included.
    let body = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    Err(serde_json::from_slice(&body)
        .unwrap_or_else(|_| ErrorCode::Garbled.error("the server failed")))
}

async fn read_body(body: Body) -> Result<Bytes, ApiError> {
    let too_large =
        || ErrorCode::TooLarge.error(format!("the body size limit is {BODY_LIMIT} bytes"));
    // One that says it is too long is refused before it is sent.
    if body.size_hint().lower() > BODY_LIMIT as u64 {
        return Err(too_large());
    }
    let too_slow = |_| {
        ErrorCode::TooSlow
            .error(format!("the time limit for sending a request is {} s", BODY_TIME.as_secs()))
    };
    let read = tokio::time::timeout(BODY_TIME, Limited::new(body, BODY_LIMIT).collect());
    match read.await.map_err(too_slow)? {
        Ok(collected) => Ok(collected.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => Err(too_large()),
        Err(_) => Err(ErrorCode::BadRequest.error("the body broke off")),
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = match self.code {
            ErrorCode::BadRequest => StatusCode::BAD_REQUEST,
            ErrorCode::TooManyGames | ErrorCode::NoSeat => StatusCode::FORBIDDEN,
            ErrorCode::NoSuchFunction | ErrorCode::NoSuchRoom => StatusCode::NOT_FOUND,
            ErrorCode::WrongMethod => {
                return (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "POST")], Json(self))
                    .into_response();
            }
            ErrorCode::TooSlow => StatusCode::REQUEST_TIMEOUT,
            ErrorCode::Conflict | ErrorCode::StartOver => StatusCode::CONFLICT,
            ErrorCode::GameDeleted | ErrorCode::PlayerDeleted | ErrorCode::KeyEnded => {
                StatusCode::GONE
            }
            ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::TooManyRequests
            | ErrorCode::DailyLimit
            | ErrorCode::TooManyRooms
            | ErrorCode::TooManyStreams
            | ErrorCode::TooManyWatchers => StatusCode::TOO_MANY_REQUESTS,
            ErrorCode::Garbled => StatusCode::INTERNAL_SERVER_ERROR,
            ErrorCode::NoDatabase => StatusCode::NOT_IMPLEMENTED,
            ErrorCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Json(self)).into_response()
    }
}

pub async fn health(State(api): State<Arc<Api>>) -> impl IntoResponse {
    let (status, text) = match &api.database {
        Some((store, _)) if !store.is_healthy().await => {
            (StatusCode::SERVICE_UNAVAILABLE, "the database is unavailable\n")
        }
        _ => (StatusCode::OK, "ok\n"),
    };
    (status, [(header::CACHE_CONTROL, "no-store")], text)
}

pub async fn metrics(State(api): State<Arc<Api>>) -> impl IntoResponse {
    let (figures, rooms) = match &api.database {
        Some((store, rooms)) => (store.stats(), rooms.count_open().await.ok()),
        None => Default::default(),
    };
    let text = api.metrics.text(figures, rooms, api.streams.count());
    text.map(|text| ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], text))
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}
