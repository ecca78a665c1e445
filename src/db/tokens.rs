//! Queries on the table of [`Token`]s.
//!
//! A row holds a hash of its token, and the player's key encrypted with a second hash of the token.
//! So the key can be recovered with the token, but not from the database alone.

use std::time::Duration;

use sha2::{Digest, Sha256};
use sqlx::AnyConnection;

use super::{caller::KeyHash, player::now_millis};
use crate::model::protocol::{Epoch, LINK_TOKEN_LIFETIME, PlayerKey, Token};

/// The limit for each player and kind. Beyond it, the token that expires first is deleted.
const MAX_TOKENS: i64 = 100;

/// What a token is used for.
#[derive(Clone, Copy)]
pub enum TokenKind {
    /// A browser's recovery cookie, which works until it is revoked.
    Recovery,
    /// A device link, which works once.
    Link,
}

impl TokenKind {
    pub const fn lifetime(self) -> Duration {
        match self {
            // The longest that browsers keep a cookie.
            Self::Recovery => Duration::from_secs(400 * 86_400),
            Self::Link => LINK_TOKEN_LIFETIME,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Recovery => "recovery",
            Self::Link => "link",
        }
    }
}

/// A token, and the key that it can be exchanged for.
#[derive(Clone, Copy)]
pub struct TokenGrant {
    pub kind: TokenKind,
    pub token: Token,
    pub key: PlayerKey,
}

/// Stores a token, or renews it if it exists.
pub async fn save(db: &mut AnyConnection, player: Epoch, grant: TokenGrant) -> sqlx::Result<()> {
    let TokenGrant { kind, token, key } = grant;
    let insert = sqlx::query(
        "INSERT INTO tokens (token_hash, player, kind, encrypted_key, expires_at)
         VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (token_hash) DO UPDATE SET expires_at = excluded.expires_at",
    );
    let encrypted_key = (key.0 ^ one_time_pad(token)).to_be_bytes().to_vec();
    let expires_at = now_millis() + kind.lifetime().as_millis() as i64;
    let insert = insert.bind(hash(token)).bind(player).bind(kind.name());
    insert.bind(encrypted_key).bind(expires_at).execute(&mut *db).await?;
    let prune = sqlx::query(
        "DELETE FROM tokens WHERE player = $1 AND kind = $2 AND token_hash NOT IN (
             SELECT token_hash FROM tokens WHERE player = $1 AND kind = $2 AND expires_at > $3
             ORDER BY expires_at DESC LIMIT $4)",
    );
    let prune = prune.bind(player).bind(kind.name()).bind(now_millis()).bind(MAX_TOKENS);
    prune.execute(db).await.map(drop)
}

/// Returns the token's key, or `None` if the token is unknown or expired, or the key no longer
/// works.
pub async fn find(
    db: &mut AnyConnection,
    kind: TokenKind,
    token: Token,
) -> sqlx::Result<Option<PlayerKey>> {
    let query = sqlx::query_scalar::<_, Vec<u8>>(
        "SELECT encrypted_key FROM tokens WHERE token_hash = $1 AND kind = $2 AND expires_at > $3",
    );
    let query = query.bind(hash(token)).bind(kind.name()).bind(now_millis());
    let Some(encrypted) = query.fetch_optional(&mut *db).await? else { return Ok(None) };
    let player = PlayerKey(to_u128(&encrypted) ^ one_time_pad(token));
    let found = KeyHash::of(player).find_player(db).await?;
    Ok(found.map(|_| player))
}

/// Deletes a token and returns its key. If two calls race, only one gets the key.
pub async fn take(
    db: &mut AnyConnection,
    kind: TokenKind,
    token: Token,
) -> sqlx::Result<Option<PlayerKey>> {
    let found = find(db, kind, token).await?;
    let delete = sqlx::query("DELETE FROM tokens WHERE token_hash = $1 AND kind = $2");
    let deleted = delete.bind(hash(token)).bind(kind.name()).execute(db).await?.rows_affected();
    Ok(found.filter(|_| deleted == 1))
}

fn hash(token: Token) -> Vec<u8> {
    Sha256::new_with_prefix("token id").chain_update(token.0.to_be_bytes()).finalize().to_vec()
}

/// Safe to use with XOR, because each token encrypts only one key.
fn one_time_pad(token: Token) -> u128 {
    to_u128(&Sha256::new_with_prefix("token pad").chain_update(token.0.to_be_bytes()).finalize())
}

fn to_u128(bytes: &[u8]) -> u128 {
    bytes.first_chunk().copied().map_or(0, u128::from_be_bytes)
}
