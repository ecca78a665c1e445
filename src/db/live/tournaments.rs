//! The [`LiveService`] methods that create, read and change tournaments.

use std::sync::Arc;

use super::service::LiveService;
use crate::db::{
    ApiResult,
    caller::KeyHash,
    connection_manager::{unavailable, with_timeout},
    quota::{Quota, RoomClient},
    room_row,
    secret::random_u128,
    tournament_job::{TournamentJob, TournamentTask},
    tournament_row::{self, no_such_tournament},
    write_job::WriteJob,
};
use crate::engine::Game;
use crate::model::{
    protocol::{
        Epoch, PlayerKey, RoomId, TournamentId, TournamentOptions, TournamentSummary,
        TournamentView, ViewDetail,
    },
    tournament::{Tournament, TournamentCommand},
};

/// What a tournament costs in a [`Quota`], before any player joins.
const ROWS_PER_TOURNAMENT: u64 = 10;

impl LiveService {
    pub async fn create_tournament(
        &self,
        host: PlayerKey,
        name: String,
        options: TournamentOptions,
        client: RoomClient,
        quota: &Quota,
    ) -> ApiResult<TournamentView> {
        let id = TournamentId(self.id_with_unused_code().await?);
        self.0.db.register(host).await?;
        quota.spend(ROWS_PER_TOURNAMENT)?;
        let task = TournamentTask::Create { key: KeyHash::of(host), name, options, client };
        self.run_tournament_task(id, task).await.inspect_err(|_| quota.refund(ROWS_PER_TOURNAMENT))
    }

    /// Applies a player's command. An unknown player who joins is registered first.
    pub async fn tournament_command(
        &self,
        player: PlayerKey,
        tournament: &str,
        command: TournamentCommand,
        quota: &Quota,
    ) -> ApiResult<TournamentView> {
        let (id, key) = (parse_tournament_id(tournament)?, KeyHash::of(player));
        if matches!(command, TournamentCommand::Join { .. })
            && let (_, None) = self.read_revision(id, Some(key)).await?
        {
            self.0.db.clone().with_quota(quota.clone()).register(player).await?;
        }
        let task = TournamentTask::Command { key, command, quota: quota.clone() };
        self.run_tournament_task(id, task).await
    }

    pub async fn get_tournament(
        &self,
        tournament: &str,
        player: Option<PlayerKey>,
        detail: ViewDetail,
    ) -> ApiResult<TournamentView> {
        let id = parse_tournament_id(tournament)?;
        let (tournament, player) = self.read_tournament(id, player.map(KeyHash::of)).await?;
        let boards = if detail.boards { Some(self.read_boards(id).await?) } else { None };
        Ok(tournament.view(player, self.now().await?, boards.as_deref(), detail.results))
    }

    /// The tournaments that the player hosts or has joined.
    pub async fn list_tournaments(&self, key: PlayerKey) -> ApiResult<Vec<TournamentSummary>> {
        let (mut snapshot, Some(player)) = self.0.db.read_player(key).await? else {
            return Ok(Vec::new());
        };
        with_timeout(tournament_row::list(&mut snapshot, player.epoch)).await
    }

    /// Reads a tournament and the caller's player, and publishes the tournament to subscribers if
    /// it has changed.
    pub(super) async fn read_tournament(
        &self,
        id: TournamentId,
        key: Option<KeyHash>,
    ) -> ApiResult<(Arc<Tournament>, Option<Epoch>)> {
        let known = self.0.tournaments.revision(id.0);
        let (revision, player) = self.read_revision(id, key).await?;
        // Hundreds of players ask for the same revision, so reuse the subscribers' copy.
        let cached = self.0.tournaments.latest(id.0).filter(|cached| cached.revision == revision);
        if let Some(tournament) = cached {
            return Ok((tournament, player));
        }
        let find =
            async { tournament_row::find(&mut *self.0.db.manager.snapshot().await?, id).await };
        let tournament = Arc::new(with_timeout(find).await??);
        self.publish_tournament(&tournament, known);
        Ok((tournament, player))
    }

    /// The moves of the tournament's games in progress, in a stable order.
    pub(super) async fn read_boards(&self, id: TournamentId) -> ApiResult<Vec<(RoomId, Game)>> {
        let manager = &self.0.db.manager;
        let list = async { room_row::list_in_tournament(&mut *manager.reader().await?, id).await };
        let mut rooms = with_timeout(list).await?;
        rooms.sort_by_key(|room| room.id.0);
        Ok(rooms.iter().map(|room| (room.id, room.moves())).collect())
    }

    /// Runs a task, and returns the caller's view.
    pub(super) async fn run_tournament_task(
        &self,
        tournament: TournamentId,
        task: TournamentTask,
    ) -> ApiResult<TournamentView> {
        let (now, random) = (self.now().await?, random_u128()?);
        let job = WriteJob::Tournament(TournamentJob { tournament, task, now, random });
        let change = self.run_job(job).await?;
        change.result?;
        Ok(change.tournament.ok_or_else(unavailable)?.view(change.player, now, None, false))
    }

    async fn read_revision(
        &self,
        id: TournamentId,
        key: Option<KeyHash>,
    ) -> ApiResult<(i64, Option<Epoch>)> {
        let manager = &self.0.db.manager;
        with_timeout(async {
            tournament_row::find_revision(&mut *manager.reader().await?, id, key).await
        })
        .await?
    }
}

/// Parses a tournament id. A malformed id gives the same error as an unknown tournament.
pub(super) fn parse_tournament_id(tournament: &str) -> ApiResult<TournamentId> {
    tournament.parse().map_err(|_| no_such_tournament())
}
