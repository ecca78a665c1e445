//! Picks the moves of a review that could be key moments: those where the game changed in a way
//! that a person could see.

use super::{
    danger::{Danger, moves_to_lose},
    finish::Finish,
    grade::Grade,
    judgement::Judgement,
    threat_run::ThreatRun,
};
use crate::engine::{Color, Column, Game, Score};

/// A win is short if it takes at most this many moves, or one more for a run of threats.
const SHORT_WIN_MOVES: usize = 3;
/// Within this many plies, an error that is punished much later counts as opening theory, which a
/// player can't be expected to work out.
const OPENING_PLIES: usize = 8;

/// A move that may become a key moment, before it has an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MomentCandidate {
    pub judgement: Judgement,
    pub kind: MomentKind,
    /// The columns that would have avoided the error.
    pub better_columns: Vec<Column>,
    /// Whether this is the loser's move that decided the game.
    pub is_decisive: bool,
}

/// The reason that a move is a key moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// The mover had a short win, and played something else.
    MissedWin,
    /// The move allowed a visible loss, and another move would have avoided or clearly delayed it.
    AllowedLoss(Danger),
    /// The side's last move that changed the outcome, with no win or loss yet in sight.
    TurningPoint,
    /// The loss came into sight, and no other move would have helped.
    NoEscape,
    /// The winner started the picture that ended the game.
    Finish,
}

impl MomentCandidate {
    /// Both sides' candidates, most important first. The review must be complete.
    pub fn find_all(review: &[Judgement], finish: Option<&Finish>) -> Vec<Self> {
        let mut found: Vec<_> = review
            .iter()
            .filter_map(|judged| missed_win(judged).or_else(|| allowed_loss(judged)))
            .collect();
        for side in Color::ALL {
            let last = review
                .iter()
                .rfind(|judged| judged.mover() == side && !judged.grade.keeps_outcome());
            let is_new = |judged: &&Judgement| {
                found.iter().all(|candidate| candidate.number() != judged.number())
            };
            found.extend(last.filter(is_new).and_then(Self::from_error));
        }
        if let Some(decisive) = finish.and_then(|finish| decisive_move(review, finish, &found)) {
            found.retain(|candidate| candidate.number() != decisive.number());
            found.push(Self { is_decisive: true, ..decisive });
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
            candidate.number() <= OPENING_PLIES
                && matches!(
                    candidate.kind,
                    MomentKind::TurningPoint | MomentKind::AllowedLoss(Danger::Picture)
                )
        };
        found.retain(|candidate| {
            candidate.is_decisive || !is_repeated(candidate) && !is_theory(candidate)
        });
        found
    }

    /// A candidate for any move that changed the outcome, whether or not it is a key moment.
    pub fn from_error(judged: &Judgement) -> Option<Self> {
        let keeps = |score| Grade::from_scores(score, judged.best_score).keeps_outcome();
        (!keeps(judged.score))
            .then(|| Self::new(judged, MomentKind::TurningPoint, |_, score| keeps(score)))
    }

    fn new(
        judgement: &Judgement,
        kind: MomentKind,
        is_better: impl Fn(Column, Score) -> bool,
    ) -> Self {
        let better = judgement.scores.iter().filter(|&(column, score)| is_better(column, score));
        let better_columns = better.map(|(column, _)| column).collect();
        Self { judgement: *judgement, kind, better_columns, is_decisive: false }
    }

    pub fn number(&self) -> usize {
        self.judgement.number()
    }

    /// The highest-scoring of the better columns, preferring the centre.
    pub fn best_alternative(&self) -> Option<Column> {
        let better = Column::CENTRE_ORDER
            .into_iter()
            .rev()
            .filter(|column| self.better_columns.contains(column));
        better.max_by_key(|&column| self.judgement.scores.get(column))
    }

    /// The game whose explanation shows the move's effect.
    pub fn game_to_explain(&self) -> Game {
        let before = self.judgement.before;
        let is_better =
            |run: ThreatRun| self.better_columns.contains(&run.won.moves()[before.moves().len()]);
        match self.kind {
            // The nearest picture might show a slower win than the missed one, so explain the
            // position after the better move.
            MomentKind::MissedWin if !ThreatRun::shortest(before).is_some_and(is_better) => self
                .best_alternative()
                .and_then(|column| before.with_move(column))
                .unwrap_or(before),
            MomentKind::MissedWin | MomentKind::Finish => before,
            _ => self.judgement.game_to_explain().unwrap_or(self.judgement.after),
        }
    }

    /// The sort key: lower is more important.
    fn rank(&self) -> u8 {
        match (self.kind, self.judgement.grade.keeps_outcome()) {
            _ if self.is_decisive => 0,
            (MomentKind::MissedWin, false) => 1,
            (MomentKind::AllowedLoss(_), false) => 2,
            (MomentKind::TurningPoint, _) => 3,
            (MomentKind::AllowedLoss(_), true) => 4,
            _ => 5,
        }
    }
}

fn missed_win(judged: &Judgement) -> Option<MomentCandidate> {
    let moves = judged.quickest_win()?;
    let is_short_run = |column| {
        ThreatRun::beginning_with(judged.before, column)
            .is_some_and(|run| run.moves() <= SHORT_WIN_MOVES + 1)
    };
    if moves > SHORT_WIN_MOVES && !Column::ALL.into_iter().any(is_short_run) {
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
        .then(|| MomentCandidate::new(judged, MomentKind::MissedWin, wins_soon))
}

fn allowed_loss(judged: &Judgement) -> Option<MomentCandidate> {
    let (danger, loss_in) = (
        Danger::after_move(judged.before, judged.column, judged.score),
        moves_to_lose(judged.before, judged.score)?,
    );
    // An escape must avoid the loss or delay it by at least two moves.
    let lasts =
        |score| moves_to_lose(judged.before, score).is_none_or(|moves| moves >= loss_in + 2);
    let escapes =
        judged.scores.iter().filter(|&(_, score)| danger > Danger::NotInSight && lasts(score));
    let min_danger =
        escapes.map(|(column, score)| Danger::after_move(judged.before, column, score)).min()?;
    let is_escape = |column, score| {
        lasts(score) && Danger::after_move(judged.before, column, score) == min_danger
    };
    (min_danger < danger)
        .then(|| MomentCandidate::new(judged, MomentKind::AllowedLoss(danger), is_escape))
}

/// The loser's decisive move in a won game: its last real chance before the finish or, if it had
/// none, the move where the loss came into sight.
fn decisive_move(
    review: &[Judgement],
    Finish(finish): &Finish,
    candidates: &[MomentCandidate],
) -> Option<MomentCandidate> {
    let losers_moves = review.iter().rev().skip(1).step_by(2);
    let in_sight: Vec<_> = losers_moves
        .take_while(|judged| {
            Danger::after_move(judged.before, judged.column, judged.score) > Danger::NotInSight
        })
        .collect();
    let candidate_at = |judged: &&Judgement| {
        candidates.iter().find(|candidate| candidate.number() == judged.number())
    };
    let before_finish = in_sight.iter().filter(|judged| finish.from.starts_with(judged.after));
    let chance = before_finish.chain(&in_sight).find_map(candidate_at).cloned();
    chance.or_else(|| {
        in_sight
            .last()
            .map(|judged| MomentCandidate::new(judged, MomentKind::NoEscape, |_, _| false))
    })
}
