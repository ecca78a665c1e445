//! The server functions: the one seam between page and server. `docs/api.md` describes them for callers.

mod error;
mod player;

pub use error::{ApiError, Code};
use leptos::{server, server_fn::codec::Json};
pub use player::PlayerKey;
use serde::{Deserialize, Serialize};

#[cfg(feature = "ssr")]
use crate::server::store::{self, Store, Write};
use crate::{
    engine::Seat,
    record::{GameId, Record},
};

/// The most games in one page, one upload or one step of the feed.
pub const BATCH: usize = 500;

/// Names one life of a player's data, from its first write to `delete_player`.
///
/// A device sends the epoch that it knows with each call, and is refused if that data has been deleted.
/// So no device puts back what another has removed, and the server keeps no trace of a deleted player.
pub type Epoch = i64;

/// The last change that a device has seen. If the server no longer has it, the server has gone back to a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor {
    pub id: GameId,
    pub place: i64,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(
    not(feature = "ssr"),
    expect(dead_code, reason = "only scripts list games; the page reads the feed")
)]
pub struct GamePage {
    pub games: Vec<Record>,
    pub next_cursor: Option<String>,
}

/// What has changed since a place in a player's feed. A game appears once, as it is now.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Changes {
    /// `None` while the server holds nothing for this player.
    pub epoch: Option<Epoch>,
    pub games: Vec<Record>,
    pub deleted: Vec<GameId>,
    /// The place to ask from next.
    pub place: i64,
    pub anchor: Option<Anchor>,
    pub more: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Receipt {
    pub epoch: Option<Epoch>,
    /// The games that were not stored, and why. The rest were.
    pub refused: Vec<(GameId, ApiError)>,
    /// The feed's end before and after. A device that had read up to `before` need not fetch its own upload.
    pub before: i64,
    pub after: i64,
    pub anchor: Option<Anchor>,
}

#[cfg(feature = "ssr")]
fn store() -> Result<Store, ApiError> {
    leptos::prelude::use_context()
        .ok_or_else(|| Code::NoDatabase.because("this server keeps no games"))
}

#[server(endpoint = "record_game", input = Json)]
pub async fn record_game(
    player: PlayerKey,
    game: Record,
    epoch: Option<Epoch>,
) -> Result<Record, ApiError> {
    let mut receipt =
        store()?.write(player, epoch, Write::Games { add: vec![game], delete: Vec::new() }).await?;
    receipt.refused.pop().map_or(Ok(game), |(_, refusal)| Err(refusal))
}

#[server(endpoint = "list_games", input = Json)]
pub async fn list_games(
    player: PlayerKey,
    cursor: Option<String>,
    limit: Option<usize>,
) -> Result<GamePage, ApiError> {
    let limit = limit.unwrap_or(50);
    if !(1..=BATCH).contains(&limit) {
        return Err(Code::BadRequest.because(format!("the page size limit is 1 to {BATCH} games")));
    }
    store()?.list(player, cursor.as_deref(), limit).await
}

#[server(endpoint = "delete_game", input = Json)]
pub async fn delete_game(
    player: PlayerKey,
    id: GameId,
    epoch: Option<Epoch>,
) -> Result<(), ApiError> {
    store()?
        .write(player, epoch, Write::Games { add: Vec::new(), delete: vec![id] })
        .await
        .map(drop)
}

#[server(endpoint = "delete_player", input = Json)]
pub async fn delete_player(player: PlayerKey) -> Result<(), ApiError> {
    store()?.write(player, None, Write::Erase).await.map(drop)
}

#[server(endpoint = "set_opponent", input = Json)]
pub async fn set_opponent(
    player: PlayerKey,
    opponent: Seat,
    epoch: Option<Epoch>,
) -> Result<(), ApiError> {
    store()?.write(player, epoch, Write::Opponent(opponent)).await.map(drop)
}

#[server(endpoint = "get_opponent", input = Json)]
pub async fn get_opponent(player: PlayerKey) -> Result<Option<Seat>, ApiError> {
    store()?.opponent(player).await
}

#[server(endpoint = "upload_changes", input = Json)]
pub async fn upload_changes(
    player: PlayerKey,
    #[server(default)] games: Vec<Record>,
    #[server(default)] deleted: Vec<GameId>,
    epoch: Option<Epoch>,
) -> Result<Receipt, ApiError> {
    if games.len() + deleted.len() > BATCH {
        return Err(
            Code::BadRequest.because(format!("the limit for one upload is {BATCH} changes"))
        );
    }
    store()?.write(player, epoch, Write::Games { add: games, delete: deleted }).await
}

#[server(endpoint = "list_changes", input = Json)]
pub async fn list_changes(
    player: PlayerKey,
    #[server(default)] after: i64,
    anchor: Option<Anchor>,
    epoch: Option<Epoch>,
) -> Result<Changes, ApiError> {
    store()?.changes(player, epoch, after, anchor).await
}

/// Returns `None`, and stores nothing, while the server knows neither player.
#[server(endpoint = "merge_player", input = Json)]
pub async fn merge_player(
    player: PlayerKey,
    former: PlayerKey,
    epoch: Option<Epoch>,
) -> Result<Option<Epoch>, ApiError> {
    Ok(store()?.write(player, epoch, Write::Merge(store::hash(former))).await?.epoch)
}
