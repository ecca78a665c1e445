//! The server functions for live games. Each action returns the whole room. An action's optional
//! `round` is the game's number in the room, so that a late call can't affect a rematch.

use leptos::{server, server_fn::codec::Json};

#[cfg(feature = "ssr")]
use super::context::{db, live, room_client};
use crate::model::protocol::{ApiError, ColorChoice, Openings, PlayerKey, RoomView, TimeControl};
#[cfg(feature = "ssr")]
use crate::{
    engine::Column,
    model::{
        multiplayer::{RoomCommand, RoomTerms},
        protocol::ErrorCode,
        record::Name,
    },
};

type RoomResult = Result<RoomView, ApiError>;

#[cfg(feature = "ssr")]
fn parse_name(name: Option<String>) -> Result<Option<Name>, ApiError> {
    Name::parse_optional(&name.unwrap_or_default())
        .map_err(|error| ErrorCode::BadRequest.error(error.to_string()))
}

#[server(endpoint = "create_room", input = Json)]
pub async fn create_room(
    player: PlayerKey,
    #[server(default)] color: ColorChoice,
    clock: Option<TimeControl>,
    #[server(default)] openings: Openings,
    name: Option<String>,
    #[server(default)] browser_only: bool,
) -> RoomResult {
    let live = live()?;
    let terms = RoomTerms { color, clock, openings, name: parse_name(name)? };
    live.create_room(player, terms, browser_only, room_client()?, db()?.quota()).await
}

#[server(endpoint = "set_terms", input = Json)]
pub async fn set_terms(
    player: PlayerKey,
    room: String,
    #[server(default)] color: ColorChoice,
    clock: Option<TimeControl>,
    #[server(default)] openings: Openings,
    name: Option<String>,
) -> RoomResult {
    let terms = RoomTerms { color, clock, openings, name: parse_name(name)? };
    live()?.room_command(player, &room, None, RoomCommand::SetTerms(terms)).await
}

#[server(endpoint = "join_room", input = Json)]
pub async fn join_room(
    player: PlayerKey,
    room: String,
    name: Option<String>,
    #[server(default)] browser_only: bool,
) -> RoomResult {
    let join = RoomCommand::Join { name: parse_name(name)?, browser_only };
    live()?.room_command(player, &room, None, join).await
}

#[server(endpoint = "get_room", input = Json)]
pub async fn get_room(room: String, player: Option<PlayerKey>) -> RoomResult {
    live()?.get_room(&room, player).await
}

/// Lists the player's open rooms. `unseen` adds those whose result the player hasn't seen.
#[server(endpoint = "list_rooms", input = Json)]
pub async fn list_rooms(
    player: PlayerKey,
    #[server(default)] unseen: bool,
) -> Result<Vec<RoomView>, ApiError> {
    live()?.list_rooms(player, unseen).await
}

#[server(endpoint = "play_move", input = Json)]
pub async fn play_move(
    player: PlayerKey,
    room: String,
    round: Option<u32>,
    ply: usize,
    column: u8,
) -> RoomResult {
    let column = Column::from_number(column)
        .ok_or_else(|| ErrorCode::BadRequest.error("`column` must be from 1 to 7"))?;
    live()?.room_command(player, &room, round, RoomCommand::Move { ply, column }).await
}

#[server(endpoint = "resign", input = Json)]
pub async fn resign(player: PlayerKey, room: String, round: Option<u32>) -> RoomResult {
    live()?.room_command(player, &room, round, RoomCommand::Resign).await
}

#[server(endpoint = "call_off", input = Json)]
pub async fn call_off(player: PlayerKey, room: String, round: Option<u32>) -> RoomResult {
    live()?.room_command(player, &room, round, RoomCommand::CallOff).await
}

#[server(endpoint = "offer_draw", input = Json)]
pub async fn offer_draw(player: PlayerKey, room: String, round: Option<u32>) -> RoomResult {
    live()?.room_command(player, &room, round, RoomCommand::OfferDraw).await
}

#[server(endpoint = "offer_rematch", input = Json)]
pub async fn offer_rematch(player: PlayerKey, room: String, round: Option<u32>) -> RoomResult {
    // Each player's offer pays for their record of the next game.
    db()?.quota().spend(1)?;
    live()?.room_command(player, &room, round, RoomCommand::OfferRematch).await
}

#[server(endpoint = "decline_offer", input = Json)]
pub async fn decline_offer(player: PlayerKey, room: String, round: Option<u32>) -> RoomResult {
    live()?.room_command(player, &room, round, RoomCommand::Decline).await
}

#[server(endpoint = "claim_game", input = Json)]
pub async fn claim_game(player: PlayerKey, room: String, round: Option<u32>) -> RoomResult {
    live()?.room_command(player, &room, round, RoomCommand::Claim).await
}

#[server(endpoint = "mark_seen", input = Json)]
pub async fn mark_seen(player: PlayerKey, room: String, round: Option<u32>) -> RoomResult {
    live()?.room_command(player, &room, round, RoomCommand::MarkSeen).await
}

#[server(endpoint = "set_browser_only", input = Json)]
pub async fn set_browser_only(player: PlayerKey, room: String, browser_only: bool) -> RoomResult {
    live()?.room_command(player, &room, None, RoomCommand::SetBrowserOnly(browser_only)).await
}
