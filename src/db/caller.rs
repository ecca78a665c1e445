//! Identifies the caller by key, and checks that the caller's epoch and anchor are still valid.

use sha2::{Digest, Sha256};
use sqlx::AnyConnection;

use super::DbResult;
use crate::model::protocol::{Anchor, ApiError, Epoch, ErrorCode, PlayerKey};

/// The SHA-256 hash of a `PlayerKey`, which the database stores instead of the key. A key is 128
/// random bits, so the hash needs no salt.
#[derive(Clone, Copy)]
pub struct KeyHash([u8; 32]);

impl KeyHash {
    pub fn of(player: PlayerKey) -> Self {
        Self(Sha256::digest(player.0.to_be_bytes()).into())
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        bytes.try_into().ok().map(Self)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The first seven bytes, as the id of a lock on this key.
    pub fn lock_id(self) -> i64 {
        self.0[..7].iter().fold(0, |number, &byte| number << 8 | i64::from(byte))
    }

    /// The player who owned this key, if the key has been replaced.
    pub async fn find_former_player(self, db: &mut AnyConnection) -> sqlx::Result<Option<Epoch>> {
        let sql = "SELECT player FROM aliases WHERE key_hash = $1 AND has_ended = 1";
        sqlx::query_scalar(sql).bind(self.bytes()).fetch_optional(db).await
    }

    /// The epoch of the player who owns this key.
    pub async fn find_player(self, db: &mut AnyConnection) -> sqlx::Result<Option<Epoch>> {
        let sql = "SELECT player FROM player_keys WHERE key_hash = $1 LIMIT 1";
        sqlx::query_scalar(sql).bind(self.bytes()).fetch_optional(db).await
    }
}

/// Rejects a caller whose data has been merged or erased. `known` is the epoch that the caller
/// sent, and `found` is the epoch of the player who owns the key.
pub async fn check_epoch(
    db: &mut AnyConnection,
    key: KeyHash,
    known: Option<Epoch>,
    found: Option<Epoch>,
) -> DbResult<()> {
    let Some(known) = known.filter(|&known| Some(known) != found) else { return Ok(Ok(())) };
    if let Some(found) = found {
        // Checking that the key is an alias is not enough: the data may have been erased and the
        // keys linked again.
        let sql = "SELECT 1 FROM aliases \
                   WHERE player = $1 AND (epoch = $2 OR (epoch = 0 AND key_hash = $3))";
        let was_merged = sqlx::query(sql).bind(found).bind(known).bind(key.bytes());
        if was_merged.fetch_optional(db).await?.is_some() {
            return Ok(Err(start_over(found, "this player has been merged with another")));
        }
    }
    Ok(Err(ErrorCode::PlayerDeleted.error("this player's data has been deleted from the server")))
}

/// Rejects a caller who has seen a change that the database lost when a backup was restored.
pub async fn check_anchor(
    db: &mut AnyConnection,
    player: Epoch,
    anchor: Option<Anchor>,
) -> DbResult<()> {
    let Some(Anchor { id, place, stamp }) = anchor else { return Ok(Ok(())) };
    let sql =
        "SELECT stamp, earlier_stamp FROM games WHERE player = $1 AND id = $2 AND place >= $3";
    let query = sqlx::query_as(sql).bind(player).bind(id.to_string()).bind(place);
    let found: Option<(i64, Option<i64>)> = query.fetch_optional(db).await?;
    Ok(match found.zip(stamp) {
        Some(((latest, earlier), stamp)) if stamp == latest || Some(stamp) == earlier => Ok(()),
        _ => Err(start_over(player, "the server has lost changes that this device has seen")),
    })
}

pub fn key_ended() -> ApiError {
    ErrorCode::KeyEnded.error("this key has been replaced by a new one")
}

fn start_over(epoch: Epoch, cause: &str) -> ApiError {
    ApiError { epoch: Some(epoch), ..ErrorCode::StartOver.error(cause) }
}
