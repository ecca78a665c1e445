//! The [`Db`] methods that issue a [`Token`] for a player's key, and exchange a token for the key.

use super::{
    answer::Answer,
    calls::Store,
    session::{patiently, unavailable},
    tokens::{self, Grant, TokenKind},
    write::{Job, Write},
};
use crate::model::protocol::{ApiError, PlayerKey, Token};

impl Store {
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
                return self.grant(Grant { kind, token, key }).await;
            }
            (Some((token, _)), _) => drop(self.take_token(kind, token).await?),
            (None, _) => {}
        }
        match player {
            Some(key) => self.grant_new(kind, key).await,
            None => Ok(None),
        }
    }

    /// Issues a single-use token for linking a device. Returns `None` for an unknown player.
    pub async fn create_link_token(&self, player: PlayerKey) -> Result<Option<Token>, ApiError> {
        self.grant_new(TokenKind::Link, player).await
    }

    /// Exchanges a link token for the key. Returns `None` if the token has expired or been used.
    pub async fn redeem_link_token(&self, token: Token) -> Result<Option<PlayerKey>, ApiError> {
        // Read first, so that an invalid token doesn't cost a write.
        if self.find_token(TokenKind::Link, Some(token)).await?.is_none() {
            return Ok(None);
        }
        self.take_token(TokenKind::Link, token).await
    }

    async fn grant_new(&self, kind: TokenKind, key: PlayerKey) -> Result<Option<Token>, ApiError> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|_| unavailable())?;
        self.quota.spend_on_access(1)?;
        self.grant(Grant { kind, token: Token(u128::from_be_bytes(bytes)), key }).await
    }

    async fn grant(&self, grant: Grant) -> Result<Option<Token>, ApiError> {
        let receipt = self.write(grant.key, None, Write::Grant(grant)).await?;
        Ok(receipt.epoch.map(|_| grant.token))
    }

    async fn find_token(
        &self,
        kind: TokenKind,
        token: Option<Token>,
    ) -> Result<Option<PlayerKey>, ApiError> {
        let Some(token) = token else { return Ok(None) };
        patiently(async {
            tokens::find(&mut *self.session.snapshot().await?, kind, token).await.map(Ok)
        })
        .await
    }

    async fn take_token(
        &self,
        kind: TokenKind,
        token: Token,
    ) -> Result<Option<PlayerKey>, ApiError> {
        match self.session.run(Job::TakeToken(kind, token)).await? {
            Answer::Token(taken) => Ok(taken),
            _ => Err(unavailable()),
        }
    }
}
