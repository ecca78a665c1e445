//! Async calls to the engine, which runs in Web Workers. Dropping a future cancels its search.

use std::{cell::RefCell, rc::Rc};

use super::worker_channel::{ResponseStream, WorkerChannel, WorkerError};
use crate::engine::{
    Column, ColumnScores, Game, MoveRequest, Opponent, Score, classic,
    coach::{explanation::Explanation, oracle::Oracle},
};
use crate::worker::messages::{SolverRequest, SolverResponse, WorkerRequest};

thread_local! {
    /// The workers that live as long as the page. Each starts on first use, because the solver's
    /// worker needs a 64 MB table and the opening book.
    static SHARED_WORKERS: WorkerPool = WorkerPool::default();
    /// Workers that [`run_dedicated`] has finished with and can reuse.
    static IDLE_WORKERS: WorkerPool = WorkerPool::default();
}

/// Running workers, keyed by script name.
type WorkerPool = RefCell<Vec<(&'static str, Rc<WorkerChannel>)>>;

/// The script of the worker that computes an opponent's moves. The classic opponent doesn't search,
/// so it runs on the main thread, and a first visit needs no worker download.
fn worker_script(opponent: Opponent) -> Option<&'static str> {
    match opponent {
        Opponent::Classic => None,
        _ if opponent.solver_horizon().is_some() => Some(SolverRequest::SCRIPT),
        _ => Some(MoveRequest::SCRIPT),
    }
}

/// Starts an opponent's worker before its first request.
pub fn warm_up(opponent: Opponent) {
    drop(worker_script(opponent).map(shared_worker));
}

pub async fn choose_move(request: MoveRequest) -> Result<Column, WorkerError> {
    match worker_script(request.opponent) {
        None => Ok(classic::choose(request.game.position().map_err(|_| WorkerError)?).0),
        Some(MoveRequest::SCRIPT) => send_request(&request)?.next().await?.ok_or(WorkerError),
        Some(_) => match send_request(&SolverRequest::Move(request))?.next().await? {
            Some(SolverResponse::Move(column)) => Ok(column),
            _ => Err(WorkerError),
        },
    }
}

/// Each column's exact score in an unfinished game. `on_progress` gets the partial results.
pub async fn scores(
    game: Game,
    on_progress: &dyn Fn(ColumnScores),
) -> Result<ColumnScores, WorkerError> {
    let mut responses = send_request(&SolverRequest::Scores(game))?;
    let mut scores = ColumnScores::default();
    while let Some(SolverResponse::Score(column, score)) = responses.next().await? {
        scores.set(column, Score::new(score));
        on_progress(scores);
    }
    Ok(scores)
}

/// The game played to its end with best play on both sides.
pub async fn best_line(mut game: Game) -> Result<Game, WorkerError> {
    let mut responses = send_request(&SolverRequest::BestLine(game))?;
    while let Some(SolverResponse::Move(column)) = responses.next().await? {
        game = game.with_move(column).ok_or(WorkerError)?;
    }
    Ok(game)
}

/// Why an unfinished game is won or drawn.
pub async fn explain(game: Game) -> Result<Explanation, WorkerError> {
    match send_request(&SolverRequest::Explain(game))?.next().await? {
        Some(SolverResponse::Explained(end)) => Explanation::new(game, end).ok_or(WorkerError),
        _ => Err(WorkerError),
    }
}

/// The coach's access to the solver's worker.
pub struct SolverWorker;

impl Oracle for SolverWorker {
    type Error = WorkerError;

    async fn scores(&mut self, game: Game) -> Result<ColumnScores, WorkerError> {
        scores(game, &|_| {}).await
    }

    async fn explanation(&mut self, game: Game) -> Result<Option<Explanation>, WorkerError> {
        if game.outcome().is_some() { Ok(None) } else { explain(game).await.map(Some) }
    }
}

/// Runs a request that can't be interrupted on a worker of its own. Dropping the future terminates
/// the worker.
pub async fn run_dedicated<Q: WorkerRequest>(
    request: &Q,
    mut on_response: impl FnMut(Q::Response),
) -> Result<(), WorkerError> {
    let take_idle = || {
        IDLE_WORKERS.with_borrow_mut(|idle| {
            let index = idle.iter().position(|(script, _)| *script == Q::SCRIPT)?;
            Some(idle.swap_remove(index).1)
        })
    };
    let channel = take_idle().map_or_else(|| WorkerChannel::spawn(Q::SCRIPT), Ok)?;
    let mut responses = channel.clone().request(request);
    while let Some(response) = responses.next().await? {
        on_response(response);
    }
    // Keep at most one idle worker for each script.
    take_idle();
    IDLE_WORKERS.with_borrow_mut(|idle| idle.push((Q::SCRIPT, channel)));
    Ok(())
}

fn send_request<Q: WorkerRequest>(request: &Q) -> Result<ResponseStream<Q>, WorkerError> {
    Ok(shared_worker(Q::SCRIPT)?.request(request))
}

/// The shared worker for a script, started or restarted if necessary.
fn shared_worker(script: &'static str) -> Result<Rc<WorkerChannel>, WorkerError> {
    SHARED_WORKERS.with_borrow_mut(|workers| {
        workers.retain(|(_, channel)| channel.is_alive());
        if let Some((_, channel)) = workers.iter().find(|(name, _)| *name == script) {
            return Ok(channel.clone());
        }
        WorkerChannel::spawn(script).inspect(|channel| workers.push((script, channel.clone())))
    })
}
