//! What to do next time: a tip for each kind of error, and a link to where the player can train it.

use crate::app::{explain::Commentary, links};
use crate::engine::{
    Color,
    coach::{
        explanation::Proof,
        idea::{Direction, Idea},
        key_moments::{KeyMoment, MomentKind},
        move_reason::{Continuation, DiscEffect},
    },
};
use crate::i18n::{Viewpoint, t};

/// A tip for the player's next game. `None` if the moment is the opponent's. `leads_own_game` says
/// that the player began on the empty board, and that the review's headline is about this moment.
pub fn tip(
    moment: KeyMoment,
    leads_own_game: bool,
    commentary: &Commentary,
    viewpoint: Viewpoint,
) -> Option<&'static str> {
    if viewpoint.side == Some(!moment.side()) {
        return None;
    }
    let effect = commentary.reason().and_then(|reason| reason.effect);
    Some(match (moment.kind, commentary.idea()) {
        (MomentKind::Finish, _) if viewpoint.side.is_none() => return None,
        (MomentKind::Finish, Some(Idea::Four(_) | Idea::PlayedUnder)) => t!(praise_four),
        (MomentKind::Finish, _) => t!(praise_no_defence),
        // The headline is about such a moment only if the player made no error.
        (MomentKind::NoEscape, _) => return leads_own_game.then(|| t!(tip_no_escape)),
        (MomentKind::MissedWin, Some(Idea::Four(_) | Idea::PlayedUnder)) => t!(tip_own_four),
        (MomentKind::MissedWin, _) => t!(tip_own_threats),
        _ if is_opening(commentary) => t!(tip_opening),
        _ if matches!(effect, Some(DiscEffect::WastesOwnThreat(..))) => t!(tip_own_threat),
        (_, Some(idea)) if is_tactic(moment, commentary) => tactic_tip(idea),
        _ if matches!(effect, Some(DiscEffect::OpensCell(..))) => t!(tip_cell_above),
        (_, None) if moment.side() == Color::Red => t!(tip_build_odd),
        (_, None) => t!(tip_build_even),
        (_, Some(Idea::OddThreat)) if moment.side() == Color::Yellow => t!(tip_spoil_odd),
        (_, Some(Idea::EvenThreat | Idea::FollowUp)) if moment.side() == Color::Red => {
            t!(tip_spoil_even)
        }
        _ => t!(tip_block_early),
    })
}

fn tactic_tip(idea: Idea) -> &'static str {
    match idea {
        Idea::Four(Direction::Diagonal) => t!(tip_diagonal),
        Idea::Four(_) => t!(tip_block),
        Idea::PlayedUnder => t!(tip_played_under),
        Idea::OpenThree => t!(tip_open_three),
        Idea::DoubleThreat => t!(tip_double_threat),
        Idea::StackedThreats => t!(tip_stacked_threats),
        _ => t!(tip_forcing_run),
    }
}

/// The label and URL of the opening drill, or of the lesson that covers the commentary.
pub fn training_link(
    moment: Option<KeyMoment>,
    commentary: &Commentary,
) -> Option<(&'static str, String)> {
    let href = match moment.filter(|moment| moment.kind != MomentKind::Finish) {
        Some(moment) if moment.judgement.is_opening_theory() => {
            return Some((t!(train_the_opening), links::drill(moment.side())));
        }
        Some(moment) if !is_tactic(moment, commentary) => links::middle_game_lesson(moment.side()),
        _ => links::lesson(commentary.idea()?),
    };
    Some((t!(related_lesson), href))
}

/// Whether the win is by threats, and is either forced or near.
fn is_tactic(moment: KeyMoment, commentary: &Commentary) -> bool {
    let is_run = commentary.explanation().is_some_and(|win| matches!(win.proof, Proof::Threats(_)));
    is_run && (moment.judgement.loses_soon() || !commentary.has_proof())
}

fn is_opening(commentary: &Commentary) -> bool {
    commentary
        .reason()
        .is_some_and(|reason| matches!(reason.continuation, Some(Continuation::OpenLines { .. })))
}
