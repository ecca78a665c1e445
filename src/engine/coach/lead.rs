//! The moves of a review that may be key moments: those at which something changed that a person could see.

use super::{
    danger::{Danger, moves_left},
    finish::Finish,
    grade::Grade,
    judgement::Judgement,
    run::Run,
};
use crate::engine::{Color, Column, Game, Score};

/// A win is short if it takes this many moves at most, or one more in a run of threats.
const SHORT_WIN: usize = 3;
/// Among the first moves, an error that is punished far later is one to look up, not to work out.
const OPENING: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lead {
    pub judgement: Judgement,
    pub kind: Kind,
    /// The columns that do what the move failed to.
    pub better: Vec<Column>,
    /// Whether the game's verdict is about it.
    pub is_pivot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The mover had a short win, and played something else.
    MissedWin,
    /// The move let in a loss that can be seen, and another would have kept it out of sight or well away.
    Fall(Danger),
    /// The side's last move that changed the outcome, when nothing was yet in sight.
    Turn,
    /// The loss came into sight, and no move would have helped.
    Cornered,
    /// The winner began the picture that ended the game.
    Found,
}

impl Lead {
    /// For each side, the weightiest first. The review must be whole.
    pub fn all(review: &[Judgement], finish: Option<&Finish>) -> Vec<Self> {
        let mut leads: Vec<_> =
            review.iter().filter_map(|it| missed_win(it).or_else(|| fall(it))).collect();
        for side in Color::ALL {
            let last = review.iter().rfind(|it| it.mover() == side && !it.grade.keeps_outcome());
            let is_new = |it: &&Judgement| leads.iter().all(|lead| lead.number() != it.number());
            leads.extend(last.filter(is_new).and_then(Self::of_error));
        }
        if let Some(pivot) = finish.and_then(|finish| pivot(review, finish, &leads)) {
            leads.retain(|it| it.number() != pivot.number());
            leads.push(Self { is_pivot: true, ..pivot });
        }
        leads.sort_by_key(|it| (it.rank(), std::cmp::Reverse(it.number())));
        // The same oversight on move after move is one moment.
        let all = leads.clone();
        let is_repeated = |it: &Self| {
            all.iter().any(|next| next.number() == it.number() + 2 && next.kind == it.kind)
        };
        let is_theory = |it: &Self| {
            it.number() <= OPENING && matches!(it.kind, Kind::Turn | Kind::Fall(Danger::Pictured))
        };
        leads.retain(|it| it.is_pivot || !is_repeated(it) && !is_theory(it));
        leads
    }

    /// For any move that changed the outcome, key moment or not.
    pub fn of_error(it: &Judgement) -> Option<Self> {
        let keeps = |score| Grade::of(score, it.best_score).keeps_outcome();
        (!keeps(it.score)).then(|| Self::new(it, Kind::Turn, |_, score| keeps(score)))
    }

    fn new(judgement: &Judgement, kind: Kind, is_better: impl Fn(Column, Score) -> bool) -> Self {
        let better = judgement.scores.iter().filter(|&(column, score)| is_better(column, score));
        let better = better.map(|(column, _)| column).collect();
        Self { judgement: *judgement, kind, better, is_pivot: false }
    }

    pub fn number(&self) -> usize {
        self.judgement.number()
    }

    /// The best of the better columns.
    pub fn answer(&self) -> Option<Column> {
        let better = Column::CENTRE_ORDER.into_iter().rev().filter(|it| self.better.contains(it));
        better.max_by_key(|&column| self.judgement.scores.get(column))
    }

    /// The position whose explanation shows what the move did.
    pub fn subject(&self) -> Game {
        let before = self.judgement.before;
        let is_better = |run: Run| self.better.contains(&run.won.moves()[before.moves().len()]);
        match self.kind {
            // The nearest picture may be of a slower win than the one that was missed.
            Kind::MissedWin if !Run::of(before).is_some_and(is_better) => {
                self.answer().and_then(|column| before.then(column)).unwrap_or(before)
            }
            Kind::MissedWin | Kind::Found => before,
            _ => self.judgement.subject().unwrap_or(self.judgement.after),
        }
    }

    fn rank(&self) -> u8 {
        match (self.kind, self.judgement.grade.keeps_outcome()) {
            _ if self.is_pivot => 0,
            (Kind::MissedWin, false) => 1,
            (Kind::Fall(_), false) => 2,
            (Kind::Turn, _) => 3,
            (Kind::Fall(_), true) => 4,
            _ => 5,
        }
    }
}

fn missed_win(it: &Judgement) -> Option<Lead> {
    let moves = it.quickest_win()?;
    let is_short_run = |column| {
        Run::beginning_with(it.before, column).is_some_and(|run| run.moves() <= SHORT_WIN + 1)
    };
    if moves > SHORT_WIN && !Column::ALL.into_iter().any(is_short_run) {
        return None;
    }
    let wins_soon = |column, score| {
        score == it.best_score || moves > 1 && score > it.score && is_short_run(column)
    };
    // Another short run, or a win that is one move slower, is no miss, unless there was one at once.
    let is_as_good = moves > 1
        && (is_short_run(it.column)
            || it.score > Score::DRAW && it.best_score.get() - it.score.get() < 2);
    (it.score < it.best_score && !is_as_good).then(|| Lead::new(it, Kind::MissedWin, wins_soon))
}

fn fall(it: &Judgement) -> Option<Lead> {
    let (danger, left) =
        (Danger::of(it.before, it.column, it.score), moves_left(it.before, it.score)?);
    // One move more is no escape.
    let lasts = |score| moves_left(it.before, score).is_none_or(|moves| moves >= left + 2);
    let escapes = it.scores.iter().filter(|&(_, score)| danger > Danger::Unseen && lasts(score));
    let least = escapes.map(|(column, score)| Danger::of(it.before, column, score)).min()?;
    let is_an_escape =
        |column, score| lasts(score) && Danger::of(it.before, column, score) == least;
    (least < danger).then(|| Lead::new(it, Kind::Fall(danger), is_an_escape))
}

/// In a game that was won: the loser's last real chance before the finish or, with none, the move at which the loss came into sight.
fn pivot(review: &[Judgement], Finish(finish): &Finish, leads: &[Lead]) -> Option<Lead> {
    let losers = review.iter().rev().skip(1).step_by(2);
    let in_sight: Vec<_> = losers
        .take_while(|it| Danger::of(it.before, it.column, it.score) > Danger::Unseen)
        .collect();
    let lead_at = |it: &&Judgement| leads.iter().find(|lead| lead.number() == it.number());
    let before_the_finish = in_sight.iter().filter(|it| finish.from.begins_with(it.after));
    let chance = before_the_finish.chain(&in_sight).find_map(lead_at).cloned();
    chance.or_else(|| in_sight.last().map(|it| Lead::new(it, Kind::Cornered, |_, _| false)))
}
