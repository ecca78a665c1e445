//! Scores each column of a position, in resumable slices of work.

use super::{narrowing::Narrowing, node::win_score, search::NullWindowSearch};
use crate::engine::{Column, ColumnScores, Outcome, Played, Position, Score};

/// A resumable job that scores every legal move of a position.
pub struct Analysis {
    goal: AnalysisGoal,
    /// The columns that have no score yet. The next to be scored is last.
    pending: Vec<(Column, PendingColumn)>,
    /// The scores in the order found: centre order, unless two solvers shared the work.
    scores: Vec<(Column, Score)>,
}

/// How precisely to score the columns.
enum AnalysisGoal {
    Exact,
    /// Exact scores for the best columns only. Holds the search for the position's own score, which
    /// runs first.
    Best(Narrowing),
    /// Exact scores of at least `win` or at most `loss`. Anything in between is reported as a draw.
    Horizon {
        win: i32,
        loss: i32,
    },
}

enum PendingColumn {
    /// The move ends the game with this score.
    Terminal(i32),
    Unsolved(Narrowing),
}

impl Analysis {
    /// An analysis that finds every column's exact score.
    pub fn exact(position: Position) -> Self {
        let discs = position.board().disc_count() as i32;
        let start = |played| match played {
            Played::Continues(next) => PendingColumn::Unsolved(Narrowing::for_position(next)),
            Played::Ends(Outcome::Win(_)) => PendingColumn::Terminal(win_score(discs + 1)),
            Played::Ends(Outcome::Draw) => PendingColumn::Terminal(0),
        };
        let mut pending: Vec<_> =
            position.moves().map(|(column, played)| (column, start(played))).collect();
        pending.reverse();
        Self { goal: AnalysisGoal::Exact, pending, scores: Vec::new() }
    }

    /// An analysis that scores the best columns exactly. The other columns are only proved worse,
    /// which is much faster.
    pub fn best_only(position: Position) -> Self {
        Self {
            goal: AnalysisGoal::Best(Narrowing::for_position(position)),
            ..Self::exact(position)
        }
    }

    /// An analysis that gives exact scores to columns that win or lose within `plies` (an even
    /// number), and a draw to the rest.
    pub fn within_plies(position: Position, plies: i32) -> Self {
        let horizon = position.board().disc_count() as i32 + plies;
        let (win, loss) = (win_score(horizon - 1).max(1), -win_score(horizon).max(1));
        Self { goal: AnalysisGoal::Horizon { win, loss }, ..Self::exact(position) }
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
            || matches!(&self.goal, AnalysisGoal::Best(root) if root.exact_score() == Some(score.get()))
    }

    pub fn is_finished(&self) -> bool {
        self.pending.is_empty()
    }

    /// Scores one more column. Returns `None` at the node limit, or if no column is left.
    pub(super) fn advance(&mut self, search: &mut NullWindowSearch) -> Option<(Column, Score)> {
        let (column, child) = self.pending.last_mut()?;
        let score = match (child, &mut self.goal) {
            (PendingColumn::Terminal(score), _) => *score,
            (PendingColumn::Unsolved(child), AnalysisGoal::Exact) => -child.finish(search)?,
            (PendingColumn::Unsolved(child), AnalysisGoal::Best(root)) => {
                let best = root.finish(search)?;
                -child.finish_within(-best..=1 - best, search)?
            }
            (PendingColumn::Unsolved(child), &mut AnalysisGoal::Horizon { win, loss }) => {
                let mut score = -child.finish_within(i32::MIN..=1 - win, search)?;
                if score < win {
                    score = -child.finish_within(-loss - 1..=i32::MAX, search)?;
                    score = if score <= loss { score } else { 0 };
                }
                score
            }
        };
        self.scores.push((*column, Score::new(score)));
        self.pending.pop();
        self.scores.last().copied()
    }
}

/// Two solvers can share an exact analysis by starting at opposite ends of the column order.
#[cfg(any(feature = "solver-worker", test))]
impl Analysis {
    pub fn start_from_edges(&mut self) {
        self.pending.reverse();
    }

    /// Records a score from the other solver. Returns false if the column already has a score.
    pub fn insert_score(&mut self, column: Column, score: Score) -> bool {
        let Some(index) = self.pending.iter().position(|&(pending, _)| pending == column) else {
            return false;
        };
        self.pending.remove(index);
        self.scores.push((column, score));
        true
    }
}
