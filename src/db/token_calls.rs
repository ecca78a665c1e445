//! The [`Db`] methods that issue a [`Token`] for a player's key, and exchange a token for the key.

use super::{
    connection_manager::{unavailable, with_timeout},
    handle::Db,
    job_result::JobOutput,
    tokens::{self, TokenGrant, TokenKind},
    write_job::{PlayerOp, WriteJob},
};
use crate::model::protocol::{ApiError, PlayerKey, Token};

impl Db {
    /// The key that a recovery cookie stands for.
    pub async fn recover(&self, cookie: Option<Token>) -> Result<Option<PlayerKey>, ApiError> {
        self.find_token(TokenKind::Recovery, cookie).await
    }

    /// Points a browser's recovery cookie at `player`, revoking a cookie for any other key. Returns
    /// the cookie that the browser should store, which is `None` if the player is absent or
    /// unknown.
    pub async fn set_recovery(
        &self,
        cookie: Option<Token>,
        player: Option<PlayerKey>,
    ) -> Result<Option<Token>, ApiError> {
        let kind = TokenKind::Recovery;
        match (cookie.zip(self.recover(cookie).await?), player) {
            (Some((token, current)), Some(key)) if current == key => {
                return self.save_token(TokenGrant { kind, token, key }).await;
            }
            (Some((token, _)), _) => drop(self.take_token(kind, token).await?),
            (None, _) => {}
        }
        match player {
            Some(key) => self.issue_token(kind, key).await,
            None => Ok(None),
        }
    }

    /// Issues a single-use token for linking a device. Returns `None` for an unknown player.
    pub async fn create_link_token(&self, player: PlayerKey) -> Result<Option<Token>, ApiError> {
        self.issue_token(TokenKind::Link, player).await
    }

    /// Exchanges a link token for the key. Returns `None` if the token has expired or been used.
    pub async fn redeem_link_token(&self, token: Token) -> Result<Option<PlayerKey>, ApiError> {
        // Read first, so that an invalid token doesn't cost a write.
        if self.find_token(TokenKind::Link, Some(token)).await?.is_none() {
            return Ok(None);
        }
        self.take_token(TokenKind::Link, token).await
    }

    async fn issue_token(
        &self,
        kind: TokenKind,
        key: PlayerKey,
    ) -> Result<Option<Token>, ApiError> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|_| unavailable())?;
        self.quota.spend_on_credentials(1)?;
        self.save_token(TokenGrant { kind, token: Token(u128::from_be_bytes(bytes)), key }).await
    }

    async fn save_token(&self, grant: TokenGrant) -> Result<Option<Token>, ApiError> {
        let receipt = self.write(grant.key, None, PlayerOp::SaveToken(grant)).await?;
        Ok(receipt.epoch.map(|_| grant.token))
    }

    async fn find_token(
        &self,
        kind: TokenKind,
        token: Option<Token>,
    ) -> Result<Option<PlayerKey>, ApiError> {
        let Some(token) = token else { return Ok(None) };
        with_timeout(async {
            tokens::find(&mut *self.manager.snapshot().await?, kind, token).await.map(Ok)
        })
        .await
    }

    async fn take_token(
        &self,
        kind: TokenKind,
        token: Token,
    ) -> Result<Option<PlayerKey>, ApiError> {
        match self.manager.run(WriteJob::TakeToken(kind, token)).await? {
            JobOutput::Token(taken) => Ok(taken),
            _ => Err(unavailable()),
        }
    }
}
