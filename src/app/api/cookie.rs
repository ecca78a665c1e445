//! The cookies that outlast a browser's storage. Safari clears that after a week away, but keeps the cookies that a
//! server has set.

use std::sync::{Arc, OnceLock};

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite};

use crate::{
    db::TokenKind,
    model::protocol::{ApiError, ErrorCode, Token},
};

const RECOVERY: &str = "fourfall_recovery";
/// Separate from the token, so that the choice lasts after an erasure has left nothing on the server.
const BROWSER_ONLY: &str = "fourfall_browser_only";

/// What a browser's cookies hold.
#[derive(Clone, Copy)]
pub(super) struct Cookies {
    pub token: Option<Token>,
    pub browser_only: bool,
}

/// The cookies that came with one request, and those that its response is to set.
#[derive(Clone)]
pub struct CookieJar {
    /// The `Cookie` headers, unparsed, because only two calls read them.
    lines: Vec<HeaderValue>,
    is_json: bool,
    is_https: bool,
    replacement: Arc<OnceLock<Cookies>>,
}

impl CookieJar {
    pub fn of(request: &HeaderMap) -> Self {
        let starts_with = |name, start: &str| {
            request.get(name).is_some_and(|value| value.as_bytes().starts_with(start.as_bytes()))
        };
        Self {
            lines: request.get_all(header::COOKIE).into_iter().cloned().collect(),
            is_json: starts_with("content-type", "application/json"),
            is_https: starts_with("origin", "https:") || starts_with("x-forwarded-proto", "https"),
            replacement: Arc::default(),
        }
    }

    /// The request's cookies. It must be JSON, which a form cannot send, so that another site cannot plant a cookie.
    pub(super) fn received(&self) -> Result<Cookies, ApiError> {
        let not_json =
            || ErrorCode::BadRequest.error("this call needs `Content-Type: application/json`");
        let cookies = || Cookies {
            token: self.find(RECOVERY).and_then(|cookie| cookie.value().parse().ok()),
            browser_only: self.find(BROWSER_ONLY).is_some(),
        };
        self.is_json.then(cookies).ok_or_else(not_json)
    }

    fn find(&self, name: &str) -> Option<Cookie<'_>> {
        let lines = self.lines.iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name)
    }

    pub(super) fn replace(&self, cookies: Cookies) {
        let _ = self.replacement.set(cookies);
    }

    /// The values of the response's `Set-Cookie` headers.
    pub fn headers(&self) -> Vec<HeaderValue> {
        let Some(&Cookies { token, browser_only }) = self.replacement.get() else {
            return Vec::new();
        };
        let mut headers = vec![self.header(RECOVERY, token.map(|token| token.to_string()))];
        if browser_only || self.find(BROWSER_ONLY).is_some() {
            headers.push(self.header(BROWSER_ONLY, browser_only.then(|| "1".into())));
        }
        headers.into_iter().flatten().collect()
    }

    /// With no value, it removes the cookie.
    fn header(&self, name: &'static str, value: Option<String>) -> Option<HeaderValue> {
        let mut cookie = Cookie::build((name, value.clone().unwrap_or_default()))
            .path("/api")
            .http_only(true)
            .secure(self.is_https)
            .same_site(SameSite::Strict)
            .max_age(TokenKind::Recovery.lifetime().try_into().ok()?)
            .build();
        if value.is_none() {
            cookie.make_removal();
        }
        cookie.to_string().try_into().ok()
    }
}
