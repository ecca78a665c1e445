//! Reactive wrappers around the solver worker. A search is cancelled when its input changes or its
//! component unmounts.

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

use super::stores::FailedEngineTasks;
use crate::app::browser::{
    engine_worker::{self, SolverWorker},
    worker_channel::WorkerError,
};
use crate::engine::{
    Column, ColumnScores, Game,
    coach::{explanation::Explanation, judgement::Judgement, move_reason::MoveReason},
};
use crate::i18n::t;

/// Spawns an engine task that is cancelled when the calling effect re-runs or is disposed. If the
/// task fails, the player is offered a retry.
pub fn spawn_task(task: impl Future<Output = Result<(), WorkerError>> + 'static) {
    let report_failure = expect_context::<FailedEngineTasks>().failure_reporter();
    let task: std::pin::Pin<Box<dyn Future<Output = _>>> = Box::pin(task);
    spawn_local_scoped_with_cancellation(async move {
        if task.await.is_err() {
            report_failure(t!(engine_load_failed));
        }
    });
}

/// The placeholder text to show until the solver responds.
pub fn waiting_text(failed_tasks: FailedEngineTasks) -> &'static str {
    if failed_tasks.has_any() { t!(solver_unavailable) } else { t!(solver_working) }
}

/// The column scores of a position, which arrive one at a time during the search.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ScoreProgress {
    pub so_far: ColumnScores,
    is_complete: bool,
}

impl ScoreProgress {
    pub fn finished(scores: ColumnScores) -> Self {
        Self { so_far: scores, is_complete: true }
    }

    /// The scores, once the search has finished.
    pub fn final_scores(self) -> Option<ColumnScores> {
        self.is_complete.then_some(self.so_far)
    }
}

/// Returns the latest response to `request`, and sends the request again whenever it changes.
/// `send` gets the request and a callback for each response. A response to an earlier request is
/// never returned, not even for one frame.
pub fn latest_response<Q, A, F>(
    request: Memo<Option<Q>>,
    send: impl Fn(Q, Box<dyn Fn(A)>) -> F + 'static,
) -> Memo<Option<A>>
where
    Q: Copy + PartialEq + Send + Sync + 'static,
    A: Clone + PartialEq + Send + Sync + 'static,
    F: Future<Output = Result<(), WorkerError>> + 'static,
{
    let latest = RwSignal::new(None);
    Effect::new(move || {
        if let Some(request) = request.get() {
            let emit = move |response| latest.set(Some((request, response)));
            spawn_task(send(request, Box::new(emit)));
        }
    });
    Memo::new(move |_| {
        latest.get().filter(|&(sent, _)| Some(sent) == request.get()).map(|(_, response)| response)
    })
}

/// The column scores of `game`. Empty if there is no game or it is over.
pub fn scores(game: Memo<Option<Game>>) -> Memo<ScoreProgress> {
    let progress = latest_response(unfinished(game), |game, emit| async move {
        let on_progress = |so_far| emit(ScoreProgress { so_far, is_complete: false });
        let scores = engine_worker::scores(game, &on_progress).await?;
        emit(ScoreProgress::finished(scores));
        Ok(())
    });
    Memo::new(move |_| progress.get().unwrap_or_default())
}

/// `game` continued to its end with best play on both sides.
pub fn best_line(game: Memo<Option<Game>>) -> Memo<Option<Game>> {
    latest_response(game, async |game, emit| engine_worker::best_line(game).await.map(emit))
}

/// Why `game` is won or drawn. `None` during the search, or if the game is over.
pub fn explanation(game: Memo<Option<Game>>) -> Memo<Option<Explanation>> {
    latest_response(unfinished(game), |game, emit| async move {
        engine_worker::explain(game).await.map(emit)
    })
}

/// Why a move is good or bad. The request may name the column to compare it with.
pub fn move_reason(request: Memo<Option<(Judgement, Option<Column>)>>) -> Memo<Option<MoveReason>> {
    latest_response(request, |(judgement, other), emit| async move {
        MoveReason::find(&mut SolverWorker, judgement, other).await.map(emit)
    })
}

fn unfinished(game: Memo<Option<Game>>) -> Memo<Option<Game>> {
    Memo::new(move |_| game.get().filter(|game| game.outcome().is_none()))
}
