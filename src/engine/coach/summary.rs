//! Summarises a review: its errors, the move that decided the game, and each side's accuracy.

use super::judgement::Judgement;
use crate::engine::{Color, Outcome, Score};

/// Splits a review's errors into `[visible, deep]`. See [`Judgement::is_deep`].
pub fn errors_by_depth(review: &[Judgement]) -> [Vec<Judgement>; 2] {
    let errors = review.iter().filter(|judgement| judgement.is_error());
    let (deep, visible) = errors.partition(|judgement| judgement.is_deep());
    [visible, deep]
}

/// The solver's view of how a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewVerdict<'a> {
    /// `by` is the last move that changed the outcome.
    OutcomeChanged {
        by: &'a Judgement,
        is_finished: bool,
        /// The move number of the same side's first error that isn't deep.
        easier: Option<usize>,
    },
    /// No move changed the outcome.
    Unchanged(Outcome),
    NoMoves,
}

impl<'a> ReviewVerdict<'a> {
    pub fn from_review(review: &'a [Judgement]) -> Self {
        let Some(last) = review.last() else { return Self::NoMoves };
        let Some(by) = review.iter().rfind(|judgement| !judgement.grade.keeps_outcome()) else {
            return Self::Unchanged(last.forecast().outcome());
        };
        let [visible, _] = errors_by_depth(review);
        let easier =
            visible.iter().find(|judgement| judgement.mover() == by.mover()).map(Judgement::ply);
        Self::OutcomeChanged { by, is_finished: last.after.outcome().is_some(), easier }
    }
}

/// A count of how many of a side's moves kept its outcome. Moves from lost positions aren't
/// counted, because they can't make the outcome worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accuracy {
    pub kept: usize,
    pub counted: usize,
}

impl Accuracy {
    pub fn for_side(review: &[Judgement], side: Color) -> Self {
        let own_moves = review.iter().filter(|judgement| judgement.mover() == side);
        let counted = own_moves.filter(|judgement| judgement.best_score >= Score::DRAW);
        let kept = counted.clone().filter(|judgement| judgement.grade.keeps_outcome()).count();
        Self { kept, counted: counted.count() }
    }

    /// The rounded percentage, or `None` if no moves were counted.
    pub fn percent(self) -> Option<usize> {
        (100 * self.kept + self.counted / 2).checked_div(self.counted)
    }
}
