//! What a review comes to.

use super::judgement::Judgement;
use crate::engine::{Color, Outcome, Score};

/// The errors that a person could see, and then the deep ones.
pub fn errors(review: &[Judgement]) -> [Vec<Judgement>; 2] {
    let (deep, visible) = review
        .iter()
        .filter(|judgement| judgement.is_error())
        .partition(|judgement| judgement.is_deep());
    [visible, deep]
}

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict<'a> {
    /// By the last move that changed the outcome.
    Turned {
        by: &'a Judgement,
        is_finished: bool,
        /// The number of that side's first error which a person could see.
        easier: Option<usize>,
    },
    Unchanged(Outcome),
    NoMoves,
}

impl<'a> Verdict<'a> {
    pub fn of(review: &'a [Judgement]) -> Self {
        let Some(last) = review.last() else { return Self::NoMoves };
        let Some(by) = review.iter().rfind(|judgement| !judgement.grade.keeps_outcome()) else {
            return Self::Unchanged(last.forecast().outcome());
        };
        let [visible, _] = errors(review);
        let easier =
            visible.iter().find(|judgement| judgement.mover() == by.mover()).map(Judgement::number);
        Self::Turned { by, is_finished: last.after.outcome().is_some(), easier }
    }
}

/// How many of a side's moves kept its outcome. Moves from lost positions are left out: they cannot fail to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accuracy {
    pub kept: usize,
    pub counted: usize,
}

impl Accuracy {
    pub fn of(review: &[Judgement], side: Color) -> Self {
        let counted = review
            .iter()
            .filter(|judgement| judgement.mover() == side && judgement.best_score >= Score::DRAW);
        let kept = counted.clone().filter(|judgement| judgement.grade.keeps_outcome()).count();
        Self { kept, counted: counted.count() }
    }
    /// `None` if no move counts.
    pub fn percent(self) -> Option<usize> {
        (100 * self.kept + self.counted / 2).checked_div(self.counted)
    }
}
