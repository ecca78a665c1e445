//! Picks the moves of a review that could be key moments: those where the game changed in a way
//! that a person could see.

use super::{
    danger::{Danger, moves_to_lose},
    finish::WinningSequence,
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
    /// The first move of the winning sequence, which may be well before the game's last move.
    Finish,
}

impl MomentCandidate {
    /// Both sides' candidates, most important first. The review must be complete.
    pub fn find_all(review: &[Judgement], finish: Option<&WinningSequence>) -> Vec<Self> {
        let error = |judged| missed_win(judged).or_else(|| allowed_loss(judged));
        let mut found: Vec<_> = review.iter().filter_map(error).collect();
        for side in Color::ALL {
            let mut own_moves = review.iter().filter(|judged| judged.mover() == side);
            let last = own_moves.rfind(|judged| !judged.grade.keeps_outcome());
            let is_new = |judged: &&Judgement| candidate_at(&found, judged.number()).is_none();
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
            let next = candidate_at(&snapshot, candidate.number() + 2);
            next.is_some_and(|next| next.kind == candidate.kind)
        };
        found.retain(|candidate| {
            candidate.is_decisive || !is_repeated(candidate) && !candidate.is_opening_theory()
        });
        found
    }

    /// A candidate for any move that changed the outcome, whether or not it is a key moment.
    pub fn from_error(judged: &Judgement) -> Option<Self> {
        let keeps = |score| Grade::from_scores(score, judged.best_score).keeps_outcome();
        let candidate = Self::new(judged, MomentKind::TurningPoint);
        (!keeps(judged.score)).then(|| candidate.with_better_columns(|_, score| keeps(score)))
    }

    pub(super) fn new(judgement: &Judgement, kind: MomentKind) -> Self {
        Self { judgement: *judgement, kind, better_columns: Vec::new(), is_decisive: false }
    }

    fn with_better_columns(self, is_better: impl Fn(Column, Score) -> bool) -> Self {
        let better =
            self.judgement.scores.iter().filter(|&(column, score)| is_better(column, score));
        Self { better_columns: better.map(|(column, _)| column).collect(), ..self }
    }

    fn is_opening_theory(&self) -> bool {
        let far_off = [MomentKind::TurningPoint, MomentKind::AllowedLoss(Danger::Picture)];
        self.number() <= OPENING_PLIES && far_off.contains(&self.kind)
    }

    pub fn number(&self) -> usize {
        self.judgement.number()
    }

    /// The highest-scoring of the better columns, preferring the centre.
    pub fn best_alternative(&self) -> Option<Column> {
        let from_edges = Column::CENTRE_ORDER.into_iter().rev();
        let better = from_edges.filter(|column| self.better_columns.contains(column));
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

fn candidate_at(candidates: &[MomentCandidate], number: usize) -> Option<&MomentCandidate> {
    candidates.iter().find(|candidate| candidate.number() == number)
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
        .then(|| MomentCandidate::new(judged, MomentKind::MissedWin).with_better_columns(wins_soon))
}

fn allowed_loss(judged: &Judgement) -> Option<MomentCandidate> {
    let danger_after = |column, score| Danger::after_move(judged.before, column, score);
    let danger = danger_after(judged.column, judged.score);
    let loss_in = moves_to_lose(judged.before, judged.score)?;
    // An escape must avoid the loss or delay it by at least two moves.
    let lasts =
        |score| moves_to_lose(judged.before, score).is_none_or(|moves| moves >= loss_in + 2);
    let escapes =
        judged.scores.iter().filter(|&(_, score)| danger > Danger::NotInSight && lasts(score));
    let min_danger = escapes.map(|(column, score)| danger_after(column, score)).min()?;
    let is_escape = |column, score| lasts(score) && danger_after(column, score) == min_danger;
    let candidate = MomentCandidate::new(judged, MomentKind::AllowedLoss(danger));
    (min_danger < danger).then(|| candidate.with_better_columns(is_escape))
}

/// The loser's decisive move in a won game: its last real chance before the finish or, if it had
/// none, the move where the loss came into sight.
fn decisive_move(
    review: &[Judgement],
    WinningSequence(finish): &WinningSequence,
    candidates: &[MomentCandidate],
) -> Option<MomentCandidate> {
    let losers_moves = review.iter().rev().skip(1).step_by(2);
    let danger =
        |judged: &Judgement| Danger::after_move(judged.before, judged.column, judged.score);
    let in_sight: Vec<_> =
        losers_moves.take_while(|judged| danger(judged) > Danger::NotInSight).collect();
    let before_finish = in_sight.iter().filter(|judged| finish.from.starts_with(judged.after));
    let mut chances = before_finish.chain(&in_sight);
    let chance = chances.find_map(|judged| candidate_at(candidates, judged.number())).cloned();
    chance.or_else(|| Some(MomentCandidate::new(in_sight.last()?, MomentKind::NoEscape)))
}
