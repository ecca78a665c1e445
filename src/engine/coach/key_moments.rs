//! Picks the few moves of a review that the player should look at.

use std::cmp::Reverse;

use super::{
    danger::Danger, explanation::Explanation, finish::WinningSequence, idea::Idea,
    judgement::Judgement, threat_run::ThreatRun, verdict::Verdict,
};
use crate::engine::{Color, Game};

/// The most key moments that one side has, and that one player is shown.
pub const MAX_MOMENTS: usize = 4;

/// An important move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyMoment {
    pub judgement: Judgement,
    pub kind: MomentKind,
}

/// The reason that a move is a key moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// The mover had a short win, and played something else.
    MissedWin,
    /// The move allowed a visible loss, and another move would have avoided or clearly delayed it.
    AllowedLoss(Danger),
    /// The move changed the outcome, with no win or loss yet in sight.
    TurningPoint,
    /// In a game that was lost from the start, the move that shortened the defence most.
    WeakDefence,
    /// The loss came into sight, and no other move would have helped.
    NoEscape,
    /// The first move of the winning sequence, which may be well before the game's last move.
    Finish,
}

/// A game's key moments. Finding them needs no solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMoments {
    /// Both sides' moments, most important first.
    moments: Vec<KeyMoment>,
    /// The last move that changed the outcome.
    pub deciding: Option<KeyMoment>,
    /// In a won game, the loser's move that let the finish happen. This is the move that a person
    /// notices, although the game may have been lost long before.
    pub last_chance: Option<KeyMoment>,
    /// The explanation of the [`MomentKind::Finish`].
    pub finish: Option<Explanation>,
}

impl KeyMoments {
    /// The review must be complete.
    pub fn new(review: &[Judgement]) -> Self {
        let errors: Vec<_> =
            review.iter().filter_map(|&judged| KeyMoment::for_error(judged)).collect();
        let changes = || errors.iter().copied().filter(|error| error.changes_outcome());
        let finish = find_finish(review);
        let last_chance = finish.as_ref().and_then(|finish| last_chance(review, finish, &errors));
        let finishing_move = finish.as_ref().and_then(|finish| {
            let &judgement = review.iter().find(|judged| judged.before == finish.from)?;
            Some(KeyMoment { judgement, kind: MomentKind::Finish })
        });

        // The same kind of error on a side's next move teaches nothing new.
        let is_repeat = |error: &KeyMoment| {
            let is_previous = |earlier: &KeyMoment| earlier.ply() + 2 == error.ply();
            errors.iter().any(|earlier| is_previous(earlier) && earlier.kind == error.kind)
        };
        let mut missed_wins: Vec<_> =
            errors.iter().copied().filter(|error| error.kind == MomentKind::MissedWin).collect();
        missed_wins.sort_by_key(|missed| {
            (!missed.changes_outcome(), is_repeat(missed), missed.judgement.quickest_win())
        });
        let mut allowed_losses: Vec<_> = errors
            .iter()
            .copied()
            .filter(|error| error.is_tactical() && !is_repeat(error))
            .collect();
        allowed_losses.sort_by_key(|error| (!error.changes_outcome(), Reverse(error.ply())));
        let last_changes = Color::ALL.map(|side| changes().rfind(|change| change.side() == side));

        let deciding = changes().next_back();
        let by_importance = (deciding.into_iter().chain(missed_wins))
            .chain(weakest_defence(review, &errors))
            .chain(last_chance)
            .chain(last_changes.into_iter().flatten())
            .chain(finishing_move)
            .chain(allowed_losses);
        let mut moments = Vec::<KeyMoment>::new();
        for moment in by_importance {
            let same_side = || moments.iter().filter(|kept| kept.side() == moment.side());
            let is_new = same_side().all(|kept| kept.ply() != moment.ply());
            if is_new && same_side().count() < MAX_MOMENTS {
                moments.push(moment);
            }
        }
        let last_chance = last_chance.filter(|moment| moments.contains(moment));
        Self { moments, deciding, last_chance, finish }
    }

    /// Both sides' moments, most important first.
    pub fn by_importance(&self) -> impl Iterator<Item = KeyMoment> + Clone {
        self.moments.iter().copied()
    }

