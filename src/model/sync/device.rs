//! All that a player can do to their history. Each is one transaction, and none waits for the server.

use std::cmp::Reverse;

use super::{
    account::{Account, BeforeLink, Cookie, Erasure, Link, Sharing},
    archive::Archive,
    outbox::{Change, Outbox},
    round::{Interrupted, Round},
    shelves,
    storage::{Access, Result, Storage, StorageError},
    transport::{Reply, Request, Transport},
};
use crate::{
    engine::Seat,
    model::{
        protocol::{Code, MOST_LINKED_KEYS, PlayerKey},
        record::{Effort, Efforts, GameId, Record},
    },
};

/// One tab's hold on a device. Any number of tabs may use one storage at once.
pub struct Device<S, T> {
    pub storage: S,
    pub transport: T,
}

#[derive(Clone, Default)]
pub struct Contents {
    /// Newest first.
    pub records: Vec<Record>,
    /// Entries that could not be read. They are left as they are.
    pub damaged: usize,
}

#[derive(Clone, Copy)]
pub struct Identity {
    pub key: PlayerKey,
    pub browser_only: bool,
}

impl<S: Storage, T: Transport> Device<S, T> {
    /// Runs one round. When it ends well, the server has all that it may have, and this device all that the server had.
    ///
    /// Once a visit, a round should also renew the recovery cookie.
    pub async fn sync(&self, renews_cookie: bool) -> std::result::Result<(), Interrupted> {
        let (mut pass, mut answered) = (Round::new(renews_cookie), None);
        loop {
            let mut db = self.open().await?;
            if let Some((sent, reply)) = answered {
                pass.hear(&mut db, sent, reply).await?;
            }
            let next = pass.next(&mut db, self.transport.draw_key()).await?;
            self.commit(db).await?;
            let Some(sent) = next else { return Ok(()) };
            let reply = self.transport.send(sent.request.clone()).await;
            answered = Some((sent, reply));
        }
    }

    pub async fn contents(&self) -> Result<Contents> {
        let mut games = Contents::default();
        let visit = |record| match record {
            Some(record) => games.records.push(record),
            None => games.damaged += 1,
        };
        shelves::for_each(&self.storage.begin(Access::Read).await?, visit).await?;
        games.records.sort_by_cached_key(|record| Reverse(record.finished_at));
        Ok(games)
    }

    /// Notes how many games could not be read. If that is more than before, the next round fetches all games again.
    pub async fn note_damaged_games(&self, count: u32) -> Result {
        self.edit(async |db| {
            if count > std::mem::replace(&mut db.account.damaged_games, count) {
                (db.account.place, db.account.is_refetching) = (0, true);
                db.recount().await?;
            }
            Ok(())
        })
        .await
    }

    /// The player has been told of the account's [`Incident`](super::Incident).
    pub async fn forget_incident(&self) -> Result {
        self.edit(async |db| {
            db.account.incident = None;
            Ok(())
        })
        .await
    }

    /// Why the server would not take this game, if it would not.
    pub async fn refusal(&self, id: GameId) -> Result<Option<Code>> {
        Outbox(&self.storage.begin(Access::Read).await?).refusal(id).await
    }

    /// Adds games that have just ended.
    pub async fn file(&self, records: &[Record]) -> Result {
        self.edit(async |db| db.file(records).await).await
    }

    /// Adds a game with a friend. It may be offered any number of times, and does not come back once deleted.
    pub async fn keep(&self, record: Record) -> Result {
        self.edit(async |db| db.add_own(&[record]).await).await
    }

    /// Who this is in a room.
    pub async fn identity(&self) -> Result<Option<Identity>> {
        let account = self.account().await?;
        Ok(account.key.map(|key| Identity { key, browser_only: account.sharing != Sharing::On }))
    }

    /// For a player who is about to take a seat, and may have no key yet.
    pub async fn ensure_key(&self) -> Result {
        self.edit(async |db| {
            db.account.key = db.account.key.or_else(|| self.transport.draw_key());
            Ok(())
        })
        .await
    }

