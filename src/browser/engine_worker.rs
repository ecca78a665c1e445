//! Questions for the engine, which thinks in Web Workers. Dropping a future here stops its search.

use std::{cell::RefCell, rc::Rc};

use super::channel::{Answers, Channel, NoAnswer};
use crate::{
    engine::{
        Column, ColumnScores, Game, Opponent, Score,
        lab::branch::{Node, Report},
        opponent::Method,
    },
    questions::{MoveQuestion, Question, SolverAnswer, SolverQuestion},
};

thread_local! {
    /// The workers that last as long as the page, by script. The solver's takes a 64 MB table and the book,
    /// so none is started until it is needed.
    static LASTING: RefCell<Vec<(&'static str, Rc<Channel>)>> = RefCell::default();
    static IDLE_LAB_WORKER: RefCell<Option<Rc<Channel>>> = RefCell::default();
}

/// Starts an opponent's worker ahead of its first question.
pub fn warm_up(opponent: Opponent) {
    let _ = lasting(if solves(opponent) { SolverQuestion::WORKER } else { MoveQuestion::WORKER });
}

pub async fn choose(question: MoveQuestion) -> Result<Column, NoAnswer> {
    if !solves(question.opponent) {
        return ask(&question)?.next().await?.ok_or(NoAnswer);
    }
    match ask(&SolverQuestion::Move(question))?.next().await? {
        Some(SolverAnswer::Plays(column)) => Ok(column),
        _ => Err(NoAnswer),
    }
}

/// Each column's exact score in an unfinished game. `so_far` hears of them as they are found.
pub async fn scores(game: Game, so_far: &dyn Fn(ColumnScores)) -> Result<ColumnScores, NoAnswer> {
    let (mut answers, mut scores) = (ask(&SolverQuestion::Scores(game))?, ColumnScores::default());
    while let Some(SolverAnswer::Scored(column, score)) = answers.next().await? {
        scores.set(column, Score::new(score));
        so_far(scores);
    }
    Ok(scores)
}

/// The game played to its end with best play on both sides.
pub async fn best_line(mut game: Game) -> Result<Game, NoAnswer> {
    let mut answers = ask(&SolverQuestion::BestLine(game))?;
    while let Some(SolverAnswer::Plays(column)) = answers.next().await? {
        game = game.then(column).ok_or(NoAnswer)?;
    }
    Ok(game)
}

/// Runs minimax on a node for the lab. The search cannot pause, so it has a worker to itself,
/// which is ended if the search is dropped.
pub async fn open_node(node: Node, hear: &dyn Fn(Report)) -> Result<(), NoAnswer> {
    let channel = IDLE_LAB_WORKER.take().map_or_else(|| Channel::start(Node::WORKER), Ok)?;
    let mut reports = channel.clone().ask(&node);
    while let Some(report) = reports.next().await? {
        hear(report);
    }
    IDLE_LAB_WORKER.set(Some(channel));
    Ok(())
}

fn solves(opponent: Opponent) -> bool {
    matches!(opponent.method(), Method::Solving(_))
}

fn ask<Q: Question>(question: &Q) -> Result<Answers<Q>, NoAnswer> {
    Ok(lasting(Q::WORKER)?.ask(question))
}

/// A worker that has died is replaced.
fn lasting(script: &'static str) -> Result<Rc<Channel>, NoAnswer> {
    LASTING.with_borrow_mut(|workers| {
        workers.retain(|(_, channel)| channel.is_alive());
        if let Some((_, channel)) = workers.iter().find(|(other, _)| *other == script) {
            return Ok(channel.clone());
        }
        Channel::start(script).inspect(|channel| workers.push((script, channel.clone())))
    })
}
