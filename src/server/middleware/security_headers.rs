//! The security headers on every response.

use axum::{
    body::Body,
    http::{HeaderName, HeaderValue, Response, header},
};
use tower_http::set_header::response::SetMultipleResponseHeadersLayer;

use crate::server::site::Site;

const FIXED_HEADERS: [(&str, &str); 6] = [
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
];

/// The content security policy for everything but pages. It is a fifth of the length of the page
/// policy, and it is what restricts the workers.
const NON_PAGE_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; frame-ancestors 'none'";

pub fn layer(site: &Site) -> SetMultipleResponseHeadersLayer<Response<Body>> {
    let page_policy = site.content_security_policy.clone();
    let policy = move |response: &Response<Body>| {
        let media_type = response.headers().get(header::CONTENT_TYPE);
        let is_page = media_type.is_none_or(|value| value.as_bytes().starts_with(b"text/html"));
        Some(if is_page { page_policy.clone() } else { HeaderValue::from_static(NON_PAGE_POLICY) })
    };
    let mut headers = vec![(header::CONTENT_SECURITY_POLICY, policy).into()];
    for (name, value) in FIXED_HEADERS {
        headers.push((HeaderName::from_static(name), HeaderValue::from_static(value)).into());
    }
    SetMultipleResponseHeadersLayer::overriding(headers)
}
