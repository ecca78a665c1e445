//! The HTTP server: the site's files from memory, and the server functions on a database.

mod api;
mod compress;
mod connections;
mod files;
mod guide;
mod headers;
mod render;
mod site;
pub mod store;

use std::sync::Arc;

pub use api::{Api, RateLimit};
use axum::{
    Router, middleware,
    routing::{any, get},
};
pub use site::{Hosting, Site};
use tokio::net::TcpListener;

/// Serves until `stop` resolves, then lets the requests in flight finish.
pub async fn serve(listener: TcpListener, site: Site, api: Api, stop: impl Future<Output = ()>) {
    let (site, api) = (Arc::new(site), Arc::new(api));
    let router = Router::new()
        .route("/healthz", get(api::health))
        .route("/api/{*name}", any(api::handle))
        .with_state(api.clone())
        .fallback(files::serve)
        .layer(middleware::map_response_with_state(site.clone(), headers::secure))
        .with_state(site);
    connections::serve(listener, router, stop).await;
    if let Some(store) = &api.store {
        store.close().await;
    }
}
