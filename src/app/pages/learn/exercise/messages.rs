//! What is said of an exercise as it goes.

use leptos::prelude::*;

use super::store::Desk;
use crate::{
    app::{explain::words, messages::nudge},
    engine::{Outcome, Score, coach::hint::Nudge, course::Task},
    i18n::{Viewpoint, sentences, t},
    model::study::{Phase, Working},
};

pub fn viewpoint(it: Working) -> Viewpoint {
    let opponent = if let Task::Beat(opponent) = it.task { Some(opponent) } else { None };
    Viewpoint { side: Some(it.player), opponent, ..Viewpoint::default() }
}

pub fn headline(it: Working) -> String {
    match it.phase {
        Phase::ToMove if it.slip.is_some() => t!(try_once_more, side = it.player),
        Phase::ToMove => t!(you_to_move, side = it.player),
        Phase::Judging(_) => t!(checking).into(),
        Phase::Wrong(_) => t!(not_that_one).into(),
        Phase::Replying if it.game == it.start || matches!(it.task, Task::Beat(_)) => {
            t!(foe_to_move, name = viewpoint(it).player(!it.player).name())
        }
        Phase::Replying => t!(that_is_right).into(),
        Phase::Done => t!(well_done).into(),
        Phase::Failed => t!(not_this_time).into(),
    }
}

/// The first hint where no lesson has one.
pub fn nudging(desk: Desk) -> Signal<String> {
    Signal::derive(move || {
        let said = |it: Working| {
            Some(nudge(
                Nudge::of(it.game.position().ok()?),
                Viewpoint::default().player(!it.player),
            ))
        };
        desk.working.get().and_then(said).unwrap_or_default()
    })
}

/// The other side's last move, for those who cannot see it.
pub fn last_reply(it: Working) -> Option<String> {
    let is_news = it.game != it.start
        && it.slip.is_none()
        && matches!(it.phase, Phase::ToMove | Phase::Failed);
    let (cell, side) = it.game.discs().last().filter(|_| is_news)?;
    Some(t!(practice_reply, side, cell))
}

/// What takes the task's place: the reason for a slip, or how it ended.
pub fn feedback(desk: Desk) -> Option<String> {
    let it = desk.working.get()?;
    let picture = desk.picture.read().as_ref().map(|picture| words::text(picture, viewpoint(it)));
    if let Some(column) = it.slip {
        let (cell, scores) = (it.game.board().landing(column)?, desk.scoring.get().complete()?);
        let (score, has_four) = (scores.get(column)?, it.game.position().ok()?.can_win_now());
        let fault = match it.task {
            _ if has_four => t!(slip_misses_four, cell),
            _ if picture.is_some() => t!(slip_loses, cell),
            Task::Win | Task::OneOf(_) if score > Score::DRAW => t!(slip_is_slow, cell),
            Task::Win => t!(slip_is_no_win, cell),
            _ if score < Score::DRAW => t!(slip_loses_later, cell),
            _ => t!(slip_only_draws, cell),
        };
        let retort = || Some(t!(slip_is_answered, side = !it.player, cell = desk.retort.get()?));
        return Some(sentences([fault, picture.or_else(retort).unwrap_or_default()]));
    }
    Some(match (it.phase, it.task, it.game.outcome()) {
        (Phase::Failed, _, Some(Outcome::Draw)) => t!(game_was_drawn).into(),
        (Phase::Failed, ..) => t!(game_was_lost).into(),
        (Phase::Done, Task::Beat(_), _) => {
            t!(you_beat_it, name = viewpoint(it).player(!it.player).name())
        }
        (Phase::Done, Task::PlayOut, _) => t!(practice_won).into(),
        (Phase::Done, _, Some(_)) => t!(try_makes_four).into(),
        (Phase::Done, Task::Stop, _) => t!(done_stopped).into(),
        (Phase::Done, Task::Drill, _) if it.has_slipped => t!(done_drill_after_a_slip).into(),
        (Phase::Done, Task::Drill, _) => t!(done_drill).into(),
        (Phase::Done, Task::OneOf(_), _) => {
            sentences([t!(done_better), &picture.unwrap_or_default()])
        }
        (Phase::Done, ..) => picture.unwrap_or(t!(done_kept).into()),
        _ => return None,
    })
}
