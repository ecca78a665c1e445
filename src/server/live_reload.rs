//! What `scripts/dev` serves in place of the built-in files: styles from disk, and a page that follows changes.

use std::path::Path;

use axum::{Json, Router, http::header, response::IntoResponse, routing::get};

use super::styles;
use crate::app::browser::assets::MORE_STYLES;

pub fn routes<S: Clone + Send + Sync + 'static>(version: &str) -> Router<S> {
    let join = |folders| styles::join(Path::new(env!("CARGO_MANIFEST_DIR")), folders);
    // All in the one sheet that the page watches.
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
        // A service worker would go on serving the last version.
        .route("/sw.js", get(async || uncached("text/javascript", "skipWaiting();")))
        .route(
            &format!("/assets/{version}/{MORE_STYLES}"),
            get(async move || uncached("text/css", css())),
        )
}

fn uncached(media_type: &'static str, body: impl IntoResponse) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "no-store")], body)
}
