//! One sync pass, as a state machine that chooses the next request and applies its reply.
//!
//! A pass does the following, in order:
//! 1. Recovers a lost key.
//! 2. Sends the key replacements and erasures that the player has requested.
//! 3. Registers the player.
//! 4. Reads the feed, and merges former keys.
//! 5. Sets the recovery cookie.
//! 6. Uploads the outbox.
//!
//! All durable state is in the local database and every request is idempotent, so a pass can be
//! abandoned at any point.

use super::{
    account::{Account, CookieState, LinkState, SharingMode},
    local_db::LocalDb,
    outbox::{OutboxEntry, OutboxKind},
    storage::{Result, StorageError, Transaction},
    transport::{Reply, Request},
};
use crate::model::protocol::{
    ApiError, Changes, Epoch, ErrorCode, FeedQuery, MAX_BATCH, PlayerKey, Receipt, Upload,
};

/// The reason that a sync pass stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyncError {
    Server(ErrorCode),
    Storage(StorageError),
}

impl From<StorageError> for SyncError {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

/// The in-memory state of one sync pass.
pub struct SyncPass {
    /// The feed has been read to its end, and this pass knows of no newer entries.
    has_caught_up: bool,
    /// A former key that the server reported as not merged. It is merged next.
    unmerged_key: Option<PlayerKey>,
    /// The maximum number of items in an upload. It is halved when the server can't parse an
    /// upload, until the bad game is isolated.
    batch_size: u32,
    /// Whether to set the recovery cookie even if it is up to date, so that it does not expire.
    renews_cookie: bool,
}

/// A request, with the account revision that it was based on.
pub struct PassRequest {
    pub request: Request,
    pub revision: u32,
}

impl SyncPass {
    pub fn new(renews_cookie: bool) -> Self {
        let batch_size = MAX_BATCH as u32;
        Self { has_caught_up: false, unmerged_key: None, batch_size, renews_cookie }
    }

    fn restart(&mut self) {
        *self = Self::new(self.renews_cookie);
    }

    /// Returns the next request, or `None` when the pass is finished. `spare_key` is used if the
    /// device needs a key and has none.
    pub async fn next_request(
        &mut self,
        db: &mut LocalDb<impl Transaction>,
        spare_key: Option<PlayerKey>,
    ) -> Result<Option<Request>> {
        if db.account.cookie == CookieState::Unread {
            return Ok(Some(Request::Recover));
        }
        if let Some(&(player, new)) = db.account.to_replace.first() {
            return Ok(Some(Request::ReplaceKey { player, new }));
        }
        if let Some(&key) = db.account.to_erase.first() {
            return Ok(Some(Request::Erase(key)));
        }
        let is_sharing = db.account.sharing == SharingMode::On;
        if (!is_sharing || db.account.key.is_none())
            && let Some(request) = cookie_update(&mut db.account)
        {
            return Ok(Some(request));
        }
        if !is_sharing {
            return Ok(None);
        }
        if db.account.key.is_none() {
            let outbox = db.outbox();
            let games = outbox.count(OutboxKind::Game).await?;
            let entries = outbox.count(OutboxKind::Progress).await?;
            if games + entries > 0 || outbox.contains(OutboxEntry::Opponent).await? {
                db.account.key = spare_key;
            }
        }
        let account = &db.account;
        let Some(player) = account.key else { return Ok(None) };
        let Some(epoch) = account.epoch else { return Ok(Some(Request::Register(player))) };
        if let Some(former) = self.unmerged_key.take() {
            return Ok(Some(Request::Merge { player, former, epoch }));
        }
        if !self.has_caught_up {
            let query = FeedQuery {
                epoch: Some(epoch),
                after: account.place,
                anchor: account.anchor,
                former: account.former_keys.clone(),
                progress: Some(account.progress_seen),
                progress_delta: true,
            };
            return Ok(Some(Request::ReadFeed(player, query)));
        }
        let renewal = self.renews_cookie.then(|| Request::SetRecovery(account.wanted_cookie()));
        if let Some(request) = cookie_update(&mut db.account).or(renewal) {
            return Ok(Some(request));
        }
        Ok(self.next_upload(db, epoch).await?.map(|upload| Request::Upload(player, upload)))
    }

