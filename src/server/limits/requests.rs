//! The limit on each client's requests per minute.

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

use super::ClientIp;
use crate::model::protocol::ErrorCode;

const MINUTE: Duration = Duration::from_secs(60);

/// A rate limiter, keyed by client and by kind of call.
#[derive(Clone)]
pub struct RateLimit {
    config: Arc<GovernorConfig<ByClientAndTraffic, NoOpMiddleware>>,
    per_minute: u32,
}

impl RateLimit {
    pub fn new(per_minute: NonZeroU32) -> Self {
        let per_minute = per_minute.get();
        let config = GovernorConfigBuilder::default()
            .period(MINUTE / per_minute)
            .burst_size(per_minute)
            .key_extractor(ByClientAndTraffic)
            .finish()
            .expect("neither the period nor the burst size is zero");
        Self { config: Arc::new(config), per_minute }
    }

    pub fn layer(&self) -> GovernorLayer<ByClientAndTraffic, NoOpMiddleware, Body> {
        let message = format!("the rate limit is {} requests a minute", self.per_minute);
        GovernorLayer::new(self.config.clone()).error_handler(move |error| match error {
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
            self.config.limiter().retain_recent();
        }
    }
}

/// A kind of call. Each has its own allowance, so that background requests never delay a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Traffic {
    Play,
    Streams,
    Polling,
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
    ("join_room", Traffic::Play),
    ("watch_room", Traffic::Streams),
    ("get_room", Traffic::Polling),
    ("list_rooms", Traffic::Polling),
];

/// The rate limiter's key extractor.
#[derive(Clone)]
pub struct ByClientAndTraffic;

impl KeyExtractor for ByClientAndTraffic {
    type Key = (IpAddr, Traffic);

    fn extract<B>(&self, request: &Request<B>) -> Result<Self::Key, GovernorError> {
        let &ClientIp(address) =
            request.extensions().get().ok_or(GovernorError::UnableToExtractKey)?;
        let endpoint = request.uri().path().trim_start_matches("/api/");
        let listed = ENDPOINTS.iter().find(|(name, _)| *name == endpoint);
        Ok((address, listed.map_or(Traffic::Other, |&(_, traffic)| traffic)))
    }
}

#[cfg(test)]
mod tests {
    use leptos::server_fn::axum::server_fn_paths;

    use super::ENDPOINTS;
    use crate::model::protocol::WATCH_PATH;

    #[test]
    fn every_listed_endpoint_is_a_real_path() {
        let paths: Vec<_> = server_fn_paths().map(|(path, _)| path).chain([WATCH_PATH]).collect();
        for (name, _) in ENDPOINTS {
            let path = format!("/api/{name}");
            assert!(paths.contains(&path.as_str()), "there is no {path}");
        }
    }
}
