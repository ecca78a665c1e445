//! The stream of a tournament's changes to one client.
//!
//! Every event holds the whole tournament, and every result changes it. So a large tournament sends
//! its results in batches, and only a change that the client must act on goes out at once.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep_until};

use super::{
    hub::Subscription,
    service::LiveService,
    stream::{HEARTBEAT_INTERVAL, ViewStream, stream_end},
    tournaments::parse_tournament_id,
};
use crate::db::{
    ApiResult, caller::KeyHash, player::random_number, quota::Quota, tournament_job::TournamentTask,
};
use crate::engine::Game;
use crate::model::{
    protocol::{Epoch, RoomId, TournamentId, TournamentView, WatchTournamentRequest},
    tournament::{HostCommand, Tournament, TournamentCommand},
};

/// The time between two batches, for each player in the tournament.
const BATCH_TIME_PER_PLAYER: Duration = Duration::from_millis(15);
/// How often a stream with boards reads the games in progress.
const BOARD_INTERVAL: Duration = Duration::from_secs(1);

/// A stream of one tournament's views for one client: the host, a player or a watcher.
pub struct TournamentStream {
    service: LiveService,
    subscription: Subscription<Arc<Tournament>>,
    id: TournamentId,
    key: Option<KeyHash>,
    player: Option<Epoch>,
    /// The tournament that the client has. `None` until it has the current one.
    sent: Option<Arc<Tournament>>,
    sent_at: Instant,
    /// The games in progress when they were last read. `None` for a stream without boards.
    boards: Option<Vec<(RoomId, Game)>>,
    boards_read_at: Instant,
    /// Whether the stream ends after one event.
    once: bool,
    ends_at: Instant,
}

impl LiveService {
    /// Opens a stream of a tournament's changes. If the caller is the host, this keeps a pause
    /// going.
    pub async fn watch_tournament(
        &self,
        request: WatchTournamentRequest,
    ) -> ApiResult<TournamentStream> {
        let WatchTournamentRequest { tournament, player, once, after, boards } = request;
        let (id, key) = (parse_tournament_id(&tournament)?, player.map(KeyHash::of));
        let mut subscription = self.0.tournaments.subscribe(id.0);
        self.0.wake_listener.notify_one();
        let (tournament, player) = self.read_tournament(id, key).await?;
        if !tournament.is_host(player) && tournament.entrant_of(player).is_none() {
            subscription.count_as_watcher()?;
        }
        if let Some(key) = key
            && tournament.needs_check_in(player, self.now().await?)
        {
            let command = TournamentCommand::Host(HostCommand::CheckIn);
            let task = TournamentTask::Command { key, command, quota: Quota::default() };
            self.run_tournament_task(id, task).await?;
        }
        Ok(TournamentStream {
            service: self.clone(),
            subscription,
            id,
            key,
            player,
            sent: (after == Some(tournament.revision)).then_some(tournament),
            sent_at: Instant::now(),
            boards: boards.then(Vec::new),
            boards_read_at: Instant::now(),
            once,
            ends_at: stream_end(random_number() as u64),
        })
    }
}

impl ViewStream for TournamentStream {
    type View = TournamentView;

    async fn next(&mut self) -> Option<TournamentView> {
        self.wait_for_event().await?;
        let tournament = self.subscription.receiver.borrow_and_update().clone()?;
        // Read the boards after the tournament, so that a new round has its boards.
        self.refresh_boards().await?;
        let now = self.service.now().await.ok()?;
        let view = tournament.view(self.player, now, self.boards.as_deref(), false);
        (self.sent, self.sent_at) = (Some(tournament), Instant::now());
        if self.once {
            self.ends_at = Instant::now();
        }
        Some(view)
    }
}

impl TournamentStream {
    /// Waits until there is an event to send. Returns `None` if the stream should end instead.
    async fn wait_for_event(&mut self) -> Option<()> {
        let mut is_closing = self.service.0.is_closing.subscribe();
        while Instant::now() < self.ends_at {
            let latest = self.subscription.receiver.borrow_and_update().clone()?;
            let Some(sent) = &self.sent else { return Some(()) };
            let wait = match *sent == latest {
                true => HEARTBEAT_INTERVAL,
                false if latest.is_urgent_since(sent, self.player) => return Some(()),
                false => BATCH_TIME_PER_PLAYER * latest.holders.len() as u32,
            };
            let has_boards = self.boards.is_some() && latest.is_round_in_progress();
            tokio::select! {
                biased;
                _ = is_closing.wait_for(|&is_closing| is_closing) => return None,
                () = sleep_until(self.ends_at) => return None,
                () = sleep_until(self.sent_at + wait.min(HEARTBEAT_INTERVAL)) => break,
                _ = self.subscription.receiver.changed() => continue,
                () = sleep_until(self.boards_read_at + BOARD_INTERVAL), if has_boards => {}
            }
            if self.refresh_boards().await? {
                return Some(());
            }
        }
        if Instant::now() >= self.ends_at {
            return None;
        }
        // Rereading detects a merge, an erasure, or a change whose notification was lost.
        let (_, player) = Box::pin(self.service.read_tournament(self.id, self.key)).await.ok()?;
        (player == self.player).then_some(())
    }

    /// Rereads the boards, if the stream has them. Returns whether they have changed.
    async fn refresh_boards(&mut self) -> Option<bool> {
        let Some(boards) = &mut self.boards else { return Some(false) };
        let latest = Box::pin(self.service.read_boards(self.id)).await.ok()?;
        self.boards_read_at = Instant::now();
        Some(std::mem::replace(boards, latest) != *boards)
    }
}
