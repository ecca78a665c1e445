//! The extra routes for `scripts/dev`. They serve the styles from disk, and let an open page detect
//! a new build or a style change.

use std::path::Path;

use axum::{Json, Router, http::header, response::IntoResponse, routing::get};

use super::site::styles;
use crate::app::browser::assets::ON_DEMAND_STYLES;

pub fn routes<S: Clone + Send + Sync + 'static>(version: &str) -> Router<S> {
    let join = |folders| styles::join(Path::new(env!("CARGO_MANIFEST_DIR")), folders);
    // All the styles go in the one style sheet that the page watches.
    let css = move || {
        [styles::FIRST_SCREEN, styles::ON_DEMAND]
            .map(|folders| join(folders).unwrap_or_default())
            .concat()
    };
    let state = {
        let version = version.to_owned();
        move || async move { Json([version, css()]) }
    };
    Router::new()
        .route("/live-reload", get(state))
        .route(
            "/live-reload.js",
            get(async || uncached("text/javascript", include_str!("live-reload.js"))),
        )
        // A stub, because the real service worker would keep serving the previous version.
        .route("/sw.js", get(async || uncached("text/javascript", "skipWaiting();")))
        .route(
            &format!("/assets/{version}/{ON_DEMAND_STYLES}"),
            get(async move || uncached("text/css", css())),
        )
}

fn uncached(media_type: &'static str, body: impl IntoResponse) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "no-store")], body)
}
