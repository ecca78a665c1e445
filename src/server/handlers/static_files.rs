//! Serves the site's pages and files from memory.

use axum::{
    extract::State,
    http::{HeaderMap, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use headers::{HeaderMapExt, IfNoneMatch};

use crate::server::{
    AppState,
    site::{Site, negotiation, static_file::Encoding},
};

pub async fn serve(
    State(state): State<AppState>,
    method: Method,
    uri: Uri,
    request_headers: HeaderMap,
) -> Response {
    if method != Method::GET && method != Method::HEAD {
        // The body is left unread, so the connection can't be reused.
        let headers = [(header::ALLOW, "GET, HEAD"), (header::CONNECTION, "close")];
        return (StatusCode::METHOD_NOT_ALLOWED, headers).into_response();
    }
    let site = &state.site;
    if let Some(url) = language_redirect(site, &uri, &request_headers) {
        let headers = [(header::LOCATION, url.as_str()), (header::CACHE_CONTROL, "no-store")];
        return (StatusCode::FOUND, headers).into_response();
    }
    let (file, is_found) = match site.find(uri.path()) {
        Ok(file) => (file, true),
        Err(not_found_page) => (not_found_page, false),
    };

    let is_immutable = is_found && uri.path().starts_with("/assets/");
    let caching = if is_immutable { "public, max-age=31536000, immutable" } else { "no-cache" };
    let etag = format!("W/\"{}\"", site.version);
    let headers = [
        (header::CONTENT_TYPE, file.content_type.as_str()),
        (header::CACHE_CONTROL, caching),
        (header::ETAG, &etag),
        (header::VARY, "accept-encoding"),
    ];
    let condition = request_headers.typed_get::<IfNoneMatch>().zip(etag.parse().ok());
    if is_found && condition.is_some_and(|(cached, etag)| !cached.precondition_passes(&etag)) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }

    let status = if is_found { StatusCode::OK } else { StatusCode::NOT_FOUND };
    let accepted = negotiation::ranked(&request_headers, header::ACCEPT_ENCODING);
    let is_accepted = |encoding: &Encoding| accepted.iter().any(|name| name == encoding.name());
    if let Some(encoding) = Encoding::ALL.into_iter().find(is_accepted)
        && let Some(body) = file.compressed(encoding).await
        && body.len() < file.plain.len()
    {
        let encoding = [(header::CONTENT_ENCODING, encoding.name())];
        return (status, headers, encoding, body).into_response();
    }
    (status, headers, file.plain.clone()).into_response()
}

/// The URL of the requested page in the visitor's language, for a browser that arrives from another
/// site. A browser that follows one of our own links, or reloads, has chosen its language already.
fn language_redirect(site: &Site, uri: &Uri, request_headers: &HeaderMap) -> Option<String> {
    let has = |name, expected| request_headers.get(name).is_some_and(|value| value == expected);
    let was_here = has("sec-fetch-site", "same-origin") || has("cache-control", "max-age=0");
    if was_here || !has("sec-fetch-dest", "document") {
        return None;
    }
    let tag = negotiation::preferred_language(request_headers, &site.language_tags)?;
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    Some(site.translated_path(uri.path(), tag)? + &query)
}
