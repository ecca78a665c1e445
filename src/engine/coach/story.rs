//! The story of a game for one player: which key moments the headline tells, and in what order the
//! player sees them.

use super::{
    danger::Danger,
    judgement::Judgement,
    key_moments::{KeyMoment, KeyMoments, MAX_MOMENTS, MomentKind},
};
use crate::engine::{Color, Outcome, Score};

/// What the review says about a game, to one player or to a spectator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameStory {
    /// The moment that the player can learn most from. `None` if nobody went wrong.
    pub lead: Option<KeyMoment>,
    /// Set if the lead's move was played in a position that was already lost.
    pub lost_since: Option<LostSince>,
    /// The move that decided the result.
    pub deciding: Option<KeyMoment>,
    /// A later error by the same side as the lead, in a lost position, that let the game end.
    pub last_chance: Option<KeyMoment>,
    /// The moments to step through: the lead, and then the rest in move order.
    pub moments: Vec<KeyMoment>,
}

/// When a side's position became lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LostSince {
    Start,
    /// The ply of the move that lost it.
    Move(usize),
}

impl GameStory {
    /// `player` is `None` for a spectator, who is shown both sides' moments.
    pub fn new(review: &[Judgement], key_moments: &KeyMoments, player: Option<Color>) -> Self {
        let result = review.last().map(|last| last.forecast().outcome());
        let learner = match result {
            Some(Outcome::Win(winner)) => Some(!winner),
            _ => key_moments.deciding.map(KeyMoment::side),
        };
        // A winner learns little from a slip that only a solver could have punished.
        let is_useful = |moment: &KeyMoment| {
            result != Some(Outcome::Win(moment.side()))
                || moment.kind == MomentKind::MissedWin
                || moment.is_tactical() && moment.changes_outcome()
        };
        let lead_for = |side| {
            let own = key_moments
                .by_importance()
                .filter(|moment| Some(moment.side()) == side && moment.kind != MomentKind::Finish);
            own.filter(is_useful).min_by_key(|&moment| lead_rank(key_moments, moment))
        };
        let lead = lead_for(player).or_else(|| lead_for(learner));

        let is_shown = |moment: &KeyMoment| {
            Some(*moment) == key_moments.deciding || player.is_none_or(|side| side == moment.side())
        };
        let rest =
            key_moments.by_importance().filter(|moment| Some(*moment) != lead && is_shown(moment));
        let limit = if player.is_some() { MAX_MOMENTS } else { usize::MAX };
        let mut moments: Vec<_> = lead.into_iter().chain(rest).take(limit).collect();
        moments[usize::from(lead.is_some())..].sort_by_key(|moment| moment.ply());

        let follows_lead = |moment: &KeyMoment| {
            let is_later =
                |lead: KeyMoment| lead.side() == moment.side() && lead.ply() < moment.ply();
            lead == key_moments.deciding && lead.is_some_and(is_later) && moment.has_better_move()
        };
        Self {
            lead,
            lost_since: lead.and_then(|lead| lost_since(review, lead)),
            deciding: key_moments.deciding,
            last_chance: key_moments.last_chance.filter(follows_lead),
            moments,
        }
    }
}

/// A moment's rank as the lead, where the lowest wins. Errors that are easy to avoid come first.
fn lead_rank(key_moments: &KeyMoments, moment: KeyMoment) -> u8 {
    let is_deciding = Some(moment) == key_moments.deciding;
    let is_last_chance = Some(moment) == key_moments.last_chance;
    let had_a_real_defence =
        || moment.judgement.recommended().map(Danger::after) <= Some(Danger::Picture);
    match moment.kind {
        MomentKind::MissedWin => 0,
        MomentKind::AllowedLoss(_) if is_deciding => 1,
        _ if is_last_chance && moment.is_tactical() && had_a_real_defence() => 2,
        _ if is_deciding => 3,
        _ if moment.changes_outcome() => 4,
        _ if moment.has_better_move() => 5,
        _ => 6,
    }
}

fn lost_since(review: &[Judgement], moment: KeyMoment) -> Option<LostSince> {
    let mut earlier = review.iter().filter(|judged| judged.ply() < moment.ply());
    let change = earlier.rfind(|judged| !judged.grade.keeps_outcome());
    let since = change.map_or(LostSince::Start, |judged| LostSince::Move(judged.ply()));
    (moment.judgement.best_score < Score::DRAW).then_some(since)
}