    /// Records that the player has a seat, which is worth recovering even if no games are shared. True the first time.
    pub async fn note_seat(&self) -> Result<bool> {
        self.edit(async |db| Ok(!std::mem::replace(&mut db.account.has_seat, true))).await
    }

    /// Says how many of the games were new. Dropped before `progress` has heard 1, it changes nothing.
    pub async fn import(&self, records: &[Record], on_progress: &dyn Fn(f64)) -> Result<usize> {
        self.edit(async |db| db.import(records, on_progress).await).await
    }

    pub async fn delete(&self, id: GameId) -> Result {
        self.edit(async |db| db.delete(id).await).await
    }

    /// Adds what has been done here, and gives that with all that has come from elsewhere.
    pub async fn share_progress(&self, entries: &[Effort]) -> Result<Efforts> {
        self.edit(async |db| db.add_progress(entries).await).await
    }

    pub async fn choose_opponent(&self, opponent: Seat) -> Result {
        self.edit(async |db| {
            db.account.opponent = Some(opponent);
            db.outbox().add(Change::Opponent)
        })
        .await
    }

    /// A choice from before the db kept it. It is sent only if the server has none.
    pub async fn recall_opponent(&self, opponent: Seat) -> Result {
        self.edit(async |db| {
            db.account.opponent.get_or_insert(opponent);
            Ok(())
        })
        .await
    }

    pub async fn set_sharing(&self, sharing: Sharing) -> Result {
        self.edit(async |db| {
            let account = &mut db.account;
            (account.sharing, account.is_sharing_unknown) = (sharing, false);
            if account.link == Link::Ended {
                account.link = if account.key.is_some() { Link::Offered } else { Link::Alone };
            }
            Ok(())
        })
        .await
    }

    /// Has the next round try again whatever the server has refused.
    pub async fn retry_refused(&self) -> Result {
        self.edit(async |db| {
            if db.account.link == Link::Refused {
                db.account.link = Link::Pending;
            }
            db.outbox().retry_refused().await
        })
        .await
    }

    /// This player's key, for another device to take. It is drawn now if there is none yet.
    pub async fn offer_key(&self) -> Result<PlayerKey> {
        self.edit(async |db| {
            let account = &mut db.account;
            account.key = account.key.or_else(|| self.transport.draw_key());
            if account.link == Link::Alone {
                account.link = Link::Offered;
            }
            account.key.ok_or(StorageError::Unavailable)
        })
        .await
    }

    /// Makes this device the player's whose key this is, and turns sharing on. False if both were so already.
    pub async fn link(&self, key: PlayerKey) -> Result<bool> {
        self.edit(async |db| {
            let account = &mut db.account;
            account.code_was_rejected = false;
            let is_settled = !account.link.is_unsettled();
            if account.key == Some(key) && account.sharing == Sharing::On && is_settled {
                return Ok(false);
            }
            let Account { epoch, sharing, link, .. } = *account;
            if account.key != Some(key) {
                account.before_link = Some(BeforeLink { key: account.key, epoch, sharing, link });
            }
            account.is_sharing_unknown = false;
            account.former_keys.extend(account.key.replace(key));
            account.former_keys.retain(|&former| former != key);
            let surplus = account.former_keys.len().saturating_sub(MOST_LINKED_KEYS);
            account.former_keys.drain(..surplus);
            (account.sharing, account.link) = (Sharing::On, Link::Pending);
            db.start_over(None).await.map(|()| true)
        })
        .await
    }

