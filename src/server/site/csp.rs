//! The security headers on every response.

use std::collections::BTreeSet;

use axum::{
    extract::State,
    http::{HeaderValue, header},
    response::Response,
};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// Builds the pages' Content Security Policy. It allows the site's own files, and allows the inline
/// scripts and styles of `pages` by hash. A nonce would not work, because the pages are cached.
pub fn content_security_policy<'a>(
    pages: impl Iterator<Item = &'a str> + Clone,
) -> anyhow::Result<HeaderValue> {
    let [scripts, styles] = ["script", "style"].map(|tag| inline_hashes(pages.clone(), tag));
    let policy = format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src 'self'{styles}; img-src 'self' data:; \
         connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'"
    );
    Ok(policy.try_into()?)
}

/// The policy as a `<meta>` tag, for static hosts, which do not send our headers. `frame-ancestors`
/// is removed, because it has no effect in a tag.
pub fn as_meta_tag(policy: &HeaderValue) -> String {
    let policy = policy.to_str().unwrap_or_default().replace("; frame-ancestors 'none'", "");
    format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">")
}

/// The CSP hash sources for the distinct contents of the `<tag>` elements in `pages`.
fn inline_hashes<'a>(pages: impl Iterator<Item = &'a str>, tag: &str) -> String {
    let [start, end] = [format!("<{tag}"), format!("</{tag}>")];
    let text = |element: &'a str| Some(element.split_once('>')?.1.split_once(&end)?.0);
    let elements = pages.flat_map(|html| html.split(&start).skip(1));
    let texts: BTreeSet<_> = elements.filter_map(text).filter(|text| !text.is_empty()).collect();
    let hash = |text| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)));
    texts.into_iter().map(hash).collect()
}

/// The policy for responses other than HTML. It applies to the workers, and is a fifth as long as
/// the policy for pages.
const NON_PAGE_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; frame-ancestors 'none'";

/// Middleware that adds the security headers to a response.
pub async fn add_security_headers(
    State(page_policy): State<HeaderValue>,
    mut response: Response,
) -> Response {
    let headers = response.headers_mut();
    let is_page = |media_type: &HeaderValue| media_type.as_bytes().starts_with(b"text/html");
    let policy = match headers.get(header::CONTENT_TYPE) {
        Some(media_type) if !is_page(media_type) => HeaderValue::from_static(NON_PAGE_POLICY),
        _ => page_policy,
    };
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    for (name, value) in [
        ("x-content-type-options", "nosniff"),
        ("x-frame-options", "DENY"),
        ("referrer-policy", "no-referrer"),
        ("cross-origin-opener-policy", "same-origin"),
        ("cross-origin-resource-policy", "same-origin"),
        ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}
