//! The recovery cookie. Safari clears a site's storage after a week away, but keeps the cookies that a server has set.

use std::sync::{Arc, OnceLock};

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite};

use crate::{
    protocol::{ApiError, Code, Token},
    store::TokenKind,
};

const NAME: &str = "fourfall_recovery";

/// The cookie that came with one request, and the one that its response is to set.
#[derive(Clone)]
pub struct RecoveryCookie {
    received: Option<Token>,
    is_json: bool,
    is_https: bool,
    replacement: Arc<OnceLock<Option<Token>>>,
}

impl RecoveryCookie {
    pub fn of(request: &HeaderMap) -> Self {
        let starts_with = |name, start: &str| {
            request.get(name).is_some_and(|value| value.as_bytes().starts_with(start.as_bytes()))
        };
        let lines = request.get_all(header::COOKIE).into_iter();
        let lines = lines.map(|line| String::from_utf8_lossy(line.as_bytes()));
        let ours =
            lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == NAME);
        Self {
            received: ours.and_then(|cookie| cookie.value().parse().ok()),
            is_json: starts_with("content-type", "application/json"),
            is_https: starts_with("origin", "https:") || starts_with("x-forwarded-proto", "https"),
            replacement: Arc::default(),
        }
    }

    /// Another site's form could otherwise plant a cookie of its choice. A form cannot claim to be JSON.
    pub(super) fn received(&self) -> Result<Option<Token>, ApiError> {
        let not_json =
            || Code::BadRequest.because("this call needs `Content-Type: application/json`");
        self.is_json.then_some(self.received).ok_or_else(not_json)
    }

    /// `None` removes the browser's cookie.
    pub(super) fn replace(&self, token: Option<Token>) {
        let _ = self.replacement.set(token);
    }

    /// The response's `Set-Cookie`, if the cookie has been replaced.
    pub fn header(&self) -> Option<HeaderValue> {
        let token = *self.replacement.get()?;
        let mut cookie =
            Cookie::build((NAME, token.map(|token| token.to_string()).unwrap_or_default()))
                .path("/api")
                .http_only(true)
                .secure(self.is_https)
                .same_site(SameSite::Strict)
                .max_age(TokenKind::Recovery.life().try_into().ok()?)
                .build();
        if token.is_none() {
            cookie.make_removal();
        }
        cookie.to_string().try_into().ok()
    }
}
