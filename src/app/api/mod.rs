//! The server functions. The browser calls each as an async function, and its body runs on the
//! server. `docs/api.md` describes them as an HTTP API.

#[cfg(feature = "ssr")]
mod context;
#[cfg(feature = "ssr")]
mod cookie;
mod history;
mod rooms;
mod tokens;
mod tournaments;

#[cfg(feature = "ssr")]
pub use context::no_database;
pub use history::*;
use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};
pub use rooms::*;
pub use tokens::*;
pub use tournaments::*;

use crate::model::protocol::{ApiError, ErrorCode};

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        use ServerFnErrorErr::{Args, Deserialization, MissingArg};
        match error {
            // The server decodes the arguments, and the browser decodes the reply.
            Args(cause) | MissingArg(cause) | Deserialization(cause) if cfg!(feature = "ssr") => {
                ErrorCode::BadRequest.error(cause)
            }
            Deserialization(cause) => ErrorCode::Garbled.error(cause),
            other => ErrorCode::Unavailable.error(other.to_string()),
        }
    }
}
