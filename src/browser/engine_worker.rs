//! Questions for the engine, which thinks in Web Workers. Dropping a future here stops its search.

use std::{cell::RefCell, rc::Rc};

use js_sys::Int32Array;

use super::channel::{Answer, Channel, NoAnswer};
use crate::{
    engine::{
        Column, ColumnScores, Game, Opponent, Score, Seat,
        lab::branch::{Node, Report},
        opponent::Method,
    },
    play::MoveQuestion,
};

/// The workers that last as long as the page.
#[derive(Clone, Copy)]
enum Kind {
    Quick,
    /// It takes a 64 MB table and the book, so it is not started until it is needed.
    Solver,
}

thread_local! {
    static CHANNELS: RefCell<[Option<Rc<Channel>>; 2]> = RefCell::default();
    static IDLE_LAB_WORKER: RefCell<Option<Rc<Channel>>> = RefCell::default();
}

/// Starts an opponent's worker ahead of its first question.
pub fn warm_up(opponent: Opponent) {
    let _ = Kind::of(opponent).channel();
}

pub async fn choose(
    MoveQuestion { game, opponent, seed }: MoveQuestion,
) -> Result<Column, NoAnswer> {
    let mut answer = Kind::of(opponent).ask(Seat::Computer(opponent).name(), game, seed)?;
    column(&answer.next().await?.ok_or(NoAnswer)?)
}

/// Each column's exact score in an unfinished game. `so_far` hears of them as they are found.
pub async fn scores(game: Game, so_far: &dyn Fn(ColumnScores)) -> Result<ColumnScores, NoAnswer> {
    let (mut answer, mut scores) = (Kind::Solver.ask("scores", game, 0)?, ColumnScores::default());
    while let Some(piece) = answer.next().await? {
        scores.set(column(&piece)?, Score::new(*piece.get(1).ok_or(NoAnswer)?));
        so_far(scores);
    }
    Ok(scores)
}

/// The game played to its end with best play on both sides.
pub async fn best_line(mut game: Game) -> Result<Game, NoAnswer> {
    let mut answer = Kind::Solver.ask("line", game, 0)?;
    while let Some(piece) = answer.next().await? {
        game = game.then(column(&piece)?).ok_or(NoAnswer)?;
    }
    Ok(game)
}

/// Runs minimax on a node for the lab. The search cannot pause, so it has a worker to itself,
/// which is ended if the search is dropped.
pub async fn open_node(node: Node, hear: &dyn Fn(Report)) -> Result<(), NoAnswer> {
    let channel = IDLE_LAB_WORKER.take().map_or_else(|| Channel::start("lab-worker.js"), Ok)?;
    let mut answer = channel.clone().ask(&[Int32Array::from(&node.to_numbers()[..]).into()]);
    while let Some(piece) = answer.next().await? {
        hear(Report::from_numbers(&piece).ok_or(NoAnswer)?);
    }
    IDLE_LAB_WORKER.set(Some(channel));
    Ok(())
}

fn column(piece: &[i32]) -> Result<Column, NoAnswer> {
    piece.first().and_then(|&number| Column::from_number(number as u8)).ok_or(NoAnswer)
}

impl Kind {
    fn of(opponent: Opponent) -> Self {
        if matches!(opponent.method(), Method::Solving(_)) { Self::Solver } else { Self::Quick }
    }

    fn ask(self, kind: &str, game: Game, seed: u64) -> Result<Answer, NoAnswer> {
        Ok(self.channel()?.ask(&[kind.into(), game.to_string().into(), seed.into()]))
    }

    /// A worker that has died is replaced.
    fn channel(self) -> Result<Rc<Channel>, NoAnswer> {
        let script = match self {
            Self::Quick => "worker.js",
            Self::Solver => "solver-worker.js",
        };
        CHANNELS.with_borrow_mut(|channels| {
            let kept = &mut channels[self as usize];
            let channel = kept
                .take()
                .filter(|channel| channel.is_alive())
                .map_or_else(|| Channel::start(script), Ok)?;
            Ok(kept.insert(channel).clone())
        })
    }
}
