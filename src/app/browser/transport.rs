//! The sync [`Transport`] that calls the server functions.

use std::time::Duration;

use super::{clock::within, navigator, random, recovery};
use crate::{
    app::api,
    model::{
        protocol::{ApiError, Code, FeedQuery, PlayerKey, Upload},
        sync::{Reply, Request, Transport},
    },
};

const CALL_TIME: Duration = Duration::from_secs(30);

/// A [`Transport`] that sends each sync request to the matching server function.
pub struct Server;

impl Transport for Server {
    async fn send(&self, request: Request) -> Result<Reply, ApiError> {
        answer(CALL_TIME, call(request)).await
    }

    fn draw_key(&self) -> Option<PlayerKey> {
        random::bytes().map(u128::from_le_bytes).map(PlayerKey)
    }
}

/// Awaits a server call. Fails immediately if the device is offline, and otherwise after `limit`.
pub async fn answer<T>(
    limit: Duration,
    call: impl Future<Output = Result<T, ApiError>>,
) -> Result<T, ApiError> {
    if !navigator::is_online() {
        return Err(Code::Unavailable.because("offline"));
    }
    within(limit, call).await.unwrap_or_else(|| Err(Code::Unavailable.because("no answer")))
}

async fn call(request: Request) -> Result<Reply, ApiError> {
    match request {
        Request::Register(player) => api::register_player(player).await.map(Reply::Registered),
        Request::Read(
            player,
            FeedQuery { epoch, after, anchor, former, progress, progress_delta },
        ) => api::list_changes(player, after, anchor, epoch, former, progress, progress_delta)
            .await
            .map(Reply::Changes),
        Request::Upload(player, Upload { epoch, anchor, games, deleted, opponent, progress }) => {
            api::upload_changes(player, games, deleted, opponent, progress, anchor, epoch)
                .await
                .map(Reply::Receipt)
        }
        Request::Merge { player, former, epoch } => {
            api::merge_player(player, former, Some(epoch)).await.map(|_| Reply::Done)
        }
        Request::Replace { player, new } => {
            api::replace_key(player, new).await.map(|_| Reply::Done)
        }
        Request::Erase(player) => {
            api::delete_player(player, true).await.map(|erased| Reply::Erased(erased == Some(true)))
        }
        Request::Recover if recovery::is_known_to_be_empty() => Ok(Reply::Recovered(None)),
        Request::Recover => api::recover_player().await.map(Reply::Recovered),
        Request::SetRecovery(wanted) => {
            recovery::forget_answer();
            let browser_only = wanted.is_some_and(|wanted| wanted.browser_only);
            api::set_recovery(wanted.and_then(|wanted| wanted.player), browser_only)
                .await
                .map(|()| Reply::Done)
        }
    }
}
