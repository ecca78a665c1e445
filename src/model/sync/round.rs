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
    account::{Account, Cookie, Link, Sharing},
    archive::Archive,
    outbox::{Change, Kind},
    storage::{Result, StorageError, Transaction},
    transport::{Reply, Request},
};
use crate::model::protocol::{
    ApiError, BATCH, Changes, Code, Epoch, FeedQuery, PlayerKey, Receipt, Upload,
};

/// The reason that a sync pass stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupted {
    Server(Code),
    Storage(StorageError),
}

impl From<StorageError> for Interrupted {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

/// The in-memory state of one sync pass.
pub struct Round {
    /// The feed has been read to its end, and this pass knows of no newer entries.
    has_caught_up: bool,
    /// A former key that the server reported as not merged. It is merged next.
    unmerged: Option<PlayerKey>,
    /// The maximum number of items in an upload. It is halved when the server can't parse an
    /// upload, until the bad game is isolated.
    batch: u32,
    /// Whether to set the recovery cookie even if it is up to date, so that it does not expire.
    renews_cookie: bool,
}

/// A request, with the account revision that it was based on.
pub struct Asked {
    pub request: Request,
    revision: u32,
}

impl Round {
    pub fn new(renews_cookie: bool) -> Self {
        Self { has_caught_up: false, unmerged: None, batch: BATCH as u32, renews_cookie }
    }

    fn restart(&mut self) {
        *self = Self::new(self.renews_cookie);
    }

    /// Returns the next request, or `None` when the pass is finished. `spare_key` is used if the
    /// device needs a key and has none.
    pub async fn next(
        &mut self,
        db: &mut Archive<impl Transaction>,
        spare_key: Option<PlayerKey>,
    ) -> Result<Option<Asked>> {
        let request = self.request(db, spare_key).await?;
        Ok(request.map(|request| Asked { request, revision: db.revision() }))
    }

    async fn request(
        &mut self,
        db: &mut Archive<impl Transaction>,
        spare_key: Option<PlayerKey>,
    ) -> Result<Option<Request>> {
        if db.account.cookie == Cookie::Unread {
            return Ok(Some(Request::Recover));
        }
        if let Some(&(player, new)) = db.account.to_replace.first() {
            return Ok(Some(Request::Replace { player, new }));
        }
        if let Some(&key) = db.account.to_erase.first() {
            return Ok(Some(Request::Erase(key)));
        }
        let is_sharing = db.account.sharing == Sharing::On;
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
            let waiting = outbox.count(Kind::Game).await? + outbox.count(Kind::Effort).await?;
            if waiting > 0 || outbox.has(Change::Opponent).await? {
                db.account.key = spare_key;
            }
        }
        let account = &db.account;
        let Some(player) = account.key else { return Ok(None) };
        let Some(epoch) = account.epoch else { return Ok(Some(Request::Register(player))) };
        if let Some(former) = self.unmerged.take() {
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
            return Ok(Some(Request::Read(player, query)));
        }
        let renewal = self.renews_cookie.then(|| Request::SetRecovery(account.wanted_cookie()));
        if let Some(request) = cookie_update(&mut db.account).or(renewal) {
            return Ok(Some(request));
        }
        Ok(self.upload(db, epoch).await?.map(|upload| Request::Upload(player, upload)))
    }

    /// Builds the next batch from the outbox. Returns `None` if there is nothing to send.
    async fn upload(&self, db: &Archive<impl Transaction>, epoch: Epoch) -> Result<Option<Upload>> {
        let (account, outbox) = (&db.account, db.outbox());
        // Deletions go first, because they free up the player's quota on the server.
        let deleted = outbox.ids(Kind::Deletion, Some(self.batch)).await?;
        let games =
            if deleted.is_empty() { db.games_to_send(self.batch).await? } else { Vec::new() };
        let opponent = if outbox.has(Change::Opponent).await? { account.opponent } else { None };
        let can_send_progress = deleted.is_empty() && games.is_empty();
        let progress =
            if can_send_progress { db.progress_to_send(self.batch).await? } else { Vec::new() };
        let is_empty = can_send_progress && progress.is_empty() && opponent.is_none();
        let upload = Upload {
            epoch: Some(epoch),
            anchor: account.anchor,
            games,
            deleted,
            opponent,
            progress,
        };
        Ok((!is_empty).then_some(upload))
    }

