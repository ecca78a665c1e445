//! What a review comes to.

use std::fmt;

use super::{grade::Grade, judgement::Judgement};
use crate::engine::{Color, Outcome, Score};

/// The last move that changed the outcome. After it, the result was never in doubt.
pub fn deciding_move(review: &[Judgement]) -> Option<&Judgement> {
    review.iter().rfind(|judgement| !judgement.grade.keeps_outcome())
}

/// The errors that a person could see, and then the deep ones.
pub fn errors(review: &[Judgement]) -> [Vec<Judgement>; 2] {
    let (deep, seen) = review.iter().filter(|it| it.is_error()).partition(|it| it.is_deep());
    [seen, deep]
}

pub fn verdict(review: &[Judgement]) -> String {
    let is_finished = review.last().is_some_and(|last| last.after.outcome().is_some());
    match (deciding_move(review), review.last().map(|last| last.forecast().outcome())) {
        (Some(decider), _) => format!(
            "{}: {}’s column {} turned {} into {}.{}",
            if is_finished {
                format!("Move {} decided the game", decider.number())
            } else {
                format!("The outcome last changed at move {}", decider.number())
            },
            decider.mover(),
            decider.column,
            if decider.best_score > Score::DRAW { "a win" } else { "a draw" },
            if decider.grade == Grade::Mistake { "a draw" } else { "a loss" },
            if decider.is_deep() { easier_lesson(review, decider.mover()) } else { String::new() },
        ),
        (None, Some(Outcome::Win(winner))) => {
            format!("No move changed the outcome: {winner} stood to win throughout.")
        }
        (None, Some(Outcome::Draw)) => {
            "No move changed the outcome: it was drawn throughout.".into()
        }
        (None, None) => "There are no moves to review.".into(),
    }
}

/// What to say after naming a move that nobody could have been expected to avoid.
fn easier_lesson(review: &[Judgement], side: Color) -> String {
    let [seen, _] = errors(review);
    match seen.iter().find(|it| it.mover() == side) {
        Some(error) => format!(" That was hard to see, so start with move {}.", error.number()),
        None => " That was hard to see.".into(),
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
        let counted = review.iter().filter(|it| it.mover() == side && it.best_score >= Score::DRAW);
        let kept = counted.clone().filter(|it| it.grade.keeps_outcome()).count();
        Self { kept, counted: counted.count() }
    }
}

impl fmt::Display for Accuracy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kept, counted } = *self;
        match (100 * kept + counted / 2).checked_div(counted) {
            Some(percent) => {
                write!(f, "kept the outcome in {percent}% of moves ({kept} of {counted})")
            }
            None => f.write_str("never had a win or a draw to keep"),
        }
    }
}
