//! The server functions that give a player's key to a browser without it: either one whose storage
//! was cleared, or another device.

use leptos::{server, server_fn::codec::Json};

#[cfg(feature = "ssr")]
use super::{context::db, cookie::RecoveryCookies};
use crate::model::protocol::{ApiError, PlayerKey, RecoveryData, Token};

/// The one call that takes the recovery cookie in place of a key.
#[server(endpoint = "recover_player", input = Json)]
pub async fn recover_player() -> Result<Option<RecoveryData>, ApiError> {
    let (db, cookies) = (db()?, RecoveryCookies::from_request()?);
    Ok(RecoveryData::new(db.recover(cookies.token).await?, cookies.browser_only))
}

/// Sets or renews the browser's cookies. With no player, it revokes the recovery cookie.
#[server(endpoint = "set_recovery", input = Json)]
pub async fn set_recovery(
    player: Option<PlayerKey>,
    #[server(default)] browser_only: bool,
) -> Result<(), ApiError> {
    let (db, cookies) = (db()?, RecoveryCookies::from_request()?);
    cookies.replace(db.set_recovery(cookies.token, player).await?, browser_only);
    Ok(())
}

#[server(endpoint = "create_link_token", input = Json)]
pub async fn create_link_token(player: PlayerKey) -> Result<Option<Token>, ApiError> {
    db()?.create_link_token(player).await
}

#[server(endpoint = "redeem_link_token", input = Json)]
pub async fn redeem_link_token(token: Token) -> Result<Option<PlayerKey>, ApiError> {
    db()?.redeem_link_token(token).await
}
