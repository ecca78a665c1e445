//! Answers a request for one of the [`Site`]'s files.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};

use crate::server::site::{Site, negotiation, static_file::Encoding};

pub async fn serve(
    State(site): State<Arc<Site>>,
    method: Method,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    if method != Method::GET && method != Method::HEAD {
        // Its body is left unread, which ends the connection.
        let headers = [(header::ALLOW, "GET, HEAD"), (header::CONNECTION, "close")];
        return (StatusCode::METHOD_NOT_ALLOWED, headers).into_response();
    }
    if let Some(address) = in_the_visitors_language(&site, &uri, &request) {
        let headers = [(header::LOCATION, address.as_str()), (header::CACHE_CONTROL, "no-store")];
        return (StatusCode::FOUND, headers).into_response();
    }
    let found = site.find(uri.path());
    let (Ok(file) | Err(file), found) = (found, found.is_ok());

    let caching = if found && uri.path().starts_with("/assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let etag = format!("W/\"{}\"", site.version);
    // A proxy may have added the mark of a weak tag, or dropped it.
    let is_ours = |tag: &str| tag == "*" || tag.trim_start_matches("W/") == &etag[2..];
    let unchanged = found && values(&request, header::IF_NONE_MATCH).any(is_ours);
    let headers = [
        (header::CONTENT_TYPE, file.content_type.as_str()),
        (header::CACHE_CONTROL, caching),
        (header::ETAG, &etag),
        (header::VARY, "accept-encoding"),
    ];
    if unchanged {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }

    let packed = match Encoding::ALL.into_iter().find(|it| accepts(&request, it.name())) {
        Some(encoding) => file.compressed(encoding).await.map(|body| (encoding.name(), body)),
        None => None,
    };
    let packed = packed.filter(|(_, body)| body.len() < file.plain.len());
    let status = if found { StatusCode::OK } else { StatusCode::NOT_FOUND };
    let mut response =
        (status, headers, packed.as_ref().map_or(&file.plain, |(_, body)| body).clone())
            .into_response();
    if let Some((encoding, _)) = packed {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static(encoding));
    }
    response
}

/// Only for a browser that arrives from elsewhere. One that our own pages send here, or that reloads, has chosen English.
fn in_the_visitors_language(site: &Site, uri: &Uri, request: &HeaderMap) -> Option<String> {
    let says = |name, value| request.get(name).is_some_and(|it| it == value);
    let was_here = says("sec-fetch-site", "same-origin") || says("cache-control", "max-age=0");
    if was_here || !says("sec-fetch-dest", "document") {
        return None;
    }
    let tag =
        negotiation::preferred(values(request, header::ACCEPT_LANGUAGE), &site.language_tags)?;
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    Some(site.translated_path(uri.path(), tag)? + &query)
}

/// The items of a comma-separated header.
fn values(headers: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    headers
        .get_all(name)
        .into_iter()
        .filter_map(|value| value.to_str().ok())
        .flat_map(|value| value.split(','))
        .map(str::trim)
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let mut accepted = values(request, header::ACCEPT_ENCODING).filter_map(negotiation::weighted);
    accepted.any(|(name, _)| name.eq_ignore_ascii_case(encoding))
}
