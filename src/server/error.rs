//! Turns an [`ApiError`] into an HTTP response.

use axum::{
    Extension, Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};

use crate::model::protocol::{ApiError, ErrorCode};

impl IntoResponse for ApiError {
    /// The error is also attached as an extension, for the request log.
    fn into_response(self) -> Response {
        (status(self.code), Extension(self.clone()), Json(self)).into_response()
    }
}

fn status(code: ErrorCode) -> StatusCode {
    use ErrorCode::*;
    match code {
        BadRequest => StatusCode::BAD_REQUEST,
        TooManyGames | NoSeat | NotHost => StatusCode::FORBIDDEN,
        NoSuchFunction | NoSuchRoom | NoSuchTournament | NoSuchCode => StatusCode::NOT_FOUND,
        WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        TooSlow => StatusCode::REQUEST_TIMEOUT,
        Conflict | StartOver => StatusCode::CONFLICT,
        GameDeleted | PlayerDeleted | KeyEnded => StatusCode::GONE,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        TooManyRequests | DailyLimit | TooManyRooms | TooManyTournaments | TooManyGuesses
        | TooManyStreams | TooManyWatchers => StatusCode::TOO_MANY_REQUESTS,
        Garbled => StatusCode::INTERNAL_SERVER_ERROR,
        NoDatabase => StatusCode::NOT_IMPLEMENTED,
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}
