//! Runs the `#[server]` functions in `app::api` through `leptos_axum`.

use std::hash::BuildHasher;

use axum::{
    Extension,
    body::to_bytes,
    extract::{Request, State},
    http::header,
    response::{IntoResponse, Response},
};
use leptos::prelude::provide_context;
use leptos_axum::handle_server_fns_with_context;

use crate::{
    db::RoomClient,
    model::protocol::{ApiError, ErrorCode},
    server::{AppState, limits::ClientIp},
};

/// Calls the server function at the request's path, with the database in its context.
pub async fn call(
    State(state): State<AppState>,
    Extension(client): Extension<ClientIp>,
    mut request: Request,
) -> Response {
    // Leptos would treat a caller that accepts HTML as a form, and redirect it.
    request.headers_mut().remove(header::ACCEPT);
    let provide = {
        let state = state.clone();
        move || provide_api_context(&state, client)
    };
    let response = handle_server_fns_with_context(provide, request).await.into_response();
    if response.status().is_success() { response } else { error_response(&state, response).await }
}

pub async fn not_found() -> ApiError {
    ErrorCode::NoSuchFunction.error("there is no such server function")
}

pub async fn wrong_method() -> ApiError {
    ErrorCode::WrongMethod.error("server functions take POST")
}

/// Provides the values that `app::api::context` reads.
fn provide_api_context(state: &AppState, ClientIp(address): ClientIp) {
    let Some((db, live)) = state.db.clone().zip(state.live.clone()) else { return };
    let quota = state.daily_usage.as_ref().map(|usage| usage.quota(address));
    provide_context(db.with_quota(quota.unwrap_or_default()));
    provide_context(live);
    let guesses = state.guess_limit.as_ref().map(|limit| limit.for_client(address));
    provide_context(guesses.unwrap_or_default());
    provide_context(RoomClient {
        address_hash: state.address_hasher.hash_one(address) as i64,
        max_rooms: state.max_rooms,
    });
}

/// Gives an error its proper status. Leptos answers 500 for every error, even for bad arguments,
/// which are rejected before the function could set a status.
async fn error_response(state: &AppState, response: Response) -> Response {
    let body = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    let error: ApiError = serde_json::from_slice(&body)
        .unwrap_or_else(|_| ErrorCode::Garbled.error("the server failed"));
    let usage = state.daily_usage.as_ref().filter(|_| error.code == ErrorCode::DailyLimit);
    let retry_after =
        usage.map(|usage| [(header::RETRY_AFTER, usage.time_until_reset().as_secs() + 1)]);
    (retry_after, error).into_response()
}
