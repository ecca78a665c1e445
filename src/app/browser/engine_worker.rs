//! Questions for the engine, which thinks in Web Workers. Dropping a future here stops its search.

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
    /// The workers that last as long as the page, by script. The solver's takes a 64 MB table and the book,
    /// so none is started until it is needed.
    static LASTING: Workers = Workers::default();
    /// Those that [`ask_alone`] has done with.
    static IDLE: Workers = Workers::default();
}

type Workers = RefCell<Vec<(&'static str, Rc<Channel>)>>;

/// Where an opponent thinks.
enum Place {
    /// It searches nothing, so a first visit has its reply with no worker to download.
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

/// Starts an opponent's worker ahead of its first question.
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

/// Each column's exact score in an unfinished game. `so_far` hears of them as they are found.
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

/// The key moments of a whole review, each explained.
pub async fn story(review: &[Judgement]) -> Result<Story, NoAnswer> {
    let mut story = Story::begin(review);
    while let Some(candidate) = story.wanted() {
        story.tell(explain(candidate.subject()).await?);
    }
    Ok(story)
}

/// For work that cannot pause. It has a worker to itself, which is ended if the future is dropped.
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
    // One of each kind is enough to keep.
    take_idle();
    IDLE.with_borrow_mut(|idle| idle.push((Q::WORKER, channel)));
    Ok(())
}

fn ask<Q: Question>(request: &Q) -> Result<Answers<Q>, NoAnswer> {
    Ok(lasting(Q::WORKER)?.ask(request))
}

/// A worker that has died is replaced.
fn lasting(script: &'static str) -> Result<Rc<Channel>, NoAnswer> {
    LASTING.with_borrow_mut(|workers| {
        workers.retain(|(_, channel)| channel.is_alive());
        if let Some((_, channel)) = workers.iter().find(|(name, _)| *name == script) {
            return Ok(channel.clone());
        }
        Channel::start(script).inspect(|channel| workers.push((script, channel.clone())))
    })
}
