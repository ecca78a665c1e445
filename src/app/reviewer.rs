//! Reviews the player's finished games in the background, and caches the results in `localStorage`.

use std::{cell::Cell, pin::pin, time::Duration};

use futures::future::{Either, select};
use leptos::{prelude::*, task::spawn_local};

use super::syncing::Syncing;
use crate::{
    app::browser::{channel::NoAnswer, clock::sleep, engine_worker, idle, navigator, storage},
    engine::coach::judgement::Judgement,
    formats::versioned,
    model::{
        record::{Effort, Record},
        study::Reviews,
    },
};

const KEY: &str = "fourfall.reviews";
/// How long the player must be idle before a review starts.
const QUIET: Duration = Duration::from_secs(30);
/// Keeps a phone from heating up.
const REST: Duration = Duration::from_secs(3);

thread_local! {
    static IS_AT_WORK: Cell<bool> = const { Cell::new(false) };
    /// The history revision at which every game had been reviewed.
    static DONE_AT: Cell<Option<u32>> = const { Cell::new(None) };
}

/// The cached reviews. An unreadable cache counts as empty.
pub fn cached() -> Reviews {
    storage::read(KEY).and_then(|text| versioned::read(&text).ok()).unwrap_or_default()
}

/// Reviews a game, and adds the result to `reviews` and (if storage has room) to the cache.
pub async fn review(record: &Record, reviews: &mut Reviews) -> Result<(), NoAnswer> {
    if reviews.copy_from(&cached(), record) {
        return Ok(());
    }
    let (game, mut judgements) = (record.moves, Vec::new());
    // Start from the end of the game, where searches are fastest.
    for (ply, &column) in game.moves().iter().enumerate().skip(record.set_up.into()).rev() {
        let before = game.truncated(ply);
        let scores = engine_worker::scores(before, &|_| {}).await?;
        judgements.insert(0, Judgement::new(before, column, scores).ok_or(NoAnswer)?);
    }
    let story = engine_worker::story(&judgements).await?;
    // Read the cache again, because another tab may have added to it during the search.
    let mut stored = cached();
    [&mut stored, reviews].into_iter().for_each(|set| set.add(record, &story));
    let _ = storage::write(KEY, &stored);
    Ok(())
}

/// Starts reviewing games in the background. Reviews run only while the page is visible, the player
/// is idle and the device isn't saving power or data. Any input cancels the current one.
pub fn review_when_idle(syncing: Syncing) {
    let revision = move || Some(untrack(|| syncing.history.with(|ledger| ledger.revision)));
    if IS_AT_WORK.replace(true) {
        return;
    }
    spawn_local(async move {
        idle::quiet_for(QUIET).await;
        while DONE_AT.get() != revision() {
            let start_revision = revision();
            let entries =
                untrack(|| syncing.learner().lessons.with(|lessons| lessons.all().to_vec()));
            if !review_all(&syncing.read().await.contents.records, &entries).await {
                break;
            }
            DONE_AT.set(start_revision);
        }
        IS_AT_WORK.set(false);
    });
}

/// Reviews every game that needs it. Returns false if it stopped early.
async fn review_all(records: &[Record], entries: &[Effort]) -> bool {
    let mut reviews = cached();
    while let Some(&record) = reviews.wanted(records, entries).first() {
        idle::quiet_for(QUIET).await;
        if document().hidden() || navigator::is_saving().await {
            return false;
        }
        match select(pin!(review(record, &mut reviews)), pin!(idle::next_activity())).await {
            Either::Left((Err(NoAnswer), _)) => return false,
            Either::Left((Ok(()), _)) => sleep(REST).await,
            Either::Right(_) => {}
        }
    }
    true
}
