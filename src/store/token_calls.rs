//! Trading a player's key for a [`Token`], and a token for the key.

use super::{
    answer::Answer,
    calls::Store,
    session::{patiently, unavailable},
    tokens::{self, Grant, TokenKind},
    write::{Job, Write},
};
use crate::protocol::{ApiError, PlayerKey, Recovered, Token};

impl Store {
    /// What a recovery cookie stands for.
    pub async fn recover(&self, cookie: Option<Token>) -> Result<Option<Recovered>, ApiError> {
        self.find_token(TokenKind::Recovery, cookie).await
    }

    /// Has a browser's recovery cookie stand for `wanted`, and gives the cookie that it should hold from now on.
    /// That is none for a player who is not in the database.
    pub async fn set_recovery(
        &self,
        cookie: Option<Token>,
        wanted: Option<Recovered>,
    ) -> Result<Option<Token>, ApiError> {
        let kind = TokenKind::Recovery;
        match (cookie.zip(self.recover(cookie).await?), wanted) {
            (Some((token, held)), Some(gives)) if held == gives => {
                return self.grant(Grant { kind, token, gives }).await;
            }
            (Some((token, _)), _) => drop(self.take_token(kind, token).await?),
            (None, _) => {}
        }
        match wanted {
            Some(gives) => self.grant_new(kind, gives).await,
            None => Ok(None),
        }
    }

    /// `None` for a player who is not in the database.
    pub async fn create_link_token(&self, player: PlayerKey) -> Result<Option<Token>, ApiError> {
        self.grant_new(TokenKind::Link, Recovered { player, browser_only: false }).await
    }

    /// `None` for a token that has expired or has been used.
    pub async fn redeem_link_token(&self, token: Token) -> Result<Option<PlayerKey>, ApiError> {
        // A wrong token costs no write.
        if self.find_token(TokenKind::Link, Some(token)).await?.is_none() {
            return Ok(None);
        }
        Ok(self.take_token(TokenKind::Link, token).await?.map(|taken| taken.player))
    }

    async fn grant_new(
        &self,
        kind: TokenKind,
        gives: Recovered,
    ) -> Result<Option<Token>, ApiError> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|_| unavailable())?;
        self.quota.spend(1)?;
        self.grant(Grant { kind, token: Token(u128::from_be_bytes(bytes)), gives }).await
    }

    async fn grant(&self, grant: Grant) -> Result<Option<Token>, ApiError> {
        let receipt = self.write(grant.gives.player, None, Write::Grant(grant)).await?;
        Ok(receipt.epoch.map(|_| grant.token))
    }

    async fn find_token(
        &self,
        kind: TokenKind,
        token: Option<Token>,
    ) -> Result<Option<Recovered>, ApiError> {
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
    ) -> Result<Option<Recovered>, ApiError> {
        match self.session.run(Job::TakeToken(kind, token)).await? {
            Answer::Token(taken) => Ok(taken),
            _ => Err(unavailable()),
        }
    }
}
