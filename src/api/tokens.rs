//! Getting a player's key to a browser that lacks it: one that has cleared its storage, or another device.

use leptos::{server, server_fn::codec::Json};

#[cfg(feature = "ssr")]
use super::scope::{scope, store};
use crate::protocol::{ApiError, PlayerKey, Recovered, Token};

/// The one call that takes the recovery cookie in place of a key.
#[server(endpoint = "recover_player", input = Json)]
pub async fn recover_player() -> Result<Option<Recovered>, ApiError> {
    let scope = scope()?;
    scope.store.recover(scope.cookie.received()?).await
}

/// Sets or renews the browser's recovery cookie. With no player, it revokes the cookie.
#[server(endpoint = "set_recovery", input = Json)]
pub async fn set_recovery(
    player: Option<PlayerKey>,
    #[server(default)] browser_only: bool,
) -> Result<(), ApiError> {
    let (scope, wanted) = (scope()?, player.map(|player| Recovered { player, browser_only }));
    scope.cookie.replace(scope.store.set_recovery(scope.cookie.received()?, wanted).await?);
    Ok(())
}

#[server(endpoint = "create_link_token", input = Json)]
pub async fn create_link_token(player: PlayerKey) -> Result<Option<Token>, ApiError> {
    store()?.create_link_token(player).await
}

#[server(endpoint = "redeem_link_token", input = Json)]
pub async fn redeem_link_token(token: Token) -> Result<Option<PlayerKey>, ApiError> {
    store()?.redeem_link_token(token).await
}
