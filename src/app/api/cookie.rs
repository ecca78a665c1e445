//! The recovery cookies, which outlast the browser's storage. Safari clears a site's storage after
//! a week without a visit, but keeps the cookies that a server has set.

use axum::http::{HeaderMap, header, request::Parts};
use cookie::{Cookie, SameSite};
use leptos::prelude::{expect_context, with_context};
use leptos_axum::ResponseOptions;

use crate::db::TokenKind;
use crate::model::protocol::{ApiError, ErrorCode, Token};

const RECOVERY: &str = "fourfall_recovery";
/// A separate cookie, so that the choice survives an erasure, which leaves nothing on the server.
const BROWSER_ONLY: &str = "fourfall_browser_only";

/// The values of the recovery cookies that came with the current request.
pub struct RecoveryCookies {
    pub token: Option<Token>,
    pub browser_only: bool,
    is_https: bool,
}

impl RecoveryCookies {
    /// Fails unless the request is JSON. This prevents CSRF: a cross-site form can't send JSON.
    pub fn from_request() -> Result<Self, ApiError> {
        with_context(|request: &Parts| Self::parse(&request.headers)).flatten().ok_or_else(|| {
            ErrorCode::BadRequest.error("this call needs `Content-Type: application/json`")
        })
    }

    fn parse(headers: &HeaderMap) -> Option<Self> {
        let starts_with = |name, prefix: &str| {
            headers.get(name).is_some_and(|value| value.as_bytes().starts_with(prefix.as_bytes()))
        };
        let find = |name| {
            let lines = headers.get_all(header::COOKIE).into_iter();
            let lines = lines.map(|line| String::from_utf8_lossy(line.as_bytes()));
            lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name)
        };
        starts_with("content-type", "application/json").then(|| Self {
            token: find(RECOVERY).and_then(|cookie| cookie.value().parse().ok()),
            browser_only: find(BROWSER_ONLY).is_some(),
            is_https: starts_with("origin", "https:") || starts_with("x-forwarded-proto", "https"),
        })
    }

    /// Adds `Set-Cookie` headers to the response, to replace these cookies.
    pub fn replace(&self, token: Option<Token>, browser_only: bool) {
        self.set(RECOVERY, token.map(|token| token.to_string()));
        if browser_only || self.browser_only {
            self.set(BROWSER_ONLY, browser_only.then(|| "1".into()));
        }
    }

    /// Sets one cookie, or removes it if `value` is `None`.
    fn set(&self, name: &'static str, value: Option<String>) {
        let mut cookie = Cookie::build((name, value.clone().unwrap_or_default()))
            .path("/api")
            .http_only(true)
            .secure(self.is_https)
            .same_site(SameSite::Strict)
            .build();
        cookie.set_max_age(TokenKind::Recovery.lifetime().try_into().ok());
        if value.is_none() {
            cookie.make_removal();
        }
        if let Ok(value) = cookie.to_string().try_into() {
            expect_context::<ResponseOptions>().append_header(header::SET_COOKIE, value);
        }
    }
}
