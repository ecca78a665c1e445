//! The server functions: the one seam between page and server. `docs/api.md` describes them for callers.

#[cfg(feature = "ssr")]
mod cookie;
mod history;
mod rooms;
#[cfg(feature = "ssr")]
mod scope;
mod tokens;

#[cfg(feature = "ssr")]
pub use self::cookie::CookieJar;
pub use history::*;
use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};
pub use rooms::*;
#[cfg(feature = "ssr")]
pub use scope::{SCOPE, Scope, no_database};
pub use tokens::*;

use crate::model::protocol::{ApiError, ErrorCode};

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        use ServerFnErrorErr::{Args, Deserialization, MissingArg};
        match error {
            // The server decodes arguments, and the browser answers.
            Args(cause) | MissingArg(cause) | Deserialization(cause) if cfg!(feature = "ssr") => {
                ErrorCode::BadRequest.error(cause)
            }
            Deserialization(cause) => ErrorCode::Garbled.error(cause),
            other => ErrorCode::Unavailable.error(other.to_string()),
        }
    }
}
