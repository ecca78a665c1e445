//! Getting a player's key to a browser that lacks it: one that has cleared its storage, or another device.

use leptos::{server, server_fn::codec::Json};

#[cfg(feature = "ssr")]
use super::{
    cookie::Cookies,
    scope::{scope, store},
};
use crate::model::protocol::{ApiError, PlayerKey, RecoveryData, Token};

/// The one call that takes the recovery cookie in place of a key.
#[server(endpoint = "recover_player", input = Json)]
pub async fn recover_player() -> Result<Option<RecoveryData>, ApiError> {
    let scope = scope()?;
    let Cookies { token, browser_only } = scope.cookies.received()?;
    Ok(RecoveryData::new(scope.store.recover(token).await?, browser_only))
}

/// Sets or renews the browser's cookies. With no player, it revokes the recovery cookie.
#[server(endpoint = "set_recovery", input = Json)]
pub async fn set_recovery(
    player: Option<PlayerKey>,
    #[server(default)] browser_only: bool,
) -> Result<(), ApiError> {
    let scope = scope()?;
    let token = scope.store.set_recovery(scope.cookies.received()?.token, player).await?;
    scope.cookies.replace(Cookies { token, browser_only });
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
