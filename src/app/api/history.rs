//! The server functions for the server's copy of a player's games and progress.
//!
//! The app syncs with `upload_changes` and `list_changes`. It never calls `record_game`,
//! `list_games`, `delete_game`, `set_opponent` or `get_opponent`, which are for the public API.

use leptos::{server, server_fn::codec::Json};

#[cfg(feature = "ssr")]
use super::context::db;
use crate::engine::Seat;
#[cfg(feature = "ssr")]
use crate::model::protocol::{FeedQuery, Upload};
use crate::model::{
    protocol::{Anchor, ApiError, Changes, Epoch, GamePage, PlayerKey, Receipt},
    record::{GameId, ProgressEntry, Record},
};

type Result<T, E = ApiError> = std::result::Result<T, E>;

#[server(endpoint = "record_game", input = Json)]
pub async fn record_game(player: PlayerKey, game: Record, epoch: Option<Epoch>) -> Result<Record> {
    let upload = Upload { epoch, games: vec![game], ..Upload::default() };
    let refused = db()?.upload(player, upload).await?.refused.pop();
    refused.map_or(Ok(game), |(_, refusal)| Err(refusal))
}

#[server(endpoint = "list_games", input = Json)]
pub async fn list_games(
    player: PlayerKey,
    cursor: Option<String>,
    limit: Option<usize>,
) -> Result<GamePage> {
    db()?.list_games(player, cursor.as_deref(), limit.unwrap_or(50)).await
}

#[server(endpoint = "delete_game", input = Json)]
pub async fn delete_game(player: PlayerKey, id: GameId, epoch: Option<Epoch>) -> Result<()> {
    let upload = Upload { epoch, deleted: vec![id], ..Upload::default() };
    db()?.upload(player, upload).await.map(drop)
}

#[server(endpoint = "register_player", input = Json)]
pub async fn register_player(player: PlayerKey) -> Result<Epoch> {
    db()?.register(player).await
}

/// Erases the player's data. With `report`, returns whether the player existed.
#[server(endpoint = "delete_player", input = Json)]
pub async fn delete_player(
    player: PlayerKey,
    #[server(default)] report: bool,
) -> Result<Option<bool>> {
    let existed = db()?.erase(player).await?;
    Ok(report.then_some(existed))
}

#[server(endpoint = "set_opponent", input = Json)]
pub async fn set_opponent(player: PlayerKey, opponent: Seat, epoch: Option<Epoch>) -> Result<()> {
    let upload = Upload { epoch, opponent: Some(opponent), ..Upload::default() };
    db()?.upload(player, upload).await.map(drop)
}

#[server(endpoint = "get_opponent", input = Json)]
pub async fn get_opponent(player: PlayerKey) -> Result<Option<Seat>> {
    db()?.opponent(player).await
}

#[server(endpoint = "upload_changes", input = Json)]
pub async fn upload_changes(
    player: PlayerKey,
    #[server(default)] games: Vec<Record>,
    #[server(default)] deleted: Vec<GameId>,
    opponent: Option<Seat>,
    #[server(default)] progress: Vec<ProgressEntry>,
    anchor: Option<Anchor>,
    epoch: Option<Epoch>,
) -> Result<Receipt> {
    db()?.upload(player, Upload { epoch, anchor, games, deleted, opponent, progress }).await
}

/// Returns a page of the feed. `FeedQuery` describes the arguments: `progress` is a stamp here.
#[server(endpoint = "list_changes", input = Json)]
pub async fn list_changes(
    player: PlayerKey,
    #[server(default)] after: i64,
    anchor: Option<Anchor>,
    epoch: Option<Epoch>,
    #[server(default)] former: Vec<PlayerKey>,
    progress: Option<i64>,
    #[server(default)] progress_delta: bool,
) -> Result<Changes> {
    let query = FeedQuery { epoch, after, anchor, former, progress, progress_delta };
    db()?.list_changes(player, query).await
}

#[server(endpoint = "merge_player", input = Json)]
pub async fn merge_player(
    player: PlayerKey,
    former: PlayerKey,
    epoch: Option<Epoch>,
) -> Result<Option<Epoch>> {
    db()?.merge(player, former, epoch).await
}

#[server(endpoint = "replace_key", input = Json)]
pub async fn replace_key(player: PlayerKey, new: PlayerKey) -> Result<Option<Epoch>> {
    db()?.replace_key(player, new).await
}
