//! The [`Db`] methods that issue a [`Token`] for a player's key, and exchange a token for the key.

use super::{
    ApiResult,
    connection_manager::{unavailable, with_timeout},
    handle::Db,
    job_result::JobOutput,
    secret::random_u128,
    tokens::{self, TokenGrant, TokenKind},
    write_job::{PlayerOp, WriteJob},
};
use crate::model::protocol::{PlayerKey, Token};

impl Db {
    /// The key that a recovery cookie stands for.
    pub async fn recover(&self, cookie: Option<Token>) -> ApiResult<Option<PlayerKey>> {
        let Some(token) = cookie else { return Ok(None) };
        self.find_token(TokenKind::Recovery, token).await
    }

    /// Points a browser's recovery cookie at `player`, revoking a cookie for any other key. Returns
    /// the cookie that the browser should store, which is `None` if the player is absent or
    /// unknown.
    pub async fn set_recovery(
        &self,
        cookie: Option<Token>,
        player: Option<PlayerKey>,
    ) -> ApiResult<Option<Token>> {
        let kind = TokenKind::Recovery;
        match (cookie.zip(self.recover(cookie).await?), player) {
            (Some((token, current)), Some(key)) if current == key => {
                return self.save_token(TokenGrant { kind, token, key }).await;
            }
            (Some((token, _)), _) => drop(self.take_token(kind, token).await?),
            (None, _) => {}
        }
        let Some(key) = player else { return Ok(None) };
        self.issue_token(kind, key).await
    }

    /// Issues a single-use token for linking a device. Returns `None` for an unknown player.
    pub async fn create_link_token(&self, player: PlayerKey) -> ApiResult<Option<Token>> {
        self.issue_token(TokenKind::Link, player).await
    }

    /// Exchanges a link token for the key. Returns `None` if the token has expired or been used.
    pub async fn redeem_link_token(&self, token: Token) -> ApiResult<Option<PlayerKey>> {
        // Read first, so that an invalid token doesn't cost a write.
        if self.find_token(TokenKind::Link, token).await?.is_none() {
            return Ok(None);
        }
        self.take_token(TokenKind::Link, token).await
    }

    async fn issue_token(&self, kind: TokenKind, key: PlayerKey) -> ApiResult<Option<Token>> {
        let token = Token(random_u128()?);
        self.quota.spend_on_credentials(1)?;
        self.save_token(TokenGrant { kind, token, key }).await
    }

    async fn save_token(&self, grant: TokenGrant) -> ApiResult<Option<Token>> {
        let receipt = self.write(grant.key, None, PlayerOp::SaveToken(grant)).await?;
        Ok(receipt.epoch.map(|_| grant.token))
    }

    async fn find_token(&self, kind: TokenKind, token: Token) -> ApiResult<Option<PlayerKey>> {
        let find = async { tokens::find(&mut *self.manager.snapshot().await?, kind, token).await };
        with_timeout(find).await
    }

    async fn take_token(&self, kind: TokenKind, token: Token) -> ApiResult<Option<PlayerKey>> {
        match self.manager.run(WriteJob::TakeToken(kind, token)).await? {
            JobOutput::Token(taken) => Ok(taken),
            _ => Err(unavailable()),
        }
    }
}