    /// Applies the reply to a request. If the account has changed since the request was made, the
    /// pass restarts instead.
    pub async fn hear(
        &mut self,
        db: &mut Archive<impl Transaction>,
        Asked { request, revision }: Asked,
        reply: std::result::Result<Reply, ApiError>,
    ) -> std::result::Result<(), Interrupted> {
        let is_outdated = revision != db.revision();
        let account = &mut db.account;
        // These two replies report what the server did, so they apply even to an outdated request.
        match (&request, &reply) {
            (&Request::SetRecovery(sent), Ok(_)) => {
                // If another tab set a different cookie meanwhile, the browser may hold either one.
                let has_raced = matches!(account.cookie, Cookie::Holds(held) if held != sent);
                account.cookie = if has_raced { Cookie::Stale } else { Cookie::Holds(sent) };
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
        match (request, reply) {
            (request, Err(error)) if error.code == Code::KeyEnded => {
                self.restart();
                let ended = request.key().ok_or(Interrupted::Server(error.code))?;
                db.lose_key(ended).await?;
            }
            (Request::Recover, Ok(Reply::Recovered(recovered))) => db.recover(recovered).await?,
            (Request::SetRecovery(_), Ok(_)) => {}
            // A conflict means that this is a late retry, and a restored backup has since separated
            // the two keys.
            (Request::Replace { .. }, Ok(_) | Err(ApiError { code: Code::Conflict, .. })) => {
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
                (account.cookie, account.before_link) = (Cookie::Stale, None);
                account.lost_copies.retain(|&lost| lost != Some(epoch));
            }
            (Request::Read(..), Ok(Reply::Changes(changes))) => self.read(db, changes).await?,
            (Request::Merge { .. }, Ok(_)) => self.has_caught_up = false,
            (Request::Merge { .. }, Err(error)) if error.code == Code::TooManyGames => {
                account.link = Link::Refused;
            }
            (Request::Upload(_, upload), Ok(Reply::Receipt(receipt))) => {
                self.settle(db, upload, receipt).await?;
            }
            (Request::Upload(_, upload), Err(error)) if error.code == Code::BadRequest => {
                match upload.games[..] {
                    [] => return Err(Interrupted::Server(error.code)),
                    [game] => {
                        db.outbox().refuse(game.id, error.code)?;
                        self.batch = BATCH as u32;
                    }
                    ref games => self.batch = games.len() as u32 / 2,
                }
            }
            // A proxy may reject a large body with a response that is not an API error.
            (Request::Upload(_, upload), Err(error))
                if error.code == Code::Garbled
                    && upload.games.len() + upload.progress.len() > 1 =>
            {
                self.batch = (upload.games.len() + upload.progress.len()) as u32 / 2;
            }
            (_, Err(ApiError { code: Code::StartOver, epoch: Some(epoch), .. })) => {
                self.restart();
                db.start_over(Some(epoch)).await?;
            }
            (_, Err(error)) if error.code == Code::PlayerDeleted => {
                (account.sharing, account.has_seat) = (Sharing::Undecided, false);
                // Data under a former key that is not merged yet was not erased with the rest.
                account.has_copy &= account.link.is_unsettled() && !account.former_keys.is_empty();
                db.start_over(None).await?;
            }
            (_, Err(error)) => return Err(Interrupted::Server(error.code)),
            (_, Ok(_)) => return Err(Interrupted::Server(Code::Garbled)),
        }
        Ok(())
    }

    /// Applies one page of the server's feed.
    async fn read(&mut self, db: &mut Archive<impl Transaction>, changes: Changes) -> Result {
        db.strike_out(&changes.deleted).await?;
        db.receive(&changes.games).await?;
        if let Some(update) = changes.progress {
            db.compare_progress(update).await?;
        }
        // A local choice of opponent that has not been uploaded wins over the server's.
        match changes.opponent {
            Some(_) if db.outbox().has(Change::Opponent).await? => {}
            Some(remote) => db.account.opponent = Some(remote),
            None if db.account.opponent.is_some() => db.outbox().add(Change::Opponent)?,
            None => {}
        }

        let account = &mut db.account;
        account.advance(changes.place, changes.anchor);
        self.has_caught_up = !changes.more;
        account.is_refetching &= changes.more;
        let unmerged = changes.unmerged.first().and_then(|&index| account.former_keys.get(index));
        let unmerged = unmerged.copied();
        let remaining = account.former_keys.iter().enumerate();
        let remaining = remaining.filter(|(index, _)| !changes.ended.contains(index));
        account.former_keys = remaining.map(|(_, &key)| key).collect();
        // If a former key was replaced before it was merged, its server copy is out of reach.
        if !changes.ended.is_empty() && account.link.is_unsettled() {
            let lost = account.last_epoch.filter(|&last| Some(last) != account.epoch);
            account.lost_copies.extend(lost.map(Some));
        }
        match (unmerged, account.link) {
            // A merge is expensive, so a refused merge is retried only when the player asks.
            (Some(_), Link::Refused) => {}
            (Some(former), _) => self.unmerged = Some(former),
            (None, Link::Pending | Link::Refused) if !changes.more => account.link = Link::Made,
            (None, _) => {}
        }
        Ok(())
    }

    /// Updates the outbox and the feed cursor from the server's receipt for an upload.
    async fn settle(
        &mut self,
        db: &mut Archive<impl Transaction>,
        upload: Upload,
        receipt: Receipt,
    ) -> Result {
        let (outbox, mut deleted_ids) = (db.outbox(), Vec::new());
        for game in &upload.games {
            match receipt.refused.iter().find(|(id, _)| *id == game.id).map(|(_, error)| error.code)
            {
                None => outbox.forget_game(game.id)?,
                Some(Code::GameDeleted) => deleted_ids.push(game.id),
                // A game that the player has deleted in the meantime is not marked as refused.
                Some(code) if outbox.has(Change::Game(game.id)).await? => {
                    outbox.refuse(game.id, code)?;
                }
                Some(_) => {}
            }
        }
        upload.deleted.iter().try_for_each(|&id| outbox.remove(Change::Deletion(id)))?;
        if upload.opponent.is_some() {
            outbox.remove(Change::Opponent)?;
        }
        db.strike_out(&deleted_ids).await?;
        let knows_progress = db.settle_progress(&upload.progress, receipt.progress).await?;

        let account = &mut db.account;
        // If nobody else has written, there is no need to read this upload back.
        let knows_feed = account.place == receipt.before;
        self.has_caught_up = knows_feed && knows_progress;
        let place = if knows_feed { receipt.after } else { account.place };
        account.advance(place, receipt.anchor);
        // Any feed page that another tab requested before this upload is now out of date.
        account.outdate_requests();
        Ok(())
    }
}

/// The request that brings the cookies up to date, or `None` if they already are.
fn cookie_update(account: &mut Account) -> Option<Request> {
    let wanted = account.wanted_cookie();
    (account.cookie != Cookie::Holds(wanted)).then(|| {
        // Until the reply comes, the cookies may hold the old value or the new one.
        account.cookie = Cookie::Stale;
        Request::SetRecovery(wanted)
    })
}
