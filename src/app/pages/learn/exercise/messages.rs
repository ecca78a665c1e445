//! User-facing text for an exercise in progress.

use leptos::prelude::*;

use super::store::Desk;
use crate::{
    app::{explain::words, messages::nudge},
    engine::{Outcome, Score, coach::hint::Nudge, course::Task},
    i18n::{Viewpoint, sentences, t},
    model::study::{Phase, Working},
};

pub fn viewpoint(exercise: Working) -> Viewpoint {
    let opponent = if let Task::Beat(opponent) = exercise.task { Some(opponent) } else { None };
    Viewpoint { side: Some(exercise.player), opponent, ..Viewpoint::default() }
}

pub fn headline(exercise: Working) -> String {
    match exercise.phase {
        Phase::ToMove if exercise.slip.is_some() => t!(try_once_more, side = exercise.player),
        Phase::ToMove => t!(you_to_move, side = exercise.player),
        Phase::Judging(_) => t!(checking).into(),
        Phase::Wrong(_) => t!(not_that_one).into(),
        Phase::Replying
            if exercise.game == exercise.start || matches!(exercise.task, Task::Beat(_)) =>
        {
            t!(foe_to_move, name = viewpoint(exercise).player(!exercise.player).name())
        }
        Phase::Replying => t!(that_is_right).into(),
        Phase::Done => t!(well_done).into(),
        Phase::Failed => t!(not_this_time).into(),
    }
}

/// The first hint for drills and practice cards, which have no hint from a lesson.
pub fn nudging(store: Desk) -> Signal<String> {
    Signal::derive(move || {
        let hint_text = |exercise: Working| {
            Some(nudge(
                Nudge::of(exercise.game.position().ok()?),
                Viewpoint::default().player(!exercise.player),
            ))
        };
        store.working.get().and_then(hint_text).unwrap_or_default()
    })
}

/// The opponent's last move, for screen readers.
pub fn last_reply(exercise: Working) -> Option<String> {
    let should_announce = exercise.game != exercise.start
        && exercise.slip.is_none()
        && matches!(exercise.phase, Phase::ToMove | Phase::Failed);
    let (cell, side) = exercise.game.discs().last().filter(|_| should_announce)?;
    Some(t!(practice_reply, side, cell))
}

/// The text that replaces the instructions: why a move was wrong, or how the exercise ended.
pub fn feedback(store: Desk) -> Option<String> {
    let exercise = store.working.get()?;
    let explanation = store
        .picture
        .read()
        .as_ref()
        .map(|explanation| words::text(explanation, viewpoint(exercise)));
    if let Some(column) = exercise.slip {
        let (cell, scores) =
            (exercise.game.board().landing(column)?, store.scoring.get().complete()?);
        let (score, has_four) = (scores.get(column)?, exercise.game.position().ok()?.can_win_now());
        let mistake = match exercise.task {
            _ if has_four => t!(slip_misses_four, cell),
            _ if explanation.is_some() => t!(slip_loses, cell),
            Task::Win | Task::OneOf(_) if score > Score::DRAW => t!(slip_is_slow, cell),
            Task::Win => t!(slip_is_no_win, cell),
            _ if score < Score::DRAW => t!(slip_loses_later, cell),
            _ => t!(slip_only_draws, cell),
        };
        let reply_text =
            || Some(t!(slip_is_answered, side = !exercise.player, cell = store.retort.get()?));
        return Some(sentences([mistake, explanation.or_else(reply_text).unwrap_or_default()]));
    }
    Some(match (exercise.phase, exercise.task, exercise.game.outcome()) {
        (Phase::Failed, _, Some(Outcome::Draw)) => t!(game_was_drawn).into(),
        (Phase::Failed, ..) => t!(game_was_lost).into(),
        (Phase::Done, Task::Beat(_), _) => {
            t!(you_beat_it, name = viewpoint(exercise).player(!exercise.player).name())
        }
        (Phase::Done, Task::PlayOut, _) => t!(practice_won).into(),
        (Phase::Done, _, Some(_)) => t!(try_makes_four).into(),
        (Phase::Done, Task::Stop, _) => t!(done_stopped).into(),
        (Phase::Done, Task::Drill, _) if exercise.has_slipped => t!(done_drill_after_a_slip).into(),
        (Phase::Done, Task::Drill, _) => t!(done_drill).into(),
        (Phase::Done, Task::OneOf(_), _) => {
            sentences([t!(done_better), &explanation.unwrap_or_default()])
        }
        (Phase::Done, ..) => explanation.unwrap_or(t!(done_kept).into()),
        _ => return None,
    })
}
