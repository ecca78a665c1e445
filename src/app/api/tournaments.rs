//! The server functions for tournaments and join codes. Each action returns the whole tournament.

use leptos::{server, server_fn::codec::Json};

#[cfg(feature = "ssr")]
use super::context::{db, guess_limit, live, room_client};
use crate::model::protocol::{
    ApiError, CodeTarget, Openings, PlayerKey, TimeControl, TournamentSummary, TournamentView,
};
#[cfg(feature = "ssr")]
use crate::model::{
    protocol::{ErrorCode, TournamentOptions, ViewDetail},
    record::{Name, NameError},
    tournament::{HostCommand, TournamentCommand},
};

type TournamentResult = Result<TournamentView, ApiError>;

#[cfg(feature = "ssr")]
fn parse_name(name: &str) -> Result<Name, ApiError> {
    name.parse().map_err(|error: NameError| ErrorCode::BadRequest.error(error.to_string()))
}

#[cfg(feature = "ssr")]
async fn send(player: PlayerKey, tournament: &str, command: TournamentCommand) -> TournamentResult {
    live()?.tournament_command(player, tournament, command, db()?.quota()).await
}

#[cfg(feature = "ssr")]
async fn send_as_host(
    player: PlayerKey,
    tournament: &str,
    command: HostCommand,
) -> TournamentResult {
    send(player, tournament, TournamentCommand::Host(command)).await
}

/// Finds the tournament or invitation for a code. A wrong code counts towards the limit on guesses.
#[server(endpoint = "find_code", input = Json)]
pub async fn find_code(code: String) -> Result<CodeTarget, ApiError> {
    let (live, limit) = (live()?, guess_limit()?);
    match code.parse() {
        Ok(code) => limit.check(live.find_code(code).await?),
        Err(_) => limit.check(None),
    }
}

#[server(endpoint = "create_tournament", input = Json)]
pub async fn create_tournament(
    player: PlayerKey,
    name: String,
    rounds: Option<u32>,
    clock: Option<TimeControl>,
    #[server(default)] openings: Openings,
) -> TournamentResult {
    let default = TournamentOptions::default();
    let (rounds, clock) = (rounds.unwrap_or(default.rounds), clock.unwrap_or(default.clock));
    let options = TournamentOptions { rounds, clock, openings };
    live()?.create_tournament(player, name, options, room_client()?, db()?.quota()).await
}

/// Joins by `code`, or by the id in a link, which still works when guesses are being refused.
#[server(endpoint = "join_tournament", input = Json)]
pub async fn join_tournament(
    player: PlayerKey,
    code: Option<String>,
    tournament: Option<String>,
    name: String,
    #[server(default)] browser_only: bool,
) -> TournamentResult {
    let join = TournamentCommand::Join { name: parse_name(&name)?, browser_only };
    let tournament = match (tournament, code) {
        (Some(id), _) => id,
        (None, Some(code)) => match find_code(code).await? {
            CodeTarget::Tournament(id) => id.to_string(),
            CodeTarget::Room(_) => {
                return Err(ErrorCode::NoSuchCode.error("this code is for an invitation"));
            }
        },
        (None, None) => return Err(ErrorCode::BadRequest.error("give `code` or `tournament`")),
    };
    send(player, &tournament, join).await
}

#[server(endpoint = "get_tournament", input = Json)]
pub async fn get_tournament(
    tournament: String,
    player: Option<PlayerKey>,
    #[server(default)] boards: bool,
    #[server(default)] results: bool,
) -> TournamentResult {
    live()?.get_tournament(&tournament, player, ViewDetail { boards, results }).await
}

#[server(endpoint = "list_tournaments", input = Json)]
pub async fn list_tournaments(player: PlayerKey) -> Result<Vec<TournamentSummary>, ApiError> {
    live()?.list_tournaments(player).await
}

#[server(endpoint = "leave_tournament", input = Json)]
pub async fn leave_tournament(player: PlayerKey, tournament: String) -> TournamentResult {
    send(player, &tournament, TournamentCommand::Leave).await
}

#[server(endpoint = "start_round", input = Json)]
pub async fn start_round(player: PlayerKey, tournament: String, round: u32) -> TournamentResult {
    send_as_host(player, &tournament, HostCommand::StartRound(round)).await
}

#[server(endpoint = "pause_tournament", input = Json)]
pub async fn pause_tournament(
    player: PlayerKey,
    tournament: String,
    paused: bool,
) -> TournamentResult {
    send_as_host(player, &tournament, HostCommand::SetPaused(paused)).await
}

#[server(endpoint = "set_entry_open", input = Json)]
pub async fn set_entry_open(player: PlayerKey, tournament: String, open: bool) -> TournamentResult {
    send_as_host(player, &tournament, HostCommand::SetEntryOpen(open)).await
}

#[server(endpoint = "rename_entrant", input = Json)]
pub async fn rename_entrant(
    player: PlayerKey,
    tournament: String,
    entrant: usize,
    name: String,
) -> TournamentResult {
    let rename = HostCommand::Rename { entrant, name: parse_name(&name)? };
    send_as_host(player, &tournament, rename).await
}

#[server(endpoint = "remove_entrant", input = Json)]
pub async fn remove_entrant(
    player: PlayerKey,
    tournament: String,
    entrant: usize,
) -> TournamentResult {
    send_as_host(player, &tournament, HostCommand::Remove { entrant }).await
}

#[server(endpoint = "end_tournament", input = Json)]
pub async fn end_tournament(player: PlayerKey, tournament: String) -> TournamentResult {
    send_as_host(player, &tournament, HostCommand::End).await
}
