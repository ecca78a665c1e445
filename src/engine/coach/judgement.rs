//! Reviews a game by grading each move against the solver's scores.

use super::{grade::Grade, reason::Reason};
use crate::engine::{
    Color, Column, ColumnScores, Forecast, Game, Position, Score, Solver, solver::BestLine,
};

/// A person isn't expected to see a forced win that takes more moves than this.
const MAX_VISIBLE_MOVES: usize = 6;

/// The review of one move: its score, its grade and the reason for any error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub before: Game,
    pub after: Game,
    pub column: Column,
    /// Every column's score before the move.
    pub scores: ColumnScores,
    pub score: Score,
    pub best_score: Score,
    pub grade: Grade,
    /// `None` if the move isn't an error, or if its reason still needs a best line (see
    /// [`pending_line_start`](Self::pending_line_start)).
    pub reason: Option<Reason>,
    position: Position,
}

impl Judgement {
    /// `scores` is for the position before the move. Returns `None` if the move is illegal.
    pub fn new(before: Game, column: Column, scores: ColumnScores) -> Option<Self> {
        let (position, after) = (before.position().ok()?, before.with_move(column)?);
        let (score, best_score) = (scores.get(column)?, scores.best()?);
        let grade = Grade::from_scores(score, best_score);
        let reason = match grade {
            Grade::Best => None,
            Grade::Inaccuracy => Reason::immediate(position, column),
            Grade::Mistake | Grade::Blunder => Reason::immediate(position, column)
                .or_else(|| Reason::double_threat(position, column)),
        };
        Some(Self { before, after, column, scores, score, best_score, grade, reason, position })
    }

    /// For an error with no simple reason, the game whose best line will explain the error.
    pub fn pending_line_start(&self) -> Option<Game> {
        self.game_to_explain().filter(|_| self.reason.is_none())
    }

    /// For a move that changed the outcome, the game that shows the win: before the move for a
    /// missed win, or after it for an allowed loss.
    pub fn game_to_explain(&self) -> Option<Game> {
        match self.grade {
            Grade::Best | Grade::Inaccuracy => None,
            Grade::Mistake => Some(self.before),
            Grade::Blunder => Some(self.after),
        }
    }

    /// Sets the reason, given the best line from [`pending_line_start`](Self::pending_line_start).
    #[must_use]
    pub fn with_best_line(self, line: Game) -> Self {
        let reason = match self.grade {
            Grade::Mistake => Reason::MissedForcedWin { line },
            _ => Reason::ForcedLoss { line },
        };
        Self { reason: Some(reason), ..self }
    }

    /// The move's number in the game, counting from 1.
    pub fn number(&self) -> usize {
        self.before.moves().len() + 1
    }

    pub fn mover(&self) -> Color {
        self.position.to_move()
    }

    /// The result with best play after the move.
    pub fn forecast(&self) -> Forecast {
        match Forecast::from_score(self.position, self.score) {
            Forecast::Win { winner, moves } if winner == self.mover() => {
                Forecast::Win { winner, moves: moves - 1 }
            }
            other => other,
        }
    }

    /// The number of moves in the mover's quickest win before this move, if it had a win.
    pub fn quickest_win(&self) -> Option<usize> {
        Forecast::from_score(self.position, self.best_score).moves_to_win(self.mover())
    }

    /// Whether the move has a reason, or will have once its best line is found.
    pub fn is_error(&self) -> bool {
        self.reason.is_some() || !self.grade.keeps_outcome()
    }

    /// Whether the move changed the outcome further ahead than a person can be expected to see.
    pub fn is_deep(&self) -> bool {
        let is_far = |score| match Forecast::from_score(self.position, score) {
            Forecast::Win { moves, .. } => moves > MAX_VISIBLE_MOVES,
            Forecast::Draw => true,
        };
        !self.grade.keeps_outcome() && is_far(self.score) && is_far(self.best_score)
    }
}

impl Solver {
    /// Judges every move of a game after the first `skip`.
    pub(crate) fn review(&mut self, game: Game, skip: usize) -> Vec<Judgement> {
        let mut judge = |(played, &column)| {
            let before = game.truncated(played);
            let scores = ColumnScores(self.analyze(before.position().ok()?));
            let judgement = Judgement::new(before, column, scores)?;
            Some(match judgement.pending_line_start() {
                Some(start) => judgement.with_best_line(BestLine::new(start).finish(self)),
                None => judgement,
            })
        };
        // Go backwards, because table entries for later positions speed up the earlier searches.
        let mut review: Vec<_> =
            game.moves().iter().enumerate().skip(skip).rev().filter_map(&mut judge).collect();
        review.reverse();
        review
    }
}
