//! The HTTP server. It serves the prerendered [`Site`] from memory, and runs the server functions.
//!
//! Start at `router.rs`, which lists every route and layer.

mod connections;
mod error;
mod handlers;
mod limits;
#[cfg(live_reload)]
mod live_reload;
mod metrics;
mod middleware;
mod router;
mod site;
mod state;
#[cfg(test)]
mod tests;
mod warnings;

pub use site::{Hosting, Site};
use tokio::net::TcpListener;
pub use {limits::Limits, state::AppState};

/// Serves until `stop` resolves, then lets the requests in flight finish.
pub async fn serve(
    listener: TcpListener,
    metrics_listener: Option<TcpListener>,
    state: AppState,
    stop: impl Future<Output = ()>,
) {
    let mut tasks = state.spawn_background_tasks();
    if let Some(listener) = metrics_listener {
        let router = router::metrics_router(state.clone());
        tasks.spawn(connections::serve(listener, router, std::future::pending()));
    }
    let stop = async {
        stop.await;
        // Open streams would otherwise keep their connections busy.
        if let Some(live) = &state.live {
            live.close();
        }
    };
    connections::serve(listener, router::router(state.clone()), stop).await;
    tasks.shutdown().await;
    if let Some(db) = &state.db {
        db.close().await;
    }
}
