//! User-facing text for an exercise in progress.

use leptos::prelude::*;

use super::store::ExerciseStore;
use crate::app::{explain::text, messages::nudge_text};
use crate::engine::{Outcome, Score, coach::hint::Nudge, course::ExerciseTask};
use crate::i18n::{Viewpoint, join_sentences, t};
use crate::model::study::{Exercise, Phase};

pub fn viewpoint(exercise: Exercise) -> Viewpoint {
    let opponent =
        if let ExerciseTask::Beat(opponent) = exercise.task { Some(opponent) } else { None };
    Viewpoint { side: Some(exercise.player), opponent, ..Viewpoint::default() }
}

pub fn headline(exercise: Exercise) -> String {
    let (side, is_game) = (exercise.player, matches!(exercise.task, ExerciseTask::Beat(_)));
    match exercise.phase {
        Phase::ToMove if exercise.last_mistake.is_some() => t!(exercise_try_again, side),
        Phase::ToMove => t!(exercise_your_move, side),
        Phase::Judging(_) => t!(exercise_checking).into(),
        Phase::Wrong(_) => t!(puzzle_wrong_move).into(),
        Phase::Replying if exercise.game == exercise.start || is_game => {
            t!(exercise_opponent_thinking, name = viewpoint(exercise).player(!side).name())
        }
        Phase::Replying => t!(puzzle_correct_move).into(),
        Phase::Done => t!(exercise_done).into(),
        Phase::Failed => t!(exercise_failed).into(),
    }
}

/// The first hint for drills and practice cards, which have no hint from a lesson.
pub fn default_hint(store: ExerciseStore) -> Signal<String> {
    let hint_text = |exercise: Exercise| {
        let nudge = Nudge::for_position(exercise.game.position().ok()?);
        Some(nudge_text(nudge, Viewpoint::default().player(!exercise.player)))
    };
    Signal::derive(move || store.exercise.get().and_then(hint_text).unwrap_or_default())
}

/// The opponent's last move, for screen readers.
pub fn last_reply_text(exercise: Exercise) -> Option<String> {
    let should_announce = exercise.game != exercise.start
        && exercise.last_mistake.is_none()
        && matches!(exercise.phase, Phase::ToMove | Phase::Failed);
    let (cell, side) = exercise.game.discs().last().filter(|_| should_announce)?;
    Some(t!(play_out_reply, side, cell))
}

/// The text that replaces the instructions: why a move was wrong, or how the exercise ended.
pub fn feedback(store: ExerciseStore) -> Option<String> {
    let exercise = store.exercise.get()?;
    let describe = |explanation: &_| text::body(explanation, viewpoint(exercise));
    let explanation = store.explanation.read().as_ref().map(describe);
    if let Some(column) = exercise.last_mistake {
        let cell = exercise.game.board().landing(column)?;
        let score = store.scoring.get().final_scores()?.get(column)?;
        let has_four = exercise.game.position().ok()?.can_win_now();
        let mistake = match exercise.task {
            _ if has_four => t!(wrong_move_misses_four, cell),
            _ if explanation.is_some() => t!(wrong_move_loses, cell),
            ExerciseTask::Win | ExerciseTask::OneOf(_) if score > Score::DRAW => {
                t!(wrong_move_slower_win, cell)
            }
            ExerciseTask::Win => t!(wrong_move_misses_win, cell),
            _ if score < Score::DRAW => t!(wrong_move_loses_later, cell),
            _ => t!(wrong_move_only_draws, cell),
        };
        let reply_text =
            || Some(t!(wrong_move_reply, side = !exercise.player, cell = store.best_reply.get()?));
        let consequence = explanation.or_else(reply_text).unwrap_or_default();
        return Some(join_sentences([mistake, consequence]));
    }
    Some(match (exercise.phase, exercise.task, exercise.game.outcome()) {
        (Phase::Failed, _, Some(Outcome::Draw)) => t!(exercise_game_drawn).into(),
        (Phase::Failed, ..) => t!(exercise_game_lost).into(),
        (Phase::Done, ExerciseTask::Beat(_), _) => {
            t!(exercise_game_won, name = viewpoint(exercise).player(!exercise.player).name())
        }
        (Phase::Done, ExerciseTask::PlayOut, _) => t!(play_out_won).into(),
        (Phase::Done, _, Some(_)) => t!(attempt_makes_four).into(),
        (Phase::Done, ExerciseTask::Stop, _) => t!(done_threat_stopped).into(),
        (Phase::Done, ExerciseTask::Drill, _) if exercise.has_made_mistake => {
            t!(done_drill_with_mistake).into()
        }
        (Phase::Done, ExerciseTask::Drill, _) => t!(done_drill).into(),
        (Phase::Done, ExerciseTask::OneOf(_), _) => {
            join_sentences([t!(done_better_move), &explanation.unwrap_or_default()])
        }
        (Phase::Done, ..) => explanation.unwrap_or(t!(done_safe_move).into()),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{
        pages::learn::exercise::store::BoardContent,
        testing::{Browser, column, game, solver, use_english},
    };
    use crate::engine::{Color, ColumnScores, Opponent};

    #[test]
    fn a_reply_is_introduced_with_praise_only_after_a_checked_move() {
        use_english();
        assert_eq!(headline(Exercise::drill(Color::Yellow)), "Red is thinking…");
        let mut whole_game = Exercise::new(game(""), ExerciseTask::Beat(Opponent::Level1));
        whole_game.play(column(1));
        assert_eq!(headline(whole_game), "Pip is thinking…");
        let mut drill = Exercise::drill(Color::Red);
        drill.play(column(4));
        assert_eq!(headline(drill), "Let’s see…");
        drill.judge(ColumnScores(solver().analyze(drill.game.position().unwrap())));
        assert_eq!(headline(drill), "That’s right.");
    }

    #[test]
    fn after_a_mistake_the_player_is_asked_to_try_again_and_the_reply_is_not_repeated() {
        use_english();
        let mut exercise = Exercise::new(game("2233"), ExerciseTask::Follow(game("2233415")));
        exercise.play(column(4));
        exercise.reply(column(1));
        assert_eq!(last_reply_text(exercise).unwrap(), "Yellow played a1.");
        exercise.play(column(7));
        exercise.take_back();
        assert_eq!(headline(exercise), "Try again, as Red");
        assert_eq!(last_reply_text(exercise), None);
    }

    #[test]
    fn the_closing_words_depend_on_the_task() {
        let _browser = Browser::with_tab();
        for (moves, task, phase, expected) in [
            ("1212121", ExerciseTask::Beat(Opponent::Level1), Phase::Done, "You beat Pip!"),
            ("1212121", ExerciseTask::PlayOut, Phase::Done, "You won it against the best defence."),
            ("121211", ExerciseTask::Stop, Phase::Done, "That stops it."),
            ("4", ExerciseTask::Keep, Phase::Done, "That move gives nothing away."),
            ("12121272", ExerciseTask::Beat(Opponent::Level1), Phase::Failed, "That game is lost."),
        ] {
            let moves = game(moves);
            let start = moves.truncated(moves.moves().len() - 1);
            let mut exercise = Exercise::new(start, task);
            (exercise.game, exercise.phase) = (moves, phase);
            let store = ExerciseStore::new(BoardContent::Exercise(exercise), |_| false, |_| {});
            let text = feedback(store).unwrap();
            assert!(text.starts_with(expected), "{text}");
        }
    }
}
