//! Write jobs: the transactions that change the database.
//!
//! The backend runs each job in isolation. That puts a player's changes in a single order, on any
//! number of servers, so the feed never shows a change while an earlier one is uncommitted.

use sqlx::AnyConnection;

use super::{
    DbResult,
    caller::{KeyHash, check_anchor, check_epoch, key_ended},
    cluster_clock,
    job_result::{JobOutput, JobResult, reject},
    merge,
    pending_removal::PendingRemoval,
    player::PlayerRow,
    progress,
    quota::Quota,
    room_job::RoomJob,
    tokens::{self, TokenGrant, TokenKind},
    tournament_job::TournamentJob,
};
use crate::engine::Game;
use crate::model::{
    protocol::{Epoch, ErrorCode, Receipt, Token, Upload},
    record::GameId,
};

/// What a new player costs in a [`Quota`]. It is more than one because the row is in several
/// indexes.
const ROWS_PER_PLAYER: u64 = 2;

/// The work of one write transaction.
#[derive(Clone)]
pub enum WriteJob {
    Call(PlayerCall),
    /// Runs the next batch of a merge or erasure.
    ContinueRemoval(PendingRemoval),
    Room(RoomJob),
    Tournament(TournamentJob),
    /// Advances the cluster clock.
    UpdateClock,
    /// Deletes a token, to redeem or revoke it.
    TakeToken(TokenKind, Token),
}

/// An operation on one player's data, with the caller's key and limits.
#[derive(Clone)]
pub struct PlayerCall {
    pub key: KeyHash,
    /// The epoch that the caller expects. If it is given, the call fails once that data is gone.
    pub epoch: Option<Epoch>,
    pub op: PlayerOp,
    pub max_games: i64,
    pub quota: Quota,
}

/// The operation that a [`PlayerCall`] performs.
#[derive(Clone)]
pub enum PlayerOp {
    /// Creates the player, if the key is unknown.
    Register,
    Upload(Upload),
    /// Merges the owner of this key into the caller's player.
    Merge(KeyHash),
    /// Replaces all the player's keys with this key.
    ReplaceKey(KeyHash),
    SaveToken(TokenGrant),
    Erase,
    /// Erases the player, unless they were seen on this day (counted from 1970) or later.
    EraseIfInactive(i64),
    /// Only records that the player was seen today.
    RecordVisit,
    /// Writes this many rows for a new player, and then deletes the player.
    HealthProbe(u64),
}

impl WriteJob {
    /// Runs inside the caller's transaction. A job that rejects its request has changed no games.
    pub async fn run(&self, db: &mut AnyConnection) -> sqlx::Result<JobResult> {
        match self {
            Self::Call(call) => call.run(db).await,
            Self::ContinueRemoval(removal) => {
                Ok(JobResult { output: None, pending_removal: removal.advance(db).await? })
            }
            Self::Room(job) => job.run(db).await,
            Self::Tournament(job) => job.run(db).await,
            Self::UpdateClock => {
                let (now, read_at) = cluster_clock::update(db).await?;
                Ok(JobResult::done(JobOutput::Time(now, read_at)))
            }
            &Self::TakeToken(kind, token) => {
                let key = tokens::take(db, kind, token).await?;
                Ok(JobResult::done(JobOutput::Token(key)))
            }
        }
    }
}

impl PlayerCall {
    /// The keys to lock: the caller's key and the operation's other key, or the caller's key twice.
    pub fn keys(&self) -> [KeyHash; 2] {
        match self.op {
            PlayerOp::Merge(other) | PlayerOp::ReplaceKey(other) => [self.key, other],
            _ => [self.key; 2],
        }
    }

    async fn run(&self, db: &mut AnyConnection) -> sqlx::Result<JobResult> {
        let mut player = PlayerRow::find_by_key(db, self.key).await?;
        let other = match self.op {
            PlayerOp::Merge(key) | PlayerOp::ReplaceKey(key) => {
                PlayerRow::find_by_key(db, key).await?
            }
            _ => None,
        };
        if let Some(source) = player.iter().chain(&other).find_map(|player| player.removal_source) {
            return JobResult::retry_after_removal(db, source).await;
        }
        if player.is_none() {
            if let Some(former) = self.key.find_former_player(db).await? {
                // A revoked key is rejected, unless this repeats the call that replaced the key.
                return match (&self.op, other) {
                    (PlayerOp::ReplaceKey(_), Some(new)) if new.epoch == former => {
                        let receipt = Receipt { epoch: Some(former), ..Receipt::default() };
                        Ok(JobResult::done(JobOutput::Receipt(receipt)))
                    }
                    _ => reject(key_ended()),
                };
            }
            if self.epoch.is_none() && self.creates_player(other.is_some()) {
                if let Err(error) = self.quota.spend(ROWS_PER_PLAYER) {
                    return reject(error);
                }
                player = Some(PlayerRow::create(db, self.key).await?);
            }
        }
        let epoch = player.as_ref().map(|player| player.epoch);
        if let Err(error) = check_epoch(db, self.key, self.epoch, epoch).await? {
            return reject(error);
        }
        match player {
            Some(player) => self.apply(db, player, other).await,
            None => Ok(JobResult::done(JobOutput::Receipt(Receipt::default()))),
        }
    }