    /// Builds the next batch from the outbox. Returns `None` if there is nothing to send.
    async fn next_upload(
        &self,
        db: &LocalDb<impl Transaction>,
        epoch: Epoch,
    ) -> Result<Option<Upload>> {
        let (account, outbox) = (&db.account, db.outbox());
        let mut upload = Upload { epoch: Some(epoch), anchor: account.anchor, ..Upload::default() };
        // Deletions go first, because they free up the player's quota on the server.
        upload.deleted = outbox.ids(OutboxKind::Deletion, Some(self.batch_size)).await?;
        if upload.deleted.is_empty() {
            upload.games = db.games_to_send(self.batch_size).await?;
        }
        if outbox.contains(OutboxEntry::Opponent).await? {
            upload.opponent = account.opponent;
        }
        if !upload.deleted.is_empty() || !upload.games.is_empty() {
            return Ok(Some(upload));
        }
        upload.progress = db.progress_to_send(self.batch_size).await?;
        Ok((!upload.progress.is_empty() || upload.opponent.is_some()).then_some(upload))
    }

    /// Applies the reply to a request. If the account has changed since the request was made, the
    /// pass restarts instead.
    pub async fn handle_reply(
        &mut self,
        db: &mut LocalDb<impl Transaction>,
        PassRequest { request, revision }: PassRequest,
        reply: std::result::Result<Reply, ApiError>,
    ) -> std::result::Result<(), SyncError> {
        let is_outdated = revision != db.revision();
        let account = &mut db.account;
        // These two replies report what the server did, so they apply even to an outdated request.
        match (&request, &reply) {
            (&Request::SetRecovery(sent), Ok(_)) => {
                // If another tab set a different cookie meanwhile, the browser may hold either one.
                let has_raced = matches!(account.cookie, CookieState::Holds(held) if held != sent);
                account.cookie =
                    if has_raced { CookieState::Stale } else { CookieState::Holds(sent) };
                self.renews_cookie = false;
            }
            (Request::Erase(key), Ok(Reply::Erased(true))) if account.to_erase.contains(key) => {
                account.erasure_is_confirmed = true;
            }
            _ => {}
        }
        if is_outdated {
            // The player, or another tab, has changed what the request was based on.
            self.restart();
            return Ok(());
        }
        let new_epoch = reply.as_ref().err().and_then(|error| error.epoch);
        match (request, reply.map_err(|error| error.code)) {
            (request, Err(ErrorCode::KeyEnded)) => {
                self.restart();
                let ended = request.key().ok_or(SyncError::Server(ErrorCode::KeyEnded))?;
                db.handle_ended_key(ended).await?;
            }
            (Request::Recover, Ok(Reply::Recovered(recovered))) => {
                db.apply_recovery(recovered).await?
            }
            (Request::SetRecovery(_), Ok(_)) => {}
            // A conflict means that this is a late retry, and a restored backup has since separated
            // the two keys.
            (Request::ReplaceKey { .. }, Ok(_) | Err(ErrorCode::Conflict)) => {
                account.to_replace.remove(0);
            }
            (Request::Erase(key), Ok(Reply::Erased(_))) => {
                account.to_erase.retain(|&pending| pending != key);
                account.has_copy &= !account.to_erase.is_empty();
                account.has_seat = false;
            }
            (Request::Register(_), Ok(Reply::Registered(epoch))) => {
                (account.epoch, account.has_copy) = (Some(epoch), true);
                // The server may have recreated the player, without the old cookie's token.
                (account.cookie, account.before_link) = (CookieState::Stale, None);
                account.lost_copies.retain(|&lost| lost != Some(epoch));
            }
            (Request::ReadFeed(..), Ok(Reply::Changes(changes))) => {
                self.apply_changes(db, changes).await?
            }
            (Request::Merge { .. }, Ok(_)) => self.has_caught_up = false,
            (Request::Merge { .. }, Err(ErrorCode::TooManyGames)) => {
                account.link = LinkState::Refused;
            }
            (Request::Upload(_, upload), Ok(Reply::Receipt(receipt))) => {
                self.apply_receipt(db, upload, receipt).await?;
            }
            (Request::Upload(_, upload), Err(code @ ErrorCode::BadRequest)) => {
                match upload.games[..] {
                    [] => return Err(SyncError::Server(code)),
                    [game] => {
                        db.outbox().mark_refused(game.id, code)?;
                        self.batch_size = MAX_BATCH as u32;
                    }
                    ref games => self.batch_size = games.len() as u32 / 2,
                }
            }
            // A proxy may reject a large body with a response that is not an API error.
            (Request::Upload(_, upload), Err(ErrorCode::Garbled))
                if upload.games.len() + upload.progress.len() > 1 =>
            {
                self.batch_size = (upload.games.len() + upload.progress.len()) as u32 / 2;
            }
            (_, Err(ErrorCode::StartOver)) if new_epoch.is_some() => {
                self.restart();
                db.reset_sync(new_epoch).await?;
            }
            (_, Err(ErrorCode::PlayerDeleted)) => {
                (account.sharing, account.has_seat) = (SharingMode::Undecided, false);
                // Data under a former key that is not merged yet was not erased with the rest.
                account.has_copy &= account.link.is_incomplete() && !account.former_keys.is_empty();
                db.reset_sync(None).await?;
            }
            (_, Err(code)) => return Err(SyncError::Server(code)),
            (_, Ok(_)) => return Err(SyncError::Server(ErrorCode::Garbled)),
        }
        Ok(())
    }

