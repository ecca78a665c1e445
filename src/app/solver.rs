//! Reactive wrappers around the solver worker. A search is cancelled when its input changes or its
//! component unmounts.

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::stores::Stalled;
use crate::{
    app::browser::{channel::NoAnswer, engine_worker},
    engine::{ColumnScores, Game, coach::explanation::Explanation},
    i18n::t,
};

/// Spawns an engine task that is cancelled when the calling effect re-runs or is disposed. If the
/// task fails, the player is offered a retry.
pub fn work(task: impl Future<Output = Result<(), NoAnswer>> + 'static) {
    let report_failure = expect_context::<Stalled>().watch();
    let task: std::pin::Pin<Box<dyn Future<Output = _>>> = Box::pin(task);
    spawn_local_scoped_with_cancellation(async move {
        if task.await.is_err() {
            report_failure(t!(engine_failed));
        }
    });
}

/// The placeholder text to show until the solver responds.
pub fn waiting(failed_tasks: Stalled) -> &'static str {
    if failed_tasks.any() { t!(no_answer) } else { t!(working_it_out) }
}

/// The column scores of a position, which arrive one at a time during the search.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Scoring {
    pub so_far: ColumnScores,
    is_complete: bool,
}

impl Scoring {
    pub fn finished(scores: ColumnScores) -> Self {
        Self { so_far: scores, is_complete: true }
    }

    /// The scores, once the search has finished.
    pub fn complete(self) -> Option<ColumnScores> {
        self.is_complete.then_some(self.so_far)
    }
}

/// Returns the latest response to `request`, and sends the request again whenever it changes.
/// `send` gets the request and a callback for each response. A response to an earlier request is
/// never returned, not even for one frame.
pub fn follow<Q, A, F>(
    request: Memo<Option<Q>>,
    send: impl Fn(Q, Box<dyn Fn(A)>) -> F + 'static,
) -> Memo<Option<A>>
where
    Q: Copy + PartialEq + Send + Sync + 'static,
    A: Clone + PartialEq + Send + Sync + 'static,
    F: Future<Output = Result<(), NoAnswer>> + 'static,
{
    let latest = RwSignal::new(None);
    Effect::new(move || {
        if let Some(request) = request.get() {
            work(send(request, Box::new(move |response| latest.set(Some((request, response))))));
        }
    });
    Memo::new(move |_| {
        latest.get().filter(|&(sent, _)| Some(sent) == request.get()).map(|(_, response)| response)
    })
}

/// The column scores of `game`. Empty if there is no game or it is over.
pub fn scores(game: Memo<Option<Game>>) -> Memo<Scoring> {
    let scoring = follow(unfinished(game), |game, emit| async move {
        let so_far =
            engine_worker::scores(game, &|so_far| emit(Scoring { so_far, is_complete: false }))
                .await?;
        emit(Scoring::finished(so_far));
        Ok(())
    });
    Memo::new(move |_| scoring.get().unwrap_or_default())
}

/// `game` continued to its end with best play on both sides.
pub fn best_line(game: Memo<Option<Game>>) -> Memo<Option<Game>> {
    follow(game, |game, emit| async move { engine_worker::best_line(game).await.map(emit) })
}

/// Why `game` is won or drawn. `None` during the search, or if the game is over.
pub fn explanation(game: Memo<Option<Game>>) -> Memo<Option<Explanation>> {
    follow(
        unfinished(game),
        |game, emit| async move { engine_worker::explain(game).await.map(emit) },
    )
}

fn unfinished(game: Memo<Option<Game>>) -> Memo<Option<Game>> {
    Memo::new(move |_| game.get().filter(|game| game.outcome().is_none()))
}
