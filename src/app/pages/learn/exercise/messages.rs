//! User-facing text for an exercise in progress.

use leptos::prelude::*;

use super::store::ExerciseStore;
use crate::{
    app::{explain::text, messages::nudge_text},
    engine::{Outcome, Score, coach::hint::Nudge, course::ExerciseTask},
    i18n::{Viewpoint, join_sentences, t},
    model::study::{Phase, Working},
};

pub fn viewpoint(exercise: Working) -> Viewpoint {
    let opponent =
        if let ExerciseTask::Beat(opponent) = exercise.task { Some(opponent) } else { None };
    Viewpoint { side: Some(exercise.player), opponent, ..Viewpoint::default() }
}

pub fn headline(exercise: Working) -> String {
    match exercise.phase {
        Phase::ToMove if exercise.slip.is_some() => t!(try_once_more, side = exercise.player),
        Phase::ToMove => t!(you_to_move, side = exercise.player),
        Phase::Judging(_) => t!(checking).into(),
        Phase::Wrong(_) => t!(not_that_one).into(),
        Phase::Replying
            if exercise.game == exercise.start
                || matches!(exercise.task, ExerciseTask::Beat(_)) =>
        {
            t!(foe_to_move, name = viewpoint(exercise).player(!exercise.player).name())
        }
        Phase::Replying => t!(that_is_right).into(),
        Phase::Done => t!(well_done).into(),
        Phase::Failed => t!(not_this_time).into(),
    }
}

/// The first hint for drills and practice cards, which have no hint from a lesson.
pub fn default_hint(store: ExerciseStore) -> Signal<String> {
    Signal::derive(move || {
        let hint_text = |exercise: Working| {
            Some(nudge_text(
                Nudge::for_position(exercise.game.position().ok()?),
                Viewpoint::default().player(!exercise.player),
            ))
        };
        store.exercise.get().and_then(hint_text).unwrap_or_default()
    })
}

/// The opponent's last move, for screen readers.
pub fn last_reply_text(exercise: Working) -> Option<String> {
    let should_announce = exercise.game != exercise.start
        && exercise.slip.is_none()
        && matches!(exercise.phase, Phase::ToMove | Phase::Failed);
    let (cell, side) = exercise.game.discs().last().filter(|_| should_announce)?;
    Some(t!(practice_reply, side, cell))
}

/// The text that replaces the instructions: why a move was wrong, or how the exercise ended.
pub fn feedback(store: ExerciseStore) -> Option<String> {
    let exercise = store.exercise.get()?;
    let explanation = store
        .explanation
        .read()
        .as_ref()
        .map(|explanation| text::body(explanation, viewpoint(exercise)));
    if let Some(column) = exercise.slip {
        let (cell, scores) =
            (exercise.game.board().landing(column)?, store.scoring.get().final_scores()?);
        let (score, has_four) = (scores.get(column)?, exercise.game.position().ok()?.can_win_now());
        let mistake = match exercise.task {
            _ if has_four => t!(slip_misses_four, cell),
            _ if explanation.is_some() => t!(slip_loses, cell),
            ExerciseTask::Win | ExerciseTask::OneOf(_) if score > Score::DRAW => {
                t!(slip_is_slow, cell)
            }
            ExerciseTask::Win => t!(slip_is_no_win, cell),
            _ if score < Score::DRAW => t!(slip_loses_later, cell),
            _ => t!(slip_only_draws, cell),
        };
        let reply_text =
            || Some(t!(slip_is_answered, side = !exercise.player, cell = store.best_reply.get()?));
        return Some(join_sentences([
            mistake,
            explanation.or_else(reply_text).unwrap_or_default(),
        ]));
    }
    Some(match (exercise.phase, exercise.task, exercise.game.outcome()) {
        (Phase::Failed, _, Some(Outcome::Draw)) => t!(game_was_drawn).into(),
        (Phase::Failed, ..) => t!(game_was_lost).into(),
        (Phase::Done, ExerciseTask::Beat(_), _) => {
            t!(you_beat_it, name = viewpoint(exercise).player(!exercise.player).name())
        }
        (Phase::Done, ExerciseTask::PlayOut, _) => t!(practice_won).into(),
        (Phase::Done, _, Some(_)) => t!(try_makes_four).into(),
        (Phase::Done, ExerciseTask::Stop, _) => t!(done_stopped).into(),
        (Phase::Done, ExerciseTask::Drill, _) if exercise.has_slipped => {
            t!(done_drill_after_a_slip).into()
        }
        (Phase::Done, ExerciseTask::Drill, _) => t!(done_drill).into(),
        (Phase::Done, ExerciseTask::OneOf(_), _) => {
            join_sentences([t!(done_better), &explanation.unwrap_or_default()])
        }
        (Phase::Done, ..) => explanation.unwrap_or(t!(done_kept).into()),
        _ => return None,
    })
}