    /// Draws a new key, and has the next round that reaches the server end the old ones. Other devices lose their
    /// link. False, with nothing changed, while a link is unsettled: a former key may then have a copy of its own.
    pub async fn replace_key(&self) -> Result<bool> {
        self.edit(async |db| {
            let account = &mut db.account;
            let Some(old) = account.key.filter(|_| !account.link.is_unsettled()) else {
                return Ok(false);
            };
            let new = self.transport.draw_key().ok_or(StorageError::Unavailable)?;
            account.to_replace.push((old, new));
            // An erasure that is waiting will find the copy under the new key.
            account.to_erase.iter_mut().filter(|key| **key == old).for_each(|key| *key = new);
            account.former_keys.clear();
            account.key = Some(new);
            account.relink(Link::Offered);
            Ok(true)
        })
        .await
    }

    /// Leaves the server's copy to the other devices. This one keeps its games, as a player of its own.
    /// False, with nothing changed, while it cannot tell whether a copy of its own has been merged with theirs.
    pub async fn unlink(&self) -> Result<bool> {
        self.edit(async |db| {
            let account = &mut db.account;
            match (account.link, account.former_keys.last().copied()) {
                (Link::Pending, _) if account.has_copy => return Ok(false),
                (Link::Refused, Some(own_key)) => {
                    account.note_lost_copy();
                    account.former_keys.pop();
                    (account.key, account.link) = (Some(own_key), Link::Offered);
                }
                _ => account.leave(),
            }
            db.start_over(None).await.map(|()| true)
        })
        .await
    }

    /// Stops sharing, and has the next round that reaches the server delete its copy. The games stay here.
    pub async fn erase_copy(&self) -> Result {
        self.edit(async |db| {
            let account = &mut db.account;
            for &key in account.former_keys.iter().chain(&account.key) {
                if !account.to_erase.contains(&key) {
                    account.to_erase.push(key);
                }
            }
            (account.sharing, account.erasure_was_refused) = (Sharing::BrowserOnly, false);
            (account.erasure_is_confirmed, account.is_sharing_unknown) = (false, false);
            account.erase_after_recovery = account.cookie == Cookie::Unread;
            account.before_link.iter_mut().for_each(|before| before.epoch = None);
            // The answer to an earlier erasure says nothing of what has been stored since.
            account.outdate_requests();
            if account.link == Link::Refused {
                account.link = Link::Pending;
            }
            db.start_over(None).await
        })
        .await
    }

    pub async fn accept_refused_erasure(&self) -> Result {
        self.edit(async |db| {
            (db.account.erasure_was_refused, db.account.erasure_is_confirmed) = (false, false);
            Ok(())
        })
        .await
    }

    /// For when there is no room for [`erase_copy`](Self::erase_copy). `None` if nothing is known to have been deleted.
    ///
    /// The next round hears of it as of another device's erasure, and so asks before it uploads.
    pub async fn erase_without_noting(&self) -> Option<Erasure> {
        let account = self.account().await.ok()?;
        // Without an epoch it would not hear.
        if account.sharing == Sharing::On && account.epoch.is_none() {
            return None;
        }
        let (outcome, mut is_confirmed) = (account.confirmed_erasure(), false);
        let replaced = account.to_replace.into_iter().map(|(old, _)| old);
        for key in replaced.chain(account.former_keys).chain(account.key) {
            let reply = self.transport.send(Request::Erase(key)).await.ok()?;
            is_confirmed |= matches!(reply, Reply::Erased(true));
        }
        is_confirmed.then_some(outcome)
    }

    async fn account(&self) -> Result<Account> {
        Ok(Archive::open(self.storage.begin(Access::Read).await?).await?.account)
    }

    async fn edit<R>(
        &self,
        change: impl AsyncFnOnce(&mut Archive<S::Transaction>) -> Result<R>,
    ) -> Result<R> {
        let mut db = self.open().await?;
        let result = change(&mut db).await?;
        self.commit(db).await.map(|()| result)
    }

    async fn open(&self) -> Result<Archive<S::Transaction>> {
        Archive::open(self.storage.begin(Access::Write).await?).await
    }

    async fn commit(&self, db: Archive<S::Transaction>) -> Result {
        let (ledger, status) = db.commit().await?;
        self.storage.announce(ledger, status);
        Ok(())
    }
}
