//! User-facing text for an exercise in progress.

use leptos::prelude::*;

use super::store::ExerciseStore;
use crate::app::{
    explain::{attempt_text, last_move_caption, task_text},
    messages::nudge_text,
};
use crate::engine::{
    Outcome,
    coach::{hint::Nudge, verdict::Verdict},
    course::ExerciseTask,
};
use crate::i18n::{Viewpoint, join_sentences, t};
use crate::model::study::{Exercise, Phase};

pub fn headline(exercise: Exercise, viewpoint: Viewpoint) -> String {
    let side = viewpoint.color(exercise.player);
    match (exercise.phase, exercise.judgement.map(|played| played.verdict())) {
        (Phase::ToMove, _) if exercise.last_mistake.is_some() => t!(exercise_try_again, side),
        (Phase::ToMove, _) => t!(exercise_your_move, side),
        (Phase::Judging(_), _) => t!(exercise_checking).into(),
        (Phase::Wrong(_), _) => t!(puzzle_wrong_move).into(),
        (Phase::Failed, _) => t!(exercise_failed).into(),
        // A move that loses is never praised as if it didn't.
        (_, Some(Verdict::HoldsOut)) => t!(exercise_holds_out).into(),
        (Phase::Done, _) => t!(exercise_done).into(),
        (Phase::Replying, Some(Verdict::MissesQuickWin)) => t!(exercise_still_wins).into(),
        (Phase::Replying, Some(_)) => t!(puzzle_correct_move).into(),
        (Phase::Replying, None) => {
            t!(exercise_opponent_thinking, name = viewpoint.player(!exercise.player).name())
        }
    }
}

/// The first hint for exercises that have no hint from a lesson.
pub fn default_hint(store: ExerciseStore) -> Signal<String> {
    let hint_text = move |exercise: Exercise| {
        let nudge = Nudge::for_position(exercise.game.position().ok()?);
        Some(nudge_text(nudge, store.viewpoint().player(!exercise.player)))
    };
    Signal::derive(move || store.exercise.get().and_then(hint_text).unwrap_or_default())
}

/// What the player has to find in the current position: a win, a draw, or the toughest defence. It
/// keeps its text while a move is being checked or replied to.
pub fn current_task(store: ExerciseStore) -> Memo<String> {
    let task = Memo::new(move |last: Option<&(u32, &'static str)>| {
        let generation = store.generation.get();
        let exercise = store.exercise.get().filter(|exercise| exercise.phase == Phase::ToMove);
        match exercise.zip(store.scoring.get().final_scores()) {
            Some((exercise, scores)) => (generation, task_text(exercise.game, scores)),
            None => last.copied().filter(|last| last.0 == generation).unwrap_or((generation, "")),
        }
    });
    Memo::new(move |_| task.get().1.into())
}

/// The opponent's last move, for screen readers.
pub fn last_reply_text(exercise: Exercise, viewpoint: Viewpoint) -> Option<String> {
    let should_announce = exercise.game != exercise.start
        && exercise.last_mistake.is_none()
        && matches!(exercise.phase, Phase::ToMove | Phase::Failed);
    should_announce.then(|| last_move_caption(exercise.game, viewpoint))
}

/// The text that replaces the instructions: why the move on the board is wrong, or how the exercise
/// ended.
pub fn feedback(store: ExerciseStore) -> Option<String> {
    let (exercise, viewpoint) = (store.exercise.get()?, store.viewpoint());
    let reason = store
        .judged_move
        .get()
        .map(|played| attempt_text(&played, store.commentary.read().as_ref(), viewpoint));
    Some(match (exercise.phase, exercise.task) {
        (Phase::Wrong(_), _) => reason?,
        (Phase::Failed, _) if exercise.game.outcome() == Some(Outcome::Draw) => {
            t!(exercise_game_drawn).into()
        }
        (Phase::Failed, _) => t!(exercise_game_lost).into(),
        (Phase::Done, ExerciseTask::Beat(_)) => {
            t!(exercise_game_won, name = viewpoint.player(!exercise.player).name())
        }
        (Phase::Done, ExerciseTask::BeatPerfect) if exercise.is_clean() => {
            t!(perfect_won_alone).into()
        }
        (Phase::Done, ExerciseTask::BeatPerfect) => t!(perfect_won_with_help).into(),
        (Phase::Done, ExerciseTask::Guess(_)) => {
            let count = exercise.game.move_count_for(exercise.player);
            t!(model_game_done, solved = exercise.clean_moves, count)
        }
        (Phase::Done, ExerciseTask::PlayOut) => t!(play_out_won).into(),
        (Phase::Done, ExerciseTask::Drill) => {
            let end = if exercise.has_made_mistake {
                t!(done_drill_with_mistake)
            } else {
                t!(done_drill)
            };
            join_sentences([&reason.unwrap_or_default(), end])
        }
        (Phase::Done, _) => reason.unwrap_or(t!(attempt_makes_four).into()),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{
        pages::learn::exercise::store::BoardContent,
        testing::{Browser, column, game, playing, solver, use_english},
    };
    use crate::engine::{Color, ColumnScores, Opponent};

    fn after_playing(moves: &str, task: ExerciseTask, number: usize) -> Exercise {
        let mut exercise = Exercise::new(game(moves), task);
        exercise.play(column(number));
        exercise.judge(ColumnScores(solver().analyze(game(moves).position().unwrap())));
        exercise
    }

    fn status(exercise: Exercise) -> String {
        use_english();
        headline(exercise, playing(exercise.player))
    }

    #[test]
    fn a_move_is_praised_only_if_it_was_checked_and_does_not_lose() {
        assert_eq!(
            status(Exercise::from_start(Color::Yellow, ExerciseTask::Drill)),
            "Red is thinking…"
        );
        assert_eq!(
            status(after_playing("", ExerciseTask::Beat(Opponent::Level1), 1)),
            "Yellow is thinking…"
        );
        assert_eq!(status(after_playing("", ExerciseTask::Drill, 4)), "That’s right.");
        assert_eq!(status(after_playing("44", ExerciseTask::FindMove, 4)), "Well done!");
        for task in [ExerciseTask::Drill, ExerciseTask::FindMove] {
            assert_eq!(status(after_playing("4", task, 4)), "Still losing, but tough");
        }
    }

    #[test]
    fn the_instructions_come_back_once_a_wrong_move_is_taken_back() {
        let _browser = Browser::with_tab();
        let exercise = after_playing("445", ExerciseTask::FindMove, 1);
        let store = ExerciseStore::new(BoardContent::Exercise(exercise), |_| {});
        assert_eq!(feedback(store).unwrap(), "Column 1 turns a win into a loss.");
        store.update(Exercise::take_back);
        assert_eq!(feedback(store), None);
        let exercise = store.exercise.get().unwrap();
        assert_eq!(status(exercise), "Try again, as Yellow");
        assert_eq!(last_reply_text(exercise, store.viewpoint()), None);
    }

    #[test]
    fn the_closing_words_depend_on_the_task() {
        let _browser = Browser::with_tab();
        for (task, expected) in [
            (ExerciseTask::Beat(Opponent::Level1), "You beat Pip!"),
            (ExerciseTask::PlayOut, "You won it against the best defence."),
            (ExerciseTask::BeatPerfect, "You beat Perfect with no help at all!"),
            (ExerciseTask::Win, "That makes four."),
        ] {
            let content = BoardContent::Exercise(after_playing("121212", task, 1));
            let text = feedback(ExerciseStore::new(content, |_| {})).unwrap();
            assert!(text.starts_with(expected), "{text}");
        }
    }
}
