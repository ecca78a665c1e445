use super::{grade::Grade, reason::Reason};
use crate::engine::{
    Color, Column, ColumnScores, Forecast, Game, Position, Score, Solver, solver::BestLine,
};

/// A forced win of more moves than this takes a solver to see.
const HUMAN_SIGHT: usize = 6;

/// One move of a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub before: Game,
    pub after: Game,
    pub column: Column,
    pub scores: ColumnScores,
    pub score: Score,
    pub best_score: Score,
    pub grade: Grade,
    /// `None` for a move with no fault, and while a [line is wanted](Self::line_wanted).
    pub reason: Option<Reason>,
    position: Position,
}

impl Judgement {
    /// `scores` are those of the position before the move. `None` if the move is not legal.
    pub fn new(before: Game, column: Column, scores: ColumnScores) -> Option<Self> {
        let (position, after) = (before.position().ok()?, before.then(column)?);
        let (score, best_score) = (scores.get(column)?, scores.best()?);
        let grade = Grade::of(score, best_score);
        let reason = match grade {
            Grade::Best => None,
            Grade::Inaccuracy => Reason::immediate(position, column),
            Grade::Mistake | Grade::Blunder => Reason::immediate(position, column)
                .or_else(|| Reason::double_threat(position, column)),
        };
        Some(Self { before, after, column, scores, score, best_score, grade, reason, position })
    }

    /// Where nothing simpler explains an error, the game whose best line does.
    pub fn line_wanted(&self) -> Option<Game> {
        self.subject().filter(|_| self.reason.is_none())
    }

    /// For a move that changed the outcome, the position to explain: the win that it gave up, or that it gave away.
    pub fn subject(&self) -> Option<Game> {
        match self.grade {
            Grade::Best | Grade::Inaccuracy => None,
            Grade::Mistake => Some(self.before),
            Grade::Blunder => Some(self.after),
        }
    }

    /// Takes the best line of the game that [`line_wanted`](Self::line_wanted) gave.
    #[must_use]
    pub fn explained_by(self, line: Game) -> Self {
        let reason = match self.grade {
            Grade::Mistake => Reason::MissedForcedWin { line },
            _ => Reason::ForcedLoss { line },
        };
        Self { reason: Some(reason), ..self }
    }

    /// The move's place in the game, from 1.
    pub fn number(&self) -> usize {
        self.before.moves().len() + 1
    }

    pub fn mover(&self) -> Color {
        self.position.to_move()
    }

    /// With best play after the move.
    pub fn forecast(&self) -> Forecast {
        match Forecast::of(self.position, self.score) {
            Forecast::Win { winner, moves } if winner == self.mover() => {
                Forecast::Win { winner, moves: moves - 1 }
            }
            other => other,
        }
    }

    /// In how many moves the mover could have won, if at all.
    pub fn quickest_win(&self) -> Option<usize> {
        match Forecast::of(self.position, self.best_score) {
            Forecast::Win { winner, moves } if winner == self.mover() => Some(moves),
            _ => None,
        }
    }

    /// Whether the move has a reason, or will have.
    pub fn is_error(&self) -> bool {
        self.reason.is_some() || !self.grade.keeps_outcome()
    }

    /// An error whose consequence lies further ahead than a person can be expected to see.
    pub fn is_deep(&self) -> bool {
        let is_far = |score| {
            !matches!(
                Forecast::of(self.position, score),
                Forecast::Win { moves: ..=HUMAN_SIGHT, .. }
            )
        };
        !self.grade.keeps_outcome() && is_far(self.score) && is_far(self.best_score)
    }
}

impl Solver {
    /// Judges each move of a game but its first `from`.
    pub(crate) fn review(&mut self, game: Game, skip: usize) -> Vec<Judgement> {
        let mut judge = |(played, &column)| {
            let before = game.truncated(played);
            let scores = ColumnScores(self.analyze(before.position().ok()?));
            let judgement = Judgement::new(before, column, scores)?;
            Some(match judgement.line_wanted() {
                Some(start) => judgement.explained_by(BestLine::after(start).finish(self)),
                None => judgement,
            })
        };
        // From the end, because what is proved about later positions shortens the earlier searches.
        let mut review: Vec<_> =
            game.moves().iter().enumerate().skip(skip).rev().filter_map(&mut judge).collect();
        review.reverse();
        review
    }
}
