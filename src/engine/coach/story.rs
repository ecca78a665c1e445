//! A game as a few key moments, each with its explanation.

use super::{
    explanation::Explanation,
    finish::Finish,
    judgement::Judgement,
    lead::{Kind, Lead},
};
use crate::engine::{Color, Solver};

/// For each side.
const MOST_MOMENTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub lead: Lead,
    pub explanation: Explanation,
}

/// It is told by explaining each [wanted](Self::wanted) lead in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// The weightiest first.
    moments: Vec<Moment>,
    /// The weightiest last.
    leads: Vec<Lead>,
}

impl Story {
    /// The review must be whole.
    pub fn begin(review: &[Judgement]) -> Self {
        let finish = finish(review);
        let leads = Lead::all(review, finish.as_ref());
        let found = finish.and_then(|finish| found(review, finish));
        let is_another =
            |it: &Lead| found.as_ref().is_none_or(|found| found.lead.number() != it.number());
        let leads = leads.into_iter().rev().filter(is_another).collect();
        Self { moments: found.into_iter().collect(), leads }
    }

    pub fn wanted(&self) -> Option<&Lead> {
        self.leads.last()
    }

    /// Takes the explanation of the wanted lead's [subject](Lead::subject).
    pub fn tell(&mut self, mut explanation: Explanation) {
        let Some(lead) = self.leads.pop() else { return };
        let side = lead.judgement.mover();
        if lead.kind == Kind::MissedWin {
            explanation.from = lead.judgement.before;
        }
        if lead.kind != Kind::Turn || explanation.has_a_short_line() {
            self.moments.push(Moment { lead, explanation });
        }
        if self.moments.iter().filter(|it| it.side() == side).count() == MOST_MOMENTS {
            self.leads.retain(|it| it.judgement.mover() != side);
        }
    }

    pub fn at(&self, number: usize) -> Option<&Moment> {
        self.moments.iter().find(|it| it.lead.number() == number)
    }

    /// The moment that says most of how the game went. If it was lost, that is one of the loser's.
    pub fn verdict(&self) -> Option<&Moment> {
        let errors = || self.moments.iter().filter(|it| it.lead.kind != Kind::Found);
        let first = errors().next()?;
        // With no move to blame in the end, the verdict goes back to where there was one.
        let is_its_turn = |it: &&Moment| {
            it.side() == first.side()
                && it.lead.kind == Kind::Turn
                && it.explanation.winner() != Some(it.side())
        };
        errors().find(is_its_turn).filter(|_| first.lead.kind == Kind::Cornered).or(Some(first))
    }

    /// The moments to show to a side, or to an onlooker: the one that decided it, and then the rest in order.
    pub fn for_side(&self, side: Option<Color>) -> Vec<&Moment> {
        let is_own = |it: &&Moment| side.is_none_or(|side| side == it.side());
        let own_finish = self
            .moments
            .first()
            .filter(|it| it.lead.kind == Kind::Found && side == Some(it.side()));
        let has_own = self.moments.iter().any(|it| is_own(&it));
        let first = own_finish.or(self.verdict().filter(|it| is_own(it) || !has_own));
        let mut rest: Vec<_> =
            self.moments.iter().filter(is_own).filter(|&it| Some(it) != first).collect();
        rest.sort_by_key(|it| it.lead.number());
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
    let judgement = *review.iter().find(|it| it.before == explanation.from)?;
    let lead = Lead { judgement, kind: Kind::Found, better: Vec::new(), is_pivot: false };
    Some(Moment { lead, explanation })
}

impl Solver {
    pub(crate) fn story(&mut self, review: &[Judgement]) -> Story {
        let mut story = Story::begin(review);
        while let Some(explanation) = story.wanted().and_then(|lead| self.explain(lead.subject())) {
            story.tell(explanation);
        }
        story
    }
}
