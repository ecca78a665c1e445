//! Reduces a review to a few key moments, each with an explanation.

use super::{
    explanation::Explanation,
    finish::WinningSequence,
    judgement::Judgement,
    moment_candidate::{MomentCandidate, MomentKind},
};
use crate::engine::{Color, Solver};

const MAX_MOMENTS_PER_SIDE: usize = 3;

/// An important move of a game, with its explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMoment {
    pub candidate: MomentCandidate,
    pub explanation: Explanation,
}

/// A game's key moments, built incrementally: explain each [`next_candidate`](Self::next_candidate)
/// and pass the result to [`add_explanation`](Self::add_explanation).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMoments {
    /// The explained moments: the start of the winning sequence, if any, and then by importance.
    moments: Vec<KeyMoment>,
    /// The candidates still to explain, most important last.
    candidates: Vec<MomentCandidate>,
}

impl KeyMoments {
    /// The review must be complete.
    pub fn new(review: &[Judgement]) -> Self {
        let finish = find_finish(review);
        let candidates = MomentCandidate::find_all(review, finish.as_ref());
        let finish = finish.and_then(|finish| finish_moment(review, finish));
        let is_not_finish = |candidate: &MomentCandidate| {
            finish.as_ref().is_none_or(|moment| moment.candidate.number() != candidate.number())
        };
        let candidates = candidates.into_iter().rev().filter(is_not_finish).collect();
        Self { moments: finish.into_iter().collect(), candidates }
    }

    pub fn next_candidate(&self) -> Option<&MomentCandidate> {
        self.candidates.last()
    }

    /// Takes the explanation of the next candidate's
    /// [`game_to_explain`](MomentCandidate::game_to_explain). A turning point is dropped if its
    /// line is too long to follow.
    pub fn add_explanation(&mut self, mut explanation: Explanation) {
        let Some(candidate) = self.candidates.pop() else { return };
        let side = candidate.judgement.mover();
        if candidate.kind == MomentKind::MissedWin {
            // The explanation may be of the position after the better move. Show that move too.
            explanation.from = candidate.judgement.before;
        }
        if candidate.kind != MomentKind::TurningPoint || explanation.has_short_line() {
            self.moments.push(KeyMoment { candidate, explanation });
        }
        let shown = self.moments.iter().filter(|moment| moment.side() == side).count();
        if shown == MAX_MOMENTS_PER_SIDE {
            self.candidates.retain(|pending| pending.judgement.mover() != side);
        }
    }

    pub fn at_move(&self, number: usize) -> Option<&KeyMoment> {
        self.moments.iter().find(|moment| moment.candidate.number() == number)
    }

    /// The error that best explains the result. In a won game it is one of the loser's moves.
    pub fn decisive(&self) -> Option<&KeyMoment> {
        let errors = || self.moments.iter().filter(|moment| !moment.is_finish());
        let first = errors().next()?;
        // If the loser had no escape at the end, fall back to its earlier turning point.
        let is_turning_point = |moment: &&KeyMoment| {
            moment.side() == first.side()
                && moment.candidate.kind == MomentKind::TurningPoint
                && moment.explanation.winner() != Some(moment.side())
        };
        let had_no_escape = first.candidate.kind == MomentKind::NoEscape;
        Some(if had_no_escape { errors().find(is_turning_point).unwrap_or(first) } else { first })
    }

    /// The moments to show to one side, or to a spectator if `side` is `None`: the deciding moment
    /// first, and then the rest in move order.
    pub fn for_side(&self, side: Option<Color>) -> Vec<&KeyMoment> {
        let is_own = |moment: &&KeyMoment| side.is_none_or(|side| side == moment.side());
        let finish = self.moments.first().filter(|moment| moment.is_finish());
        let own_finish = finish.filter(|moment| side == Some(moment.side()));
        let has_own = self.moments.iter().any(|moment| is_own(&moment));
        let first = own_finish.or(self.decisive().filter(|moment| is_own(moment) || !has_own));
        let mut rest: Vec<_> =
            self.moments.iter().filter(is_own).filter(|&moment| Some(moment) != first).collect();
        rest.sort_by_key(|moment| moment.candidate.number());
        first.into_iter().chain(rest).collect()
    }
}

impl KeyMoment {
    pub fn side(&self) -> Color {
        self.candidate.judgement.mover()
    }

    fn is_finish(&self) -> bool {
        self.candidate.kind == MomentKind::Finish
    }
}

fn find_finish(review: &[Judgement]) -> Option<WinningSequence> {
    WinningSequence::find(review.last()?.after, review.first()?.number() - 1)
}

fn finish_moment(review: &[Judgement], finish: WinningSequence) -> Option<KeyMoment> {
    let WinningSequence(explanation) = finish;
    let judgement = review.iter().find(|judgement| judgement.before == explanation.from)?;
    let candidate = MomentCandidate::new(judgement, MomentKind::Finish);
    Some(KeyMoment { candidate, explanation })
}

impl Solver {
    /// Finds and explains all the key moments of a complete review.
    pub(crate) fn key_moments(&mut self, review: &[Judgement]) -> KeyMoments {
        let mut moments = KeyMoments::new(review);
        while let Some(candidate) = moments.next_candidate() {
            let Some(explanation) = self.explain(candidate.game_to_explain()) else { break };
            moments.add_explanation(explanation);
        }
        moments
    }
}