    /// Whether the operation should create a player for an unknown key.
    fn creates_player(&self, has_other: bool) -> bool {
        match &self.op {
            PlayerOp::Register | PlayerOp::HealthProbe(_) => true,
            PlayerOp::Upload(upload) => {
                !upload.games.is_empty() || !upload.progress.is_empty() || upload.opponent.is_some()
            }
            PlayerOp::Merge(_) => has_other,
            PlayerOp::ReplaceKey(_)
            | PlayerOp::SaveToken(_)
            | PlayerOp::Erase
            | PlayerOp::EraseIfInactive(_)
            | PlayerOp::RecordVisit => false,
        }
    }

    /// Performs the operation. `other` is the owner of the operation's other key, if there is one.
    async fn apply(
        &self,
        db: &mut AnyConnection,
        mut player: PlayerRow,
        other: Option<PlayerRow>,
    ) -> sqlx::Result<JobResult> {
        if !matches!(self.op, PlayerOp::EraseIfInactive(_)) {
            player.record_visit(db).await?;
        }
        let mut receipt = Ok(Receipt { epoch: Some(player.epoch), ..Receipt::default() });
        let mut pending_removal = None;
        match (&self.op, other) {
            (PlayerOp::Register | PlayerOp::RecordVisit, _) => {}
            (PlayerOp::Upload(upload), _) => {
                receipt = self.apply_upload(db, player, upload).await?
            }
            (&PlayerOp::SaveToken(grant), _) => tokens::save(db, player.epoch, grant).await?,
            (PlayerOp::Merge(_), Some(source)) if source.epoch == player.epoch => {}
            (&PlayerOp::Merge(former), source) => {
                let allowed = merge::check_limits(db, &player, source.as_ref(), self.max_games);
                match (allowed.await?, source) {
                    (Err(error), _) => receipt = Err(error),
                    (Ok(()), None) => merge::add_alias(db, player.epoch, former).await?,
                    (Ok(()), Some(source)) => {
                        pending_removal =
                            PendingRemoval::begin(db, &source, Some(&mut player)).await?;
                    }
                }
            }
            (&PlayerOp::ReplaceKey(new), None) if new.find_former_player(db).await?.is_none() => {
                player.replace_keys(db, new).await?;
            }
            (PlayerOp::ReplaceKey(_), _) => {
                receipt = Err(ErrorCode::Conflict.error("`new` is not a new key"))
            }
            (&PlayerOp::EraseIfInactive(day), _)
                if player.seen_on.is_none_or(|seen| seen >= day) => {}
            (PlayerOp::Erase | PlayerOp::EraseIfInactive(_), _) => {
                pending_removal = PendingRemoval::begin(db, &player, None).await?;
            }
            (&PlayerOp::HealthProbe(rows), _) => {
                for seed in 0..rows {
                    let id = GameId::for_game(seed, Game::new());
                    player.delete_game(db, id, rows as i64).await?;
                }
                player.erase(db).await?;
            }
        }
        Ok(JobResult { output: Some(receipt.map(JobOutput::Receipt)), pending_removal })
    }

    async fn apply_upload(
        &self,
        db: &mut AnyConnection,
        mut player: PlayerRow,
        upload: &Upload,
    ) -> DbResult<Receipt> {
        if let Err(error) = check_anchor(db, player.epoch, upload.anchor).await? {
            return Ok(Err(error));
        }
        let reserved = match self.reserve_rows(db, &player, upload).await? {
            Ok(reserved) => reserved,
            Err(error) => return Ok(Err(error)),
        };
        let (before, ids_before) = (player.feed_end, player.id_count());
        let mut refused = Vec::new();
        // Deletions first, because they make room.
        for &id in &upload.deleted {
            player.delete_game(db, id, self.max_games).await?;
        }
        for &record in &upload.games {
            if let Err(error) = player.add_game(db, record, self.max_games).await? {
                refused.push((record.id, error));
            }
        }
        player.save(db, upload.opponent).await?;
        self.quota.refund(reserved.saturating_sub(player.id_count().abs_diff(ids_before)));
        let progress = match &upload.progress[..] {
            [] => None,
            entries => Some(progress::add(db, player.epoch, entries).await?),
        };
        let (epoch, after) = (Some(player.epoch), player.feed_end);
        let anchor = player.anchor(db).await?;
        Ok(Ok(Receipt { epoch, refused, before, after, anchor, progress }))
    }

    /// Charges the quota for an upload. Returns the rows charged for games and deletions, so that
    /// the unused ones can be refunded.
    async fn reserve_rows(
        &self,
        db: &mut AnyConnection,
        player: &PlayerRow,
        upload: &Upload,
    ) -> DbResult<u64> {
        let ids = upload.games.iter().map(|game| game.id).chain(upload.deleted.iter().copied());
        let (mut rows, progress) = (ids.clone().count() as u64, upload.progress.len() as u64);
        if self.quota.spend(rows + progress).is_ok() {
            return Ok(Ok(rows));
        }
        // A client at its limit can still delete games, and resend games that are already stored.
        for id in ids {
            rows -= u64::from(player.find_game(db, id).await?.is_some());
        }
        Ok(self.quota.spend(rows + progress).map(|()| rows))
    }
}
