//! Keeps the server's copy in step: read its feed, send the outbox, and agree on the opponent.
//!
//! Every call can be repeated without harm, so a lost reply or a closed tab needs only another round.

use std::{cell::Cell, pin::pin, sync::LazyLock, time::Duration};

use futures::{
    future::{Either, select},
    lock::{Mutex, MutexGuard},
};
use leptos::prelude::*;

use super::Archivist;
use crate::{
    api::{self, ApiError, Code, Epoch, PlayerKey},
    browser::{
        archive::{Archive, Origin},
        clock::sleep,
        database::StorageError,
        document,
        navigator::{self, TabLock},
    },
    history::{Account, Sharing},
    ui::stores::Notice,
};

const CALL_TIME: Duration = Duration::from_secs(30);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(30);

thread_local! {
    /// A round is waiting for its turn, and will see whatever has changed by then.
    static QUEUED: Cell<bool> = const { Cell::new(false) };
    static RETRY: Cell<(Duration, Option<TimeoutHandle>)> = const { Cell::new((FIRST_RETRY, None)) };
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

#[derive(Debug, thiserror::Error)]
pub enum Interrupted {
    #[error("the server could not be reached")]
    Server(#[from] ApiError),
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("the player has turned syncing off")]
    TurnedOff,
}

/// Whose data a round is about.
#[derive(Clone, Copy)]
pub struct Caller {
    pub key: PlayerKey,
    pub epoch: Option<Epoch>,
}

/// False on a server without a database.
pub fn server_keeps_games() -> bool {
    document::root_attribute("data-server").is_some()
}

/// Waits until nothing else, in this tab or another, is talking to the server.
pub async fn take_turn() -> (MutexGuard<'static, ()>, Option<TabLock>) {
    static THIS_TAB: LazyLock<Mutex<()>> = LazyLock::new(Mutex::default);
    (THIS_TAB.lock().await, TabLock::acquire("fourfall.sync").await)
}

/// A server function that gives up in time.
pub async fn call<T>(function: impl Future<Output = Result<T, ApiError>>) -> Result<T, ApiError> {
    match select(pin!(function), pin!(sleep(CALL_TIME))).await {
        Either::Left((answer, _)) => answer,
        Either::Right(_) => Err(Code::Unavailable.because("no answer")),
    }
}

impl Archivist {
    pub(super) async fn sync(self) {
        if !server_keeps_games() || QUEUED.replace(true) {
            return;
        }
        let _turn = take_turn().await;
        QUEUED.set(false);
        let (delay, pending) = RETRY.replace((FIRST_RETRY, None));
        pending.inspect(|retry| retry.clear());

        match self.round().await {
            Err(Interrupted::Server(ApiError { code: Code::PlayerDeleted, .. })) => {
                let pause = async |archive: &mut Archive| {
                    archive.account.sharing = Sharing::Undecided;
                    archive.start_over().await
                };
                let _ = self.edit(pause).await;
            }
            Err(Interrupted::Server(ApiError { code: Code::StartOver, .. })) => {
                let _ = self.request(async |archive| archive.start_over().await).await;
            }
            Err(Interrupted::Server(error)) if error.code != Code::NoDatabase => {
                let retry = set_timeout_with_handle(move || self.work(), delay).ok();
                RETRY.set(((delay * 2).min(LONGEST_RETRY), retry));
            }
            Err(Interrupted::Storage(error @ StorageError::Full)) => {
                self.saving.warn_once(format!(
                    "Games from your other devices cannot be added, because {error}."
                ));
            }
            _ => {}
        }
        self.ask_if_undecided();
    }

    async fn round(self) -> Result<(), Interrupted> {
        let (account, (uploads, deletions)) = self
            .edit(async |archive| Ok((archive.account.clone(), archive.outbox().await?)))
            .await?;
        let has_news = !uploads.is_empty()
            || !deletions.is_empty()
            || untrack(|| self.settings.get()).opponent_unsent;
        // The `online` event starts another round.
        if account.sharing != Sharing::On
            || !navigator::is_online()
            || (account.key.is_none() && !has_news)
        {
            return Ok(());
        }
        let mut caller = Caller { key: self.key().await?, epoch: account.epoch };
        self.merge_former_keys(caller).await?;
        self.read_feed(&mut caller).await?;
        if !has_news {
            return self.agree_on_opponent(caller).await;
        }
        self.agree_on_opponent(caller).await?;
        let sent = self.send_outbox(&mut caller).await;
        self.merge_former_keys(caller).await?;
        // Learns the epoch of a first upload, and finds games whose reply was lost.
        self.read_feed(&mut caller).await.and(sent)
    }

    /// Brings along the devices, and the server's copy, from before this device was linked.
    async fn merge_former_keys(self, caller: Caller) -> Result<(), Interrupted> {
        for former in self.edit(async |archive| Ok(archive.account.former_keys.clone())).await? {
            match call(api::merge_player(caller.key, former, caller.epoch)).await {
                Ok(Some(_)) => {
                    let forget = async |archive: &mut Archive| {
                        archive.account.former_keys.retain(|&key| key != former);
                        Ok(())
                    };
                    self.edit(forget).await?;
                }
                Ok(None) | Err(ApiError { code: Code::TooManyGames, .. }) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    async fn read_feed(self, caller: &mut Caller) -> Result<(), Interrupted> {
        loop {
            let Account { place, anchor, .. } =
                self.edit(async |archive| Ok(archive.account.clone())).await?;
            let changes = call(api::list_changes(caller.key, place, anchor, caller.epoch)).await?;
            caller.epoch = changes.epoch;
            self.edit(async |archive| {
                archive.add(&changes.games, Origin::Server).await?;
                archive.delete(&changes.deleted, Origin::Server).await?;
                (archive.account.epoch, archive.account.place) = (changes.epoch, changes.place);
                archive.account.anchor = changes.anchor;
                Ok(())
            })
            .await?;
            if !changes.more {
                return Ok(());
            }
        }
    }

    /// A choice made here is sent; otherwise the server's is taken. One made during the call stays for the next round.
    async fn agree_on_opponent(self, caller: Caller) -> Result<(), Interrupted> {
        let current = || untrack(|| self.settings.get());
        let before = current();
        if before.opponent_unsent {
            call(api::set_opponent(caller.key, before.opponent, caller.epoch)).await?;
            self.settings.change(|now| now.opponent_unsent = now.opponent != before.opponent);
        } else if let Some(opponent) = call(api::get_opponent(caller.key)).await?
            && !current().opponent_unsent
            && opponent != current().opponent
        {
            untrack(|| self.game.take_opponent_from_elsewhere(opponent));
        }
        Ok(())
    }

    fn ask_if_undecided(self) {
        let undecided =
            untrack(|| self.history.with(|summary| summary.sharing == Sharing::Undecided));
        if !HAS_ASKED.replace(undecided) && undecided {
            let question = "Your games were deleted from the server. They are still in this browser. Upload them again?";
            let choose = |sharing| move || self.attempt(self.set_sharing(sharing));
            let notice = Notice::lasting(question)
                .with_action("Keep them here", choose(Sharing::BrowserOnly));
            self.notices.show(notice.with_action("Upload again", choose(Sharing::On)));
        }
    }
}
