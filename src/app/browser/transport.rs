//! The sync [`Transport`] that calls the server functions.

use std::time::Duration;

use super::{clock::timeout, navigator, random, recovery};
use crate::app::api;
use crate::model::{
    protocol::{ApiError, ErrorCode, FeedQuery, PlayerKey, Upload},
    sync::{Reply, Request, Transport},
};

const CALL_TIMEOUT: Duration = Duration::from_secs(30);

/// A [`Transport`] that sends each sync request to the matching server function.
pub struct HttpTransport;

impl Transport for HttpTransport {
    async fn send(&self, request: Request) -> Result<Reply, ApiError> {
        call_with_timeout(CALL_TIMEOUT, call(request)).await
    }

    fn generate_key(&self) -> Option<PlayerKey> {
        random::bytes().map(u128::from_le_bytes).map(PlayerKey)
    }
}

/// Awaits a server call. Fails immediately if the device is offline, and otherwise after `limit`.
pub async fn call_with_timeout<T>(
    limit: Duration,
    call: impl Future<Output = Result<T, ApiError>>,
) -> Result<T, ApiError> {
    if !navigator::is_online() {
        return Err(ErrorCode::Unavailable.error("offline"));
    }
    timeout(limit, call).await.unwrap_or_else(|| Err(ErrorCode::Unavailable.error("no answer")))
}

async fn call(request: Request) -> Result<Reply, ApiError> {
    match request {
        Request::Register(player) => api::register_player(player).await.map(Reply::Registered),
        Request::ReadFeed(player, query) => {
            let FeedQuery { epoch, after, anchor, former, progress, progress_delta } = query;
            api::list_changes(player, after, anchor, epoch, former, progress, progress_delta)
                .await
                .map(Reply::Changes)
        }
        Request::Upload(player, Upload { epoch, anchor, games, deleted, opponent, progress }) => {
            api::upload_changes(player, games, deleted, opponent, progress, anchor, epoch)
                .await
                .map(Reply::Receipt)
        }
        Request::Merge { player, former, epoch } => {
            api::merge_player(player, former, Some(epoch)).await.map(|_| Reply::Done)
        }
        Request::ReplaceKey { player, new } => {
            api::replace_key(player, new).await.map(|_| Reply::Done)
        }
        Request::Erase(player) => {
            api::delete_player(player, true).await.map(|erased| Reply::Erased(erased == Some(true)))
        }
        Request::Recover if recovery::has_nothing_to_recover() => Ok(Reply::Recovered(None)),
        Request::Recover => api::recover_player().await.map(Reply::Recovered),
        Request::SetRecovery(wanted) => {
            recovery::clear_cache();
            let player = wanted.and_then(|wanted| wanted.player);
            let browser_only = wanted.is_some_and(|wanted| wanted.browser_only);
            api::set_recovery(player, browser_only).await.map(|()| Reply::Done)
        }
    }
}
