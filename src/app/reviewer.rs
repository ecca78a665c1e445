//! Reviews the player's finished games in the background, and caches the results in `localStorage`.

use std::{cell::Cell, pin::pin, time::Duration};

use futures::future::{Either, select};
use leptos::{prelude::*, task::spawn_local};

use super::syncing::SyncStore;
use crate::app::browser::{
    clock::sleep, engine_worker::SolverWorker, idle, navigator, storage,
    worker_channel::WorkerError,
};
use crate::engine::coach::judgement::judge_game;
use crate::formats::versioned;
use crate::model::{
    record::{ProgressEntry, Record},
    study::ReviewCache,
};

const KEY: &str = "fourfall.reviews";
/// How long the player must be idle before a review starts.
const IDLE_DELAY: Duration = Duration::from_secs(30);
/// Keeps a phone from heating up.
const DELAY_BETWEEN_GAMES: Duration = Duration::from_secs(3);

thread_local! {
    static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
    /// The history revision at which every game had been reviewed.
    static REVIEWED_REVISION: Cell<Option<u32>> = const { Cell::new(None) };
}

/// The cached reviews. An unreadable cache counts as empty.
pub fn cached() -> ReviewCache {
    storage::read(KEY).and_then(|text| versioned::read(&text).ok()).unwrap_or_default()
}

/// Reviews a game, and adds the result to `reviews` and (if storage has room) to the cache.
pub async fn review(record: &Record, reviews: &mut ReviewCache) -> Result<(), WorkerError> {
    if reviews.copy_from(&cached(), record) {
        return Ok(());
    }
    let game = (record.moves, record.set_up.into());
    let review = judge_game(&mut SolverWorker, game, Vec::new(), |_| {}).await?;
    // Read the cache again, because another tab may have added to it during the search.
    let mut stored = cached();
    stored.add(record, &review);
    reviews.copy_from(&stored, record);
    let _ = storage::write(KEY, &stored);
    Ok(())
}

/// Starts reviewing games in the background. Reviews run only while the page is visible, the player
/// is idle and the device isn't saving power or data. Any input cancels the current one.
pub fn review_when_idle(syncing: SyncStore) {
    let revision = move || Some(syncing.ledger_revision());
    if IS_RUNNING.replace(true) {
        return;
    }
    spawn_local(async move {
        idle::wait_until_idle(IDLE_DELAY).await;
        while REVIEWED_REVISION.get() != revision() {
            let start_revision = revision();
            let history = syncing.read_history().await;
            let entries = untrack(|| syncing.progress().with(<[_]>::to_vec));
            if !review_all(&history.games.records, &entries).await {
                break;
            }
            REVIEWED_REVISION.set(start_revision);
        }
        IS_RUNNING.set(false);
    });
}

/// Reviews every game that needs it. Returns false if it stopped early.
async fn review_all(records: &[Record], entries: &[ProgressEntry]) -> bool {
    let mut reviews = cached();
    while let Some(&record) = reviews.pending(records, entries).first() {
        idle::wait_until_idle(IDLE_DELAY).await;
        if document().hidden() || navigator::should_save_resources().await {
            return false;
        }
        match select(pin!(review(record, &mut reviews)), pin!(idle::next_activity())).await {
            Either::Left((Err(WorkerError), _)) => return false,
            Either::Left((Ok(()), _)) => sleep(DELAY_BETWEEN_GAMES).await,
            Either::Right(_) => {}
        }
    }
    true
}
