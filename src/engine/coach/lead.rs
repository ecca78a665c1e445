//! Picks the moves of a review that could be key moments: those where the game changed in a way
//! that a person could see.

use super::{
    danger::{Danger, moves_left},
    finish::Finish,
    grade::Grade,
    judgement::Judgement,
    run::Run,
};
use crate::engine::{Color, Column, Game, Score};

/// A win is short if it takes at most this many moves, or one more for a run of threats.
const SHORT_WIN: usize = 3;
/// Within this many plies, an error that is punished much later counts as opening theory, which a
/// player can't be expected to work out.
const OPENING: usize = 8;

/// A move that may become a key moment, before it has an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lead {
    pub judgement: Judgement,
    pub kind: Kind,
    /// The columns that would have avoided the error.
    pub better: Vec<Column>,
    /// Whether this is the loser's move that decided the game.
    pub is_pivot: bool,
}

/// The reason that a move is a key moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The mover had a short win, and played something else.
    MissedWin,
    /// The move allowed a visible loss, and another move would have avoided or clearly delayed it.
    Fall(Danger),
    /// The side's last move that changed the outcome, with no win or loss yet in sight.
    Turn,
    /// The loss came into sight, and no other move would have helped.
    Cornered,
    /// The winner started the picture that ended the game.
    Found,
}

impl Lead {
    /// Both sides' candidates, most important first. The review must be complete.
    pub fn all(review: &[Judgement], finish: Option<&Finish>) -> Vec<Self> {
        let mut found: Vec<_> = review
            .iter()
            .filter_map(|judged| missed_win(judged).or_else(|| fall(judged)))
            .collect();
        for side in Color::ALL {
            let last = review
                .iter()
                .rfind(|judged| judged.mover() == side && !judged.grade.keeps_outcome());
            let is_new = |judged: &&Judgement| {
                found.iter().all(|candidate| candidate.number() != judged.number())
            };
            found.extend(last.filter(is_new).and_then(Self::of_error));
        }
        if let Some(decisive) = finish.and_then(|finish| pivot(review, finish, &found)) {
            found.retain(|candidate| candidate.number() != decisive.number());
            found.push(Self { is_pivot: true, ..decisive });
        }
        found.sort_by_key(|candidate| (candidate.rank(), std::cmp::Reverse(candidate.number())));
        // The same error on consecutive turns counts once, at its last occurrence.
        let snapshot = found.clone();
        let is_repeated = |candidate: &Self| {
            snapshot
                .iter()
                .any(|next| next.number() == candidate.number() + 2 && next.kind == candidate.kind)
        };
        let is_theory = |candidate: &Self| {
            candidate.number() <= OPENING
                && matches!(candidate.kind, Kind::Turn | Kind::Fall(Danger::Pictured))
        };
        found.retain(|candidate| {
            candidate.is_pivot || !is_repeated(candidate) && !is_theory(candidate)
        });
        found
    }

    /// A candidate for any move that changed the outcome, whether or not it is a key moment.
    pub fn of_error(judged: &Judgement) -> Option<Self> {
        let keeps = |score| Grade::of(score, judged.best_score).keeps_outcome();
        (!keeps(judged.score)).then(|| Self::new(judged, Kind::Turn, |_, score| keeps(score)))
    }

    fn new(judgement: &Judgement, kind: Kind, is_better: impl Fn(Column, Score) -> bool) -> Self {
        let better = judgement.scores.iter().filter(|&(column, score)| is_better(column, score));
        let better = better.map(|(column, _)| column).collect();
        Self { judgement: *judgement, kind, better, is_pivot: false }
    }

    pub fn number(&self) -> usize {
        self.judgement.number()
    }

    /// The highest-scoring of the better columns, preferring the centre.
    pub fn answer(&self) -> Option<Column> {
        let better =
            Column::CENTRE_ORDER.into_iter().rev().filter(|column| self.better.contains(column));
        better.max_by_key(|&column| self.judgement.scores.get(column))
    }

    /// The game whose explanation shows the move's effect.
    pub fn subject(&self) -> Game {
        let before = self.judgement.before;
        let is_better = |run: Run| self.better.contains(&run.won.moves()[before.moves().len()]);
        match self.kind {
            // The nearest picture might show a slower win than the missed one, so explain the
            // position after the better move.
            Kind::MissedWin if !Run::of(before).is_some_and(is_better) => {
                self.answer().and_then(|column| before.then(column)).unwrap_or(before)
            }
            Kind::MissedWin | Kind::Found => before,
            _ => self.judgement.subject().unwrap_or(self.judgement.after),
        }
    }

    /// The sort key: lower is more important.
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

fn missed_win(judged: &Judgement) -> Option<Lead> {
    let moves = judged.quickest_win()?;
    let is_short_run = |column| {
        Run::beginning_with(judged.before, column).is_some_and(|run| run.moves() <= SHORT_WIN + 1)
    };
    if moves > SHORT_WIN && !Column::ALL.into_iter().any(is_short_run) {
        return None;
    }
    let wins_soon = |column, score| {
        score == judged.best_score || moves > 1 && score > judged.score && is_short_run(column)
    };
    // Another short run, or a win that is one move slower, doesn't count as a miss unless there was
    // an immediate win.
    let is_as_good = moves > 1
        && (is_short_run(judged.column)
            || judged.score > Score::DRAW && judged.best_score.get() - judged.score.get() < 2);
    (judged.score < judged.best_score && !is_as_good)
        .then(|| Lead::new(judged, Kind::MissedWin, wins_soon))
}

fn fall(judged: &Judgement) -> Option<Lead> {
    let (danger, loss_in) = (
        Danger::of(judged.before, judged.column, judged.score),
        moves_left(judged.before, judged.score)?,
    );
    // An escape must avoid the loss or delay it by at least two moves.
    let lasts = |score| moves_left(judged.before, score).is_none_or(|moves| moves >= loss_in + 2);
    let escapes =
        judged.scores.iter().filter(|&(_, score)| danger > Danger::Unseen && lasts(score));
    let min_danger =
        escapes.map(|(column, score)| Danger::of(judged.before, column, score)).min()?;
    let is_escape =
        |column, score| lasts(score) && Danger::of(judged.before, column, score) == min_danger;
    (min_danger < danger).then(|| Lead::new(judged, Kind::Fall(danger), is_escape))
}

/// The loser's decisive move in a won game: its last real chance before the finish or, if it had
/// none, the move where the loss came into sight.
fn pivot(review: &[Judgement], Finish(finish): &Finish, candidates: &[Lead]) -> Option<Lead> {
    let losers_moves = review.iter().rev().skip(1).step_by(2);
    let in_sight: Vec<_> = losers_moves
        .take_while(|judged| {
            Danger::of(judged.before, judged.column, judged.score) > Danger::Unseen
        })
        .collect();
    let candidate_at = |judged: &&Judgement| {
        candidates.iter().find(|candidate| candidate.number() == judged.number())
    };
    let before_finish = in_sight.iter().filter(|judged| finish.from.begins_with(judged.after));
    let chance = before_finish.chain(&in_sight).find_map(candidate_at).cloned();
    chance.or_else(|| in_sight.last().map(|judged| Lead::new(judged, Kind::Cornered, |_, _| false)))
}
