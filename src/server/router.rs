//! Every route of the server, and the layers around them.

use axum::{
    Router,
    body::Body,
    http::{HeaderValue, header::CACHE_CONTROL},
    middleware::{from_fn, from_fn_with_state},
    routing::{any, get, post},
};
use leptos::server_fn::axum::server_fn_paths;
use tower::{ServiceBuilder, util::option_layer};
use tower_http::{
    CompressionLevel,
    compression::{
        CompressionLayer, Predicate,
        predicate::{NotForContentType, SizeAbove},
    },
    limit::RequestBodyLimitLayer,
    map_request_body::MapRequestBodyLayer,
    set_header::SetResponseHeaderLayer,
    timeout::RequestBodyDeadlineLayer,
};

use super::{
    AppState,
    handlers::{monitoring, server_fns, static_files, streams},
    middleware::{body, client_ip, request_log, security_headers},
};
use crate::model::protocol::{WATCH_ROOM_PATH, WATCH_TOURNAMENT_PATH};

/// A reply of this size fits in one packet, so compressing it gains nothing.
const PACKET_BYTES: u64 = 1400;

/// The router that players reach.
pub fn router(state: AppState) -> Router {
    // Each `#[server]` function in `app::api` registers its own path.
    let api_routes = server_fn_paths().map(|(path, _)| (path, post(server_fns::call))).chain([
        (WATCH_ROOM_PATH, post(streams::watch_room)),
        (WATCH_TOURNAMENT_PATH, post(streams::watch_tournament)),
        ("/api/{*unknown}", any(server_fns::not_found)),
    ]);
    let mut router = Router::new();
    for (path, handler) in api_routes {
        let rate_limit = state.rate_limit.as_ref().map(|limit| limit.layer(path));
        router = router.route(path, handler.layer(option_layer(rate_limit)));
    }
    let router = router.method_not_allowed_fallback(server_fns::wrong_method);
    let router = with_api_layers(router, &state)
        .route("/healthz", get(monitoring::health))
        // The pages are rendered once, at start-up, so they are served like any other file.
        .fallback(static_files::serve);
    #[cfg(live_reload)]
    let router = router.merge(super::live_reload::routes(&state.site.version));
    router.layer(security_headers::layer(&state.site)).with_state(state)
}

/// The router for `--metrics-addr`.
pub fn metrics_router(state: AppState) -> Router {
    Router::new().route("/metrics", get(monitoring::metrics)).with_state(state)
}

/// Wraps the `/api` routes. A request goes through these layers from top to bottom, and then
/// through its route's rate limit.
fn with_api_layers(router: Router<AppState>, state: &AppState) -> Router<AppState> {
    // Every reply that holds a key is too small to be compressed, so BREACH can't reveal the key.
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(SizeAbove::new(PACKET_BYTES).and(NotForContentType::SSE));
    let identify_client = {
        let state = state.clone();
        move |request| client_ip::identify(&state, request)
    };
    router.route_layer(
        ServiceBuilder::new()
            .layer(compression)
            .layer(SetResponseHeaderLayer::overriding(
                CACHE_CONTROL,
                HeaderValue::from_static("no-store"),
            ))
            .layer(from_fn_with_state(state.clone(), request_log::record))
            .map_request(identify_client)
            .map_response(body::explain_size_limit)
            .layer(RequestBodyLimitLayer::new(body::MAX_BYTES))
            .layer(RequestBodyDeadlineLayer::new(body::TIMEOUT))
            // The two layers above change the body's type, and `from_fn` takes only axum's `Body`.
            .layer(MapRequestBodyLayer::new(Body::new))
            .layer(from_fn(body::read_whole)),
    )
}
