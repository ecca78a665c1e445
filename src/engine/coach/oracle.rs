//! The coach's access to a solver. The page asks a Web Worker and the command line asks its own
//! [`Solver`], so code that needs several searches is written once, as an `async fn`.

use std::{
    convert::Infallible,
    pin::pin,
    task::{Context, Poll, Waker},
};

use super::explanation::Explanation;
use crate::engine::{ColumnScores, Game, Solver};

/// A source of scores and explanations: a [`Solver`], or a worker that has one.
pub trait Oracle {
    type Error;

    /// Each open column's exact score.
    async fn scores(&mut self, game: Game) -> Result<ColumnScores, Self::Error>;

    /// Why the game is won or drawn, or `None` if it is over.
    async fn explanation(&mut self, game: Game) -> Result<Option<Explanation>, Self::Error>;
}

impl Oracle for Solver {
    type Error = Infallible;

    async fn scores(&mut self, game: Game) -> Result<ColumnScores, Infallible> {
        Ok(ColumnScores(game.position().map(|position| self.analyze(position)).unwrap_or_default()))
    }

    async fn explanation(&mut self, game: Game) -> Result<Option<Explanation>, Infallible> {
        Ok(self.explain(game))
    }
}

/// Runs a future whose oracle is a [`Solver`]. Such a future never waits, so it needs no executor.
pub fn run_now<T>(future: impl Future<Output = Result<T, Infallible>>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(Ok(value)) =
            future.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            return value;
        }
    }
}
