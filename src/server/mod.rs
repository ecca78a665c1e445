//! The HTTP server: the site's files from memory.

mod compress;
mod files;
mod guide;
mod headers;
mod render;
mod site;

use std::{io, sync::Arc};

use axum::{Router, middleware};
pub use site::Site;
use tokio::net::TcpListener;

/// Serves until `stop` resolves, then lets the requests in flight finish.
pub async fn serve(
    listener: TcpListener,
    site: Site,
    stop: impl Future<Output = ()> + Send + 'static,
) -> io::Result<()> {
    axum::serve(listener, router(site)).with_graceful_shutdown(stop).await
}

fn router(site: Site) -> Router {
    let site = Arc::new(site);
    Router::new()
        .route("/healthz", axum::routing::get(async || "ok\n"))
        .fallback(files::serve)
        .layer(middleware::map_response_with_state(site.clone(), headers::secure))
        .with_state(site)
}