    pub fn at_ply(&self, ply: usize) -> Option<KeyMoment> {
        self.by_importance().find(|moment| moment.ply() == ply)
    }
}

impl KeyMoment {
    /// The moment for a move that missed a short win, allowed a visible loss or changed the
    /// outcome. `None` for any other move.
    pub fn for_error(judgement: Judgement) -> Option<Self> {
        let kind = if judgement.overlooks_visible_win() {
            MomentKind::MissedWin
        } else if let Some(danger) = avoidable_danger(judgement) {
            MomentKind::AllowedLoss(danger)
        } else {
            (!judgement.grade.keeps_outcome()).then_some(MomentKind::TurningPoint)?
        };
        Some(Self { judgement, kind })
    }

    /// The move's ply, counting from 1.
    pub fn ply(self) -> usize {
        self.judgement.ply()
    }

    pub fn side(self) -> Color {
        self.judgement.mover()
    }

    pub fn changes_outcome(self) -> bool {
        !self.judgement.grade.keeps_outcome()
    }

    /// Whether there was a better move for the player to find.
    pub fn has_better_move(self) -> bool {
        !matches!(self.kind, MomentKind::NoEscape | MomentKind::Finish)
    }

    /// Whether the move allowed a loss within a few moves.
    pub fn is_tactical(self) -> bool {
        matches!(self.kind, MomentKind::AllowedLoss(danger) if danger > Danger::Picture)
    }

    /// The tactic that the move allowed, if the opponent's quickest win is a run of threats.
    pub fn tactic_allowed(self) -> Option<Idea> {
        let run = ThreatRun::shortest(self.judgement.after).filter(|_| self.has_better_move())?;
        let is_quickest = self.judgement.moves_to_lose() == Some(run.moves());
        Idea::from_explanation(&Explanation::by_threats(run)).filter(|_| is_quickest)
    }

    /// The game whose explanation shows the move's effect.
    pub fn game_to_explain(self) -> Game {
        match self.kind {
            MomentKind::MissedWin | MomentKind::Finish => self.judgement.before,
            _ => self.judgement.game_to_explain().unwrap_or(self.judgement.after),
        }
    }
}

/// The danger after a bad move, if the best move leads to less danger and delays the loss by at
/// least two moves.
fn avoidable_danger(played: Judgement) -> Option<Danger> {
    let loss_in = played.moves_to_lose().filter(|_| !played.verdict().is_good())?;
    let (danger, best) = (Danger::after(played), played.recommended()?);
    let lasts = best.moves_to_lose().is_none_or(|moves| moves >= loss_in + 2);
    (lasts && danger > Danger::NotInSight && Danger::after(best) < danger).then_some(danger)
}

/// The loser's worst move, if the loser made no clearer error.
fn weakest_defence(review: &[Judgement], errors: &[KeyMoment]) -> Option<KeyMoment> {
    let has_no_error =
        |judged: &&Judgement| errors.iter().all(|error| error.side() != judged.mover());
    let weak = review.iter().filter(|judged| judged.verdict() == Verdict::LosesSooner);
    let &judgement = weak
        .filter(has_no_error)
        .min_by_key(|judged| judged.score.get() - judged.best_score.get())?;
    Some(KeyMoment { judgement, kind: MomentKind::WeakDefence })
}

fn find_finish(review: &[Judgement]) -> Option<Explanation> {
    Some(WinningSequence::find(review.last()?.after, review.first()?.ply() - 1)?.0)
}

/// The loser's last error before the finish or, if it had no real chance, the move where the loss
/// came into sight.
fn last_chance(
    review: &[Judgement],
    finish: &Explanation,
    errors: &[KeyMoment],
) -> Option<KeyMoment> {
    let losers_moves = review.iter().copied().rev().skip(1).step_by(2);
    let in_sight: Vec<_> =
        losers_moves.take_while(|&judged| Danger::after(judged) > Danger::NotInSight).collect();
    let before_finish = in_sight.iter().filter(|judged| finish.from.starts_with(judged.after));
    let error_at = |judged: &Judgement| errors.iter().find(|error| error.judgement == *judged);
    let error = before_finish.chain(&in_sight).find_map(error_at).copied();
    error.or_else(|| Some(KeyMoment { judgement: *in_sight.last()?, kind: MomentKind::NoEscape }))
}
