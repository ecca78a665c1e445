//! Reduces a review to a few key moments, each with an explanation.

use super::{
    explanation::Explanation,
    finish::Finish,
    judgement::Judgement,
    lead::{Kind, Lead},
};
use crate::engine::{Color, Solver};

const MOST_MOMENTS: usize = 3;

/// An important move of a game, with its explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub lead: Lead,
    pub explanation: Explanation,
}

/// A game's key moments, built incrementally: explain each [`next_candidate`](Self::next_candidate)
/// and pass the result to [`add_explanation`](Self::add_explanation).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// The explained moments: the finish, if any, and then the most important first.
    moments: Vec<Moment>,
    /// The candidates still to explain, most important last.
    leads: Vec<Lead>,
}

impl Story {
    /// The review must be complete.
    pub fn begin(review: &[Judgement]) -> Self {
        let finish = finish(review);
        let candidates = Lead::all(review, finish.as_ref());
        let finish = finish.and_then(|finish| found(review, finish));
        let is_not_finish = |candidate: &Lead| {
            finish.as_ref().is_none_or(|moment| moment.lead.number() != candidate.number())
        };
        let candidates = candidates.into_iter().rev().filter(is_not_finish).collect();
        Self { moments: finish.into_iter().collect(), leads: candidates }
    }

    pub fn wanted(&self) -> Option<&Lead> {
        self.leads.last()
    }

    /// Takes the explanation of the next candidate's
    /// [`game_to_explain`](MomentCandidate::game_to_explain). A turning point is dropped if its
    /// line is too long to follow.
    pub fn tell(&mut self, mut explanation: Explanation) {
        let Some(candidate) = self.leads.pop() else { return };
        let side = candidate.judgement.mover();
        if candidate.kind == Kind::MissedWin {
            explanation.from = candidate.judgement.before;
        }
        if candidate.kind != Kind::Turn || explanation.has_a_short_line() {
            self.moments.push(Moment { lead: candidate, explanation });
        }
        if self.moments.iter().filter(|moment| moment.side() == side).count() == MOST_MOMENTS {
            self.leads.retain(|pending| pending.judgement.mover() != side);
        }
    }

    pub fn at(&self, number: usize) -> Option<&Moment> {
        self.moments.iter().find(|moment| moment.lead.number() == number)
    }

    /// The error that best explains the result. In a won game it is one of the loser's moves.
    pub fn verdict(&self) -> Option<&Moment> {
        let errors = || self.moments.iter().filter(|moment| moment.lead.kind != Kind::Found);
        let first = errors().next()?;
        // If the loser had no escape at the end, fall back to its earlier turning point.
        let is_turning_point = |moment: &&Moment| {
            moment.side() == first.side()
                && moment.lead.kind == Kind::Turn
                && moment.explanation.winner() != Some(moment.side())
        };
        errors()
            .find(is_turning_point)
            .filter(|_| first.lead.kind == Kind::Cornered)
            .or(Some(first))
    }

    /// The moments to show to one side, or to a spectator if `side` is `None`: the deciding moment
    /// first, and then the rest in move order.
    pub fn for_side(&self, side: Option<Color>) -> Vec<&Moment> {
        let is_own = |moment: &&Moment| side.is_none_or(|side| side == moment.side());
        let own_finish = self
            .moments
            .first()
            .filter(|moment| moment.lead.kind == Kind::Found && side == Some(moment.side()));
        let has_own = self.moments.iter().any(|moment| is_own(&moment));
        let first = own_finish.or(self.verdict().filter(|moment| is_own(moment) || !has_own));
        let mut rest: Vec<_> =
            self.moments.iter().filter(is_own).filter(|&moment| Some(moment) != first).collect();
        rest.sort_by_key(|moment| moment.lead.number());
        first.into_iter().chain(rest).collect()
    }
}

impl Moment {
    pub fn side(&self) -> Color {
        self.lead.judgement.mover()
    }
}

fn finish(review: &[Judgement]) -> Option<Finish> {
    Finish::of(review.last()?.after, review.first()?.number() - 1)
}

fn found(review: &[Judgement], Finish(explanation): Finish) -> Option<Moment> {
    let judgement = *review.iter().find(|judgement| judgement.before == explanation.from)?;
    let candidate = Lead { judgement, kind: Kind::Found, better: Vec::new(), is_pivot: false };
    Some(Moment { lead: candidate, explanation })
}

impl Solver {
    /// Finds and explains all the key moments of a complete review.
    pub(crate) fn story(&mut self, review: &[Judgement]) -> Story {
        let mut moments = Story::begin(review);
        while let Some(explanation) =
            moments.wanted().and_then(|candidate| self.explain(candidate.subject()))
        {
            moments.tell(explanation);
        }
        moments
    }
}
