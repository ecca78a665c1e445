//! Write jobs: the transactions that change the database.
//!
//! The backend runs each job in isolation. That puts a player's changes in a single order, on any
//! number of servers, so the feed never shows a change while an earlier one is uncommitted.

use sqlx::AnyConnection;

use super::{
    Outcome,
    answer::{Answer, Progress},
    caller::{KeyHash, check_anchor, check_epoch, key_ended},
    departure::Departure,
    merge,
    player::Player,
    progress,
    quota::Quota,
    referee,
    room_job::RoomJob,
    tokens::{self, Grant, TokenKind},
};
use crate::{
    engine::Game,
    model::{
        protocol::{ApiError, Code, Epoch, Receipt, Token, Upload},
        record::GameId,
    },
};

/// What a new player costs in a [`Quota`]. It is more than one because the row is in several
/// indexes.
const ROWS_OF_A_PLAYER: u64 = 2;

/// The work of one write transaction.
#[derive(Clone)]
pub enum Job {
    Call(Call),
    /// Runs the next batch of a merge or erasure.
    Continue(Departure),
    Room(RoomJob),
    /// Advances the cluster clock.
    Pulse,
    /// Deletes a token, to redeem or revoke it.
    TakeToken(TokenKind, Token),
}

/// An operation on one player's data, with the caller's key and limits.
#[derive(Clone)]
pub struct Call {
    pub key: KeyHash,
    /// The epoch that the caller expects. If it is given, the call fails once that data is gone.
    pub epoch: Option<Epoch>,
    pub write: Write,
    pub max_games: i64,
    pub quota: Quota,
}

/// The operation that a [`PlayerCall`] performs.
#[derive(Clone)]
pub enum Write {
    /// Creates the player, if the key is unknown.
    Register,
    Upload(Upload),
    /// Merges the owner of this key into the caller's player.
    Merge(KeyHash),
    /// Replaces all the player's keys with this key.
    Replace(KeyHash),
    Grant(Grant),
    Erase,
    /// Erases the player, unless they were seen on this day (counted from 1970) or later.
    Forget(i64),
    /// Only records that the player was seen today.
    Visit,
    /// Writes this many rows for a new player, and then deletes the player.
    Probe(u64),
}

impl Job {
    /// Runs inside the caller's transaction. A job that rejects its request has changed no games.
    pub async fn run(&self, db: &mut AnyConnection) -> sqlx::Result<Progress> {
        match self {
            Self::Call(call) => call.run(db).await,
            Self::Continue(removal) => {
                Ok(Progress { answer: None, unfinished: removal.advance(db).await? })
            }
            Self::Room(job) => job.run(db).await,
            Self::Pulse => {
                let (now, read_at) = referee::pulse(db).await?;
                Ok(Progress::answered(Ok(Answer::Time(now, read_at))))
            }
            &Self::TakeToken(kind, token) => {
                Ok(Progress::answered(Ok(Answer::Token(tokens::take(db, kind, token).await?))))
            }
        }
    }
}

impl Call {
    /// The keys to lock: the caller's key and the operation's other key, or the caller's key twice.
    pub fn keys(&self) -> [KeyHash; 2] {
        match self.write {
            Write::Merge(other) | Write::Replace(other) => [self.key, other],
            _ => [self.key; 2],
        }
    }

    async fn run(&self, db: &mut AnyConnection) -> sqlx::Result<Progress> {
        let mut player = Player::with_key(db, self.key).await?;
        let other = match self.write {
            Write::Merge(key) | Write::Replace(key) => Player::with_key(db, key).await?,
            _ => None,
        };
        if let Some(source) = player.iter().chain(&other).find_map(|player| player.departure) {
            return Ok(Progress { answer: None, unfinished: Departure::of(db, source).await? });
        }
        if player.is_none() {
            if let Some(former) = self.key.former_player(db).await? {
                return Ok(Progress::done(self.under_an_ended_key(former, other)));
            }
            if self.epoch.is_none() && self.needs_a_player(other.is_some()) {
                if let Err(error) = self.quota.spend(ROWS_OF_A_PLAYER) {
                    return Ok(Progress::done(Err(error)));
                }
                player = Some(Player::create(db, self.key).await?);
            }
        }
        let epoch = player.as_ref().map(|player| player.epoch);
        if let Err(error) = check_epoch(db, self.key, self.epoch, epoch).await? {
            return Ok(Progress::done(Err(error)));
        }
        match player {
            Some(player) => self.change(db, player, other).await,
            None => Ok(Progress::done(Ok(Receipt::default()))),
        }
    }

    /// Rejects a call made with a revoked key, unless it repeats the call that replaced the key.
    fn under_an_ended_key(&self, epoch: Epoch, other: Option<Player>) -> Result<Receipt, ApiError> {
        match (&self.write, other) {
            (Write::Replace(_), Some(new)) if new.epoch == epoch => {
                Ok(Receipt { epoch: Some(epoch), ..Receipt::default() })
            }
            _ => Err(key_ended()),
        }
    }