    /// Applies one page of the server's feed.
    async fn apply_changes(
        &mut self,
        db: &mut LocalDb<impl Transaction>,
        changes: Changes,
    ) -> Result {
        db.mark_deleted(&changes.deleted).await?;
        db.receive_games(&changes.games).await?;
        if let Some(update) = changes.progress {
            db.apply_progress_update(update).await?;
        }
        // A local choice of opponent that has not been uploaded wins over the server's.
        match changes.opponent {
            Some(_) if db.outbox().contains(OutboxEntry::Opponent).await? => {}
            Some(remote) => db.account.opponent = Some(remote),
            None if db.account.opponent.is_some() => db.outbox().add(OutboxEntry::Opponent)?,
            None => {}
        }

        let account = &mut db.account;
        account.advance_cursor(changes.place, changes.anchor);
        self.has_caught_up = !changes.more;
        account.is_refetching &= changes.more;
        let unmerged = changes.unmerged.first().and_then(|&index| account.former_keys.get(index));
        let unmerged = unmerged.copied();
        let remaining = account.former_keys.iter().enumerate();
        let remaining = remaining.filter(|(index, _)| !changes.ended.contains(index));
        account.former_keys = remaining.map(|(_, &key)| key).collect();
        // If a former key was replaced before it was merged, its server copy is out of reach.
        if !changes.ended.is_empty() && account.link.is_incomplete() {
            let lost = account.last_epoch.filter(|&last| Some(last) != account.epoch);
            account.lost_copies.extend(lost.map(Some));
        }
        match (unmerged, account.link) {
            // A merge is expensive, so a refused merge is retried only when the player asks.
            (Some(_), LinkState::Refused) => {}
            (Some(former), _) => self.unmerged_key = Some(former),
            (None, LinkState::Pending | LinkState::Refused) if !changes.more => {
                account.link = LinkState::Made
            }
            (None, _) => {}
        }
        Ok(())
    }

    /// Updates the outbox and the feed cursor from the server's receipt for an upload.
    async fn apply_receipt(
        &mut self,
        db: &mut LocalDb<impl Transaction>,
        upload: Upload,
        receipt: Receipt,
    ) -> Result {
        let outbox = db.outbox();
        let mut deleted_ids = Vec::new();
        for game in &upload.games {
            let refusal = receipt.refused.iter().find(|(id, _)| *id == game.id);
            match refusal.map(|(_, error)| error.code) {
                None => outbox.remove_game(game.id)?,
                Some(ErrorCode::GameDeleted) => deleted_ids.push(game.id),
                // A game that the player has deleted in the meantime is not marked as refused.
                Some(code) if outbox.contains(OutboxEntry::Game(game.id)).await? => {
                    outbox.mark_refused(game.id, code)?;
                }
                Some(_) => {}
            }
        }
        upload.deleted.iter().try_for_each(|&id| outbox.remove(OutboxEntry::Deletion(id)))?;
        if upload.opponent.is_some() {
            outbox.remove(OutboxEntry::Opponent)?;
        }
        db.mark_deleted(&deleted_ids).await?;
        let knows_progress = db.apply_progress_receipt(&upload.progress, receipt.progress).await?;

        let account = &mut db.account;
        // If nobody else has written, there is no need to read this upload back.
        let knows_feed = account.place == receipt.before;
        self.has_caught_up = knows_feed && knows_progress;
        let place = if knows_feed { receipt.after } else { account.place };
        account.advance_cursor(place, receipt.anchor);
        // Any feed page that another tab requested before this upload is now out of date.
        account.invalidate_requests();
        Ok(())
    }
}

/// The request that brings the cookies up to date, or `None` if they already are.
fn cookie_update(account: &mut Account) -> Option<Request> {
    let wanted = account.wanted_cookie();
    (account.cookie != CookieState::Holds(wanted)).then(|| {
        // Until the reply comes, the cookies may hold the old value or the new one.
        account.cookie = CookieState::Stale;
        Request::SetRecovery(wanted)
    })
}
