//! Async calls to the engine, which runs in Web Workers. Dropping a future cancels its search.

use std::{cell::RefCell, rc::Rc};

use super::channel::{Answers, Channel, NoAnswer};
use crate::{
    engine::{
        Column, ColumnScores, Game, MoveQuestion, Opponent, Score, classic,
        coach::{explanation::Explanation, judgement::Judgement, story::Story},
    },
    worker::messages::{Question, SolverAnswer, SolverQuestion},
};

thread_local! {
    /// The workers that live as long as the page. Each starts on first use, because the solver's
    /// worker needs a 64 MB table and the opening book.
    static LASTING: Workers = Workers::default();
    /// Workers that [`run_dedicated`] has finished with and can reuse.
    static IDLE: Workers = Workers::default();
}

/// Running workers, keyed by script name.
type Workers = RefCell<Vec<(&'static str, Rc<Channel>)>>;

/// Where an opponent's move is computed.
enum Place {
    /// For an opponent that doesn't search, so a first visit needs no worker download.
    InThePage,
    MoveWorker,
    SolverWorker,
}

impl Place {
    fn of(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Classic => Self::InThePage,
            _ if opponent.sight().is_some() => Self::SolverWorker,
            _ => Self::MoveWorker,
        }
    }
}

/// Starts an opponent's worker before its first request.
pub fn warm_up(opponent: Opponent) {
    match Place::of(opponent) {
        Place::InThePage => {}
        Place::MoveWorker => drop(lasting(MoveQuestion::WORKER)),
        Place::SolverWorker => drop(lasting(SolverQuestion::WORKER)),
    }
}

pub async fn choose(request: MoveQuestion) -> Result<Column, NoAnswer> {
    match Place::of(request.opponent) {
        Place::InThePage => Ok(classic::choose(request.game.position().map_err(|_| NoAnswer)?).0),
        Place::MoveWorker => ask(&request)?.next().await?.ok_or(NoAnswer),
        Place::SolverWorker => match ask(&SolverQuestion::Move(request))?.next().await? {
            Some(SolverAnswer::Plays(column)) => Ok(column),
            _ => Err(NoAnswer),
        },
    }
}

/// Each column's exact score in an unfinished game. `on_progress` gets the partial results.
pub async fn scores(
    game: Game,
    on_progress: &dyn Fn(ColumnScores),
) -> Result<ColumnScores, NoAnswer> {
    let (mut responses, mut scores) =
        (ask(&SolverQuestion::Scores(game))?, ColumnScores::default());
    while let Some(SolverAnswer::Scored(column, score)) = responses.next().await? {
        scores.set(column, Score::new(score));
        on_progress(scores);
    }
    Ok(scores)
}

/// The game played to its end with best play on both sides.
pub async fn best_line(mut game: Game) -> Result<Game, NoAnswer> {
    let mut responses = ask(&SolverQuestion::BestLine(game))?;
    while let Some(SolverAnswer::Plays(column)) = responses.next().await? {
        game = game.then(column).ok_or(NoAnswer)?;
    }
    Ok(game)
}

/// Why an unfinished game is won or drawn.
pub async fn explain(game: Game) -> Result<Explanation, NoAnswer> {
    match ask(&SolverQuestion::Explain(game))?.next().await? {
        Some(SolverAnswer::Pictured(pictured)) => Explanation::new(game, pictured).ok_or(NoAnswer),
        _ => Err(NoAnswer),
    }
}

/// Finds and explains the key moments of a reviewed game.
pub async fn story(review: &[Judgement]) -> Result<Story, NoAnswer> {
    let mut story = Story::begin(review);
    while let Some(candidate) = story.wanted() {
        story.tell(explain(candidate.subject()).await?);
    }
    Ok(story)
}

/// Runs a request that can't be interrupted on a worker of its own. Dropping the future terminates
/// the worker.
pub async fn ask_alone<Q: Question>(
    request: &Q,
    mut on_response: impl FnMut(Q::Answer),
) -> Result<(), NoAnswer> {
    let take_idle = || {
        IDLE.with_borrow_mut(|idle| {
            let index = idle.iter().position(|(script, _)| *script == Q::WORKER)?;
            Some(idle.swap_remove(index).1)
        })
    };
    let channel = take_idle().map_or_else(|| Channel::start(Q::WORKER), Ok)?;
    let mut responses = channel.clone().ask(request);
    while let Some(response) = responses.next().await? {
        on_response(response);
    }
    // Keep at most one idle worker for each script.
    take_idle();
    IDLE.with_borrow_mut(|idle| idle.push((Q::WORKER, channel)));
    Ok(())
}

fn ask<Q: Question>(request: &Q) -> Result<Answers<Q>, NoAnswer> {
    Ok(lasting(Q::WORKER)?.ask(request))
}

/// The shared worker for a script, started or restarted if necessary.
fn lasting(script: &'static str) -> Result<Rc<Channel>, NoAnswer> {
    LASTING.with_borrow_mut(|workers| {
        workers.retain(|(_, channel)| channel.is_alive());
        if let Some((_, channel)) = workers.iter().find(|(name, _)| *name == script) {
            return Ok(channel.clone());
        }
        Channel::start(script).inspect(|channel| workers.push((script, channel.clone())))
    })
}