    /// Whether the operation should create a player for an unknown key.
    fn needs_a_player(&self, has_other: bool) -> bool {
        match &self.write {
            Write::Register | Write::Probe(_) => true,
            Write::Upload(upload) => {
                !upload.games.is_empty() || !upload.progress.is_empty() || upload.opponent.is_some()
            }
            Write::Merge(_) => has_other,
            Write::Replace(_)
            | Write::Grant(_)
            | Write::Erase
            | Write::Forget(_)
            | Write::Visit => false,
        }
    }

    /// Performs the operation. `other` is the owner of the operation's other key, if there is one.
    async fn change(
        &self,
        db: &mut AnyConnection,
        mut player: Player,
        other: Option<Player>,
    ) -> sqlx::Result<Progress> {
        if !matches!(self.write, Write::Forget(_)) {
            player.note_visit(db).await?;
        }
        let mut receipt = Ok(Receipt { epoch: Some(player.epoch), ..Receipt::default() });
        let mut pending_removal = None;
        match (&self.write, other) {
            (Write::Register | Write::Visit, _) => {}
            (Write::Upload(upload), _) => receipt = self.take(db, player, upload).await?,
            (&Write::Grant(grant), _) => tokens::save(db, player.epoch, grant).await?,
            (Write::Merge(_), Some(source)) if source.epoch == player.epoch => {}
            (&Write::Merge(former), source) => {
                let allowed = merge::check_limits(db, &player, source.as_ref(), self.max_games);
                match (allowed.await?, source) {
                    (Err(error), _) => receipt = Err(error),
                    (Ok(()), None) => merge::add_key(db, player.epoch, former).await?,
                    (Ok(()), Some(source)) => {
                        pending_removal = Departure::begin(db, &source, Some(&mut player)).await?;
                    }
                }
            }
            (&Write::Replace(new), None) if new.former_player(db).await?.is_none() => {
                player.replace_keys(db, new).await?;
            }
            (Write::Replace(_), _) => {
                receipt = Err(Code::Conflict.because("`new` is not a new key"))
            }
            (&Write::Forget(day), _) if player.seen_on.is_none_or(|seen| seen >= day) => {}
            (Write::Erase | Write::Forget(_), _) => {
                pending_removal = Departure::begin(db, &player, None).await?;
            }
            (&Write::Probe(rows), _) => {
                for seed in 0..rows {
                    player.delete(db, GameId::of_ending(seed, Game::new()), rows as i64).await?;
                }
                player.erase(db).await?;
            }
        }
        Ok(Progress { unfinished: pending_removal, ..Progress::done(receipt) })
    }

    async fn take(
        &self,
        db: &mut AnyConnection,
        mut player: Player,
        upload: &Upload,
    ) -> Outcome<Receipt> {
        if let Err(error) = check_anchor(db, player.epoch, upload.anchor).await? {
            return Ok(Err(error));
        }
        let reserved = match self.reserve_rows(db, &player, upload).await? {
            Ok(reserved) => reserved,
            Err(error) => return Ok(Err(error)),
        };
        let (before, ids_before, mut refused) = (player.feed_end, player.id_count(), Vec::new());
        // Deletions first, because they make room.
        for &id in &upload.deleted {
            player.delete(db, id, self.max_games).await?;
        }
        for &record in &upload.games {
            if let Err(error) = player.add(db, record, self.max_games).await? {
                refused.push((record.id, error));
            }
        }
        player.save(db, upload.opponent).await?;
        self.quota.refund(reserved.saturating_sub(player.id_count().abs_diff(ids_before)));
        let progress = match &upload.progress[..] {
            [] => None,
            entries => Some(progress::add(db, player.epoch, entries).await?),
        };
        let (epoch, after, anchor) =
            (Some(player.epoch), player.feed_end, player.anchor(db).await?);
        Ok(Ok(Receipt { epoch, refused, before, after, anchor, progress }))
    }

    /// Charges the quota for an upload. Returns the rows charged for games and deletions, so that
    /// the unused ones can be refunded.
    async fn reserve_rows(
        &self,
        db: &mut AnyConnection,
        player: &Player,
        upload: &Upload,
    ) -> Outcome<u64> {
        let ids = upload.games.iter().map(|game| game.id).chain(upload.deleted.iter().copied());
        let (mut rows, progress) = (ids.clone().count() as u64, upload.progress.len() as u64);
        if self.quota.spend(rows + progress).is_ok() {
            return Ok(Ok(rows));
        }
        // A client at its limit can still delete games, and resend games that are already stored.
        for id in ids {
            rows -= u64::from(player.find(db, id).await?.is_some());
        }
        Ok(self.quota.spend(rows + progress).map(|()| rows))
    }
}
