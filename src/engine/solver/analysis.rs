//! Scores each column of a position, in resumable slices of work.

use super::{
    narrowing::Narrowing,
    node::{Node, win_at},
    search::Search,
};
use crate::engine::{Column, ColumnScores, Outcome, Played, Position, Score};

/// A resumable job that scores every legal move of a position.
pub struct Analysis {
    goal: Goal,
    /// The columns that have no score yet. The next to be scored is last.
    waiting: Vec<(Column, Child)>,
    /// The scores in the order found: centre order, unless two solvers shared the work.
    scores: Vec<(Column, Score)>,
}

/// How precisely to score the columns.
enum Goal {
    Exact,
    /// Exact scores for the best columns only. Holds the search for the position's own score, which
    /// runs first.
    Best(Narrowing),
    /// Exact scores of at least `win` or at most `loss`. Anything in between is reported as a draw.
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
    /// An analysis that finds every column's exact score.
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

    /// An analysis that scores the best columns exactly. The other columns are only proved worse,
    /// which is much faster.
    pub fn of_the_best(position: Position) -> Self {
        Self { goal: Goal::Best(Narrowing::new(Node::of(position))), ..Self::exact(position) }
    }

    /// An analysis that gives exact scores to columns that win or lose within `plies` (an even
    /// number), and a draw to the rest.
    pub fn within(position: Position, plies: i32) -> Self {
        let horizon = position.board().disc_count() as i32 + plies;
        let goal = Goal::Beyond { win: win_at(horizon - 1).max(1), loss: -win_at(horizon).max(1) };
        Self { goal, ..Self::exact(position) }
    }

    /// The scores found so far.
    pub fn scores(&self) -> &[(Column, Score)] {
        &self.scores
    }

    pub fn by_column(&self) -> ColumnScores {
        let mut scores = ColumnScores::default();
        self.scores.iter().for_each(|&(column, score)| scores.set(column, score));
        scores
    }

    /// Whether a score from a [`best_only`](Self::best_only) analysis is the position's best.
    pub(super) fn is_best(&self, score: Score) -> bool {
        self.is_finished()
            || matches!(&self.goal, Goal::Best(root) if root.exact() == Some(score.get()))
    }

    pub fn is_finished(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Scores one more column. Returns `None` at the node limit, or if no column is left.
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

/// Two solvers can share an exact analysis by starting at opposite ends of the column order.
#[cfg(any(feature = "solver-worker", test))]
impl Analysis {
    pub fn begin_at_the_edges(&mut self) {
        self.waiting.reverse();
    }

    /// Records a score from the other solver. Returns false if the column already has a score.
    pub fn learn(&mut self, column: Column, score: Score) -> bool {
        let Some(index) = self.waiting.iter().position(|&(pending, _)| pending == column) else {
            return false;
        };
        self.waiting.remove(index);
        self.scores.push((column, score));
        true
    }
}
