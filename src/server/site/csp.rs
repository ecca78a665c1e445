//! Builds the content security policy for the pages.

use std::collections::BTreeSet;

use axum::http::HeaderValue;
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
