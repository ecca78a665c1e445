//! The scores of a position's columns, found a slice of work at a time.

use super::{
    narrowing::Narrowing,
    node::{Node, win_at},
    search::Search,
};
use crate::engine::{Column, ColumnScores, Outcome, Played, Position, Score};

pub struct Analysis {
    goal: Goal,
    /// The columns still to be scored, last first.
    waiting: Vec<(Column, Child)>,
    /// As they were found: in centre order, unless the work was shared.
    scores: Vec<(Column, Score)>,
}

enum Goal {
    Exact,
    /// It holds the position's own score, which is found first.
    Best(Narrowing),
    /// Wins and losses from these scores outwards are found; all between them count as draws.
    Beyond {
        win: i32,
        loss: i32,
    },
}

enum Child {
    /// The move ends the game with this score.
    Ending(i32),
    Open(Narrowing),
}

impl Analysis {
    /// Every column's exact score.
    pub fn exact(position: Position) -> Self {
        let discs = position.board().disc_count() as i32;
        let start = |played| match played {
            Played::Continues(next) => Child::Open(Narrowing::new(Node::of(next))),
            Played::Ends(Outcome::Win(_)) => Child::Ending(win_at(discs + 1)),
            Played::Ends(Outcome::Draw) => Child::Ending(0),
        };
        let mut pending: Vec<_> =
            position.moves().map(|(column, played)| (column, start(played))).collect();
        pending.reverse();
        Self { goal: Goal::Exact, waiting: pending, scores: Vec::new() }
    }

    /// The best columns' exact score. The others are shown only to be worse, which is much quicker.
    pub fn of_the_best(position: Position) -> Self {
        Self { goal: Goal::Best(Narrowing::new(Node::of(position))), ..Self::exact(position) }
    }

    /// The exact score of each column that wins or loses within an even number of plies, and a draw for the rest.
    pub fn within(position: Position, plies: i32) -> Self {
        let horizon = position.board().disc_count() as i32 + plies;
        let goal = Goal::Beyond { win: win_at(horizon - 1).max(1), loss: -win_at(horizon).max(1) };
        Self { goal, ..Self::exact(position) }
    }

    pub fn scores(&self) -> &[(Column, Score)] {
        &self.scores
    }

    pub fn by_column(&self) -> ColumnScores {
        let mut scores = ColumnScores::default();
        self.scores.iter().for_each(|&(column, score)| scores.set(column, score));
        scores
    }

    /// In an analysis [of the best](Self::of_the_best), whether a score that it has given is the position's own.
    pub(super) fn is_best(&self, score: Score) -> bool {
        self.is_finished()
            || matches!(&self.goal, Goal::Best(root) if root.exact() == Some(score.get()))
    }

    pub fn is_finished(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Scores one more column, unless the search gives up first.
    pub(super) fn advance(&mut self, search: &mut Search) -> Option<(Column, Score)> {
        let (column, child) = self.waiting.last_mut()?;
        let score = match (child, &mut self.goal) {
            (Child::Ending(score), _) => *score,
            (Child::Open(child), Goal::Exact) => -child.finish(search)?,
            (Child::Open(child), Goal::Best(root)) => {
                let best = root.finish(search)?;
                -child.finish_within(-best..=1 - best, search)?
            }
            (Child::Open(child), &mut Goal::Beyond { win, loss }) => {
                let mut score = -child.finish_within(i32::MIN..=1 - win, search)?;
                if score < win {
                    score = -child.finish_within(-loss - 1..=i32::MAX, search)?;
                    score = if score <= loss { score } else { 0 };
                }
                score
            }
        };
        self.scores.push((*column, Score::new(score)));
        self.waiting.pop();
        self.scores.last().copied()
    }
}

/// Two solvers can share an exact analysis by beginning at opposite ends.
#[cfg(any(feature = "solver-worker", test))]
impl Analysis {
    pub fn begin_at_the_edges(&mut self) {
        self.waiting.reverse();
    }

    /// Takes a score that was found elsewhere. False if the column has one already.
    pub fn learn(&mut self, column: Column, score: Score) -> bool {
        let Some(index) = self.waiting.iter().position(|&(pending, _)| pending == column) else {
            return false;
        };
        self.waiting.remove(index);
        self.scores.push((column, score));
        true
    }
}
