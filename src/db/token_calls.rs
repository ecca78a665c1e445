//! Trading a player's key for a [`Token`], and a token for the key.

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

    /// Points a browser's recovery cookie at `wanted`, and returns the cookie that it should hold from now on.
    /// That is none for a player who is not in the database.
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

    /// `None` for a player who is not in the database.
    pub async fn create_link_token(&self, player: PlayerKey) -> Result<Option<Token>, ApiError> {
        self.grant_new(TokenKind::Link, player).await
    }

    /// `None` for a token that has expired or has been used.
    pub async fn redeem_link_token(&self, token: Token) -> Result<Option<PlayerKey>, ApiError> {
        // A wrong token costs no write.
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
