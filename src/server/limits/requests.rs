//! The limits on each client's requests per minute.

use std::{net::IpAddr, num::NonZeroU32, sync::Arc, time::Duration};

use axum::{
    body::Body,
    http::{Request, header},
    response::IntoResponse,
};
use governor::middleware::NoOpMiddleware;
use tower_governor::{
    GovernorError, GovernorLayer,
    governor::{GovernorConfig, GovernorConfigBuilder},
    key_extractor::KeyExtractor,
};

use super::{ClientIp, Limits};
use crate::model::protocol::ErrorCode;

const MINUTE: Duration = Duration::from_secs(60);

/// A kind of call. Each has its own allowance, so that background requests never delay a move.
#[derive(Clone, Copy)]
enum Traffic {
    Play,
    Streams,
    Polling,
    RoomList,
    Other,
}

/// The endpoints that aren't [`Traffic::Other`].
const ENDPOINTS: &[(&str, Traffic)] = &[
    ("play_move", Traffic::Play),
    ("resign", Traffic::Play),
    ("call_off", Traffic::Play),
    ("offer_draw", Traffic::Play),
    ("offer_rematch", Traffic::Play),
    ("decline_offer", Traffic::Play),
    ("claim_game", Traffic::Play),
    ("mark_seen", Traffic::Play),
    ("join_room", Traffic::Play),
    ("join_tournament", Traffic::Play),
    ("start_round", Traffic::Play),
    ("pause_tournament", Traffic::Play),
    ("watch_room", Traffic::Streams),
    ("watch_tournament", Traffic::Streams),
    ("get_room", Traffic::Polling),
    ("get_tournament", Traffic::Polling),
    ("list_rooms", Traffic::RoomList),
];

/// One rate limiter for each kind of [`Traffic`].
#[derive(Clone)]
pub struct RateLimit([Allowance; 5]);

#[derive(Clone)]
struct Allowance {
    config: Arc<GovernorConfig<ByClient, NoOpMiddleware>>,
    per_minute: u32,
}

impl RateLimit {
    pub fn new(limits: Limits) -> Self {
        let (games, other) = (limits.game_requests_per_minute, limits.requests_per_minute);
        // In the order of `Traffic`.
        Self([games, games, games, other, other].map(Allowance::new))
    }

    /// The layer for the route at `path`.
    pub fn layer(&self, path: &str) -> GovernorLayer<ByClient, NoOpMiddleware, Body> {
        let listed = ENDPOINTS.iter().find(|(name, _)| path.strip_prefix("/api/") == Some(name));
        let traffic = listed.map_or(Traffic::Other, |&(_, traffic)| traffic);
        let Allowance { config, per_minute } = self.0[traffic as usize].clone();
        let message = format!("the rate limit is {per_minute} requests a minute");
        GovernorLayer::new(config).error_handler(move |error| match error {
            GovernorError::TooManyRequests { wait_time, .. } => {
                let error = ErrorCode::TooManyRequests.error(&message);
                ([(header::RETRY_AFTER, wait_time + 1)], error).into_response()
            }
            other => other.into(),
        })
    }

    /// Frees the counters of clients that have gone quiet. Runs until the server stops.
    pub async fn forget_idle_clients(self) {
        loop {
            tokio::time::sleep(MINUTE).await;
            self.0.iter().for_each(|allowance| allowance.config.limiter().retain_recent());
        }
    }
}

impl Allowance {
    fn new(per_minute: NonZeroU32) -> Self {
        let per_minute = per_minute.get();
        let config = GovernorConfigBuilder::default()
            .period(MINUTE / per_minute)
            .burst_size(per_minute)
            .key_extractor(ByClient)
            .finish()
            .expect("neither the period nor the burst size is zero");
        Self { config: Arc::new(config), per_minute }
    }
}

/// The rate limiter's key extractor.
#[derive(Clone)]
pub struct ByClient;

impl KeyExtractor for ByClient {
    type Key = IpAddr;

    fn extract<B>(&self, request: &Request<B>) -> Result<IpAddr, GovernorError> {
        let client = request.extensions().get().ok_or(GovernorError::UnableToExtractKey);
        client.map(|&ClientIp(address)| address)
    }
}

#[cfg(test)]
mod tests {
    use leptos::server_fn::axum::server_fn_paths;

    use super::ENDPOINTS;
    use crate::model::protocol::{WATCH_ROOM_PATH, WATCH_TOURNAMENT_PATH};

    #[test]
    fn every_listed_endpoint_is_a_real_path() {
        let streams = [WATCH_ROOM_PATH, WATCH_TOURNAMENT_PATH];
        let paths: Vec<_> = server_fn_paths().map(|(path, _)| path).chain(streams).collect();
        for (name, _) in ENDPOINTS {
            let path = format!("/api/{name}");
            assert!(paths.contains(&path.as_str()), "there is no {path}");
        }
    }
}
