//! The size and time limits for a request body, and the errors that name them.

use std::{error::Error, iter::successors, time::Duration};

use axum::{
    body::to_bytes,
    extract::Request,
    http::{StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use http_body_util::LengthLimitError;
use tower_http::timeout::TimeoutError;

use crate::model::protocol::{ApiError, ErrorCode};

/// Twice what a full batch of the longest games needs.
pub const MAX_BYTES: usize = 256 * 1024;
pub const TIMEOUT: Duration = Duration::from_secs(20);

/// Reads the whole body before the inner layers run. They can then reject a request without
/// leaving unread data on its connection, which would make the connection unusable.
pub async fn read_whole(request: Request, next: Next) -> Response {
    let (parts, body) = request.into_parts();
    match to_bytes(body, usize::MAX).await {
        Ok(bytes) => next.run(Request::from_parts(parts, bytes.into())).await,
        Err(error) => reject(read_error(&error)),
    }
}

/// Replaces the plain-text 413 of `RequestBodyLimitLayer` with an [`ApiError`].
pub fn explain_size_limit(response: impl IntoResponse) -> Response {
    let response = response.into_response();
    if response.status() == StatusCode::PAYLOAD_TOO_LARGE { reject(too_large()) } else { response }
}

fn read_error(error: &(dyn Error + 'static)) -> ApiError {
    let causes = || successors(Some(error), |&error| error.source());
    if causes().any(|cause| cause.is::<LengthLimitError>()) {
        too_large()
    } else if causes().any(|cause| cause.is::<TimeoutError>()) {
        let seconds = TIMEOUT.as_secs();
        ErrorCode::TooSlow.error(format!("the time limit for sending a request is {seconds} s"))
    } else {
        ErrorCode::BadRequest.error("the body broke off")
    }
}

fn too_large() -> ApiError {
    ErrorCode::TooLarge.error(format!("the body size limit is {MAX_BYTES} bytes"))
}

/// Closes the connection too, because the rest of the body is unread.
fn reject(error: ApiError) -> Response {
    ([(header::CONNECTION, "close")], error).into_response()
}
