//! The HTTP server: the site's files from memory, and the server functions on a database.

mod api;
mod connections;
mod handlers;
#[cfg(live_reload)]
mod live_reload;
mod metrics;
mod middleware;
mod site;
mod warnings;

use std::sync::Arc;

pub use api::{Api, Limits};
use axum::{
    Router,
    routing::{any, get},
};
pub use site::Hosting;
pub use site::Site;
use tokio::{net::TcpListener, task::JoinSet};
use tower_http::{
    CompressionLevel,
    compression::{
        CompressionLayer, Predicate,
        predicate::{NotForContentType, SizeAbove},
    },
};

/// Serves until `stop` resolves, then lets the requests in flight finish.
pub async fn serve(
    listener: TcpListener,
    metrics_listener: Option<TcpListener>,
    site: Site,
    api: Api,
    stop: impl Future<Output = ()>,
) {
    let (site, api) = (Arc::new(site), Arc::new(api));
    if let Some(listener) = metrics_listener {
        let router = Router::new().route("/metrics", get(api::metrics)).with_state(api.clone());
        tokio::spawn(connections::serve(listener, router, std::future::pending()));
    }
    let router = Router::new();
    #[cfg(live_reload)]
    let router = router.merge(live_reload::routes(&site.version));
    // Replies that fit in one packet gain nothing from compression. They include every reply that holds a key.
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(SizeAbove::new(1400).and(NotForContentType::SSE));
    let router = router
        .route("/healthz", get(api::health))
        .route("/api/{*name}", any(api::handle).layer(compression))
        .with_state(api.clone())
        .fallback(handlers::static_files::serve)
        .layer(axum::middleware::map_response_with_state(
            site.content_security_policy.clone(),
            site::csp::add_security_headers,
        ))
        .with_state(site);
    let mut chores = JoinSet::new();
    if let Some((store, rooms)) = &api.database {
        chores.spawn(store.clone().run_cleanup_loop());
        chores.spawn(rooms.clone().run_sweeper());
        chores.spawn(rooms.clone().run_relay());
    }
    let stop = async {
        stop.await;
        api.database.iter().for_each(|(_, rooms)| rooms.close());
    };
    connections::serve(listener, router, stop).await;
    chores.shutdown().await;
    if let Some((store, _)) = &api.database {
        store.close().await;
    }
}
