//! The screen on which the player guesses the moves of a model game.

use leptos::prelude::*;

use super::{
    exercise::{BoardContent, ExerciseAction, ExerciseStore, ExerciseView, default_hint},
    routes,
    syllabus::Syllabus,
};
use crate::app::{
    Page,
    explain::{last_move_caption, verdict_text},
    page::navigate_fn,
    syncing::SyncStore,
};
use crate::engine::{
    Game,
    coach::verdict::Verdict,
    course::{ExerciseTask, ModelGame, about_key},
    move_number,
};
use crate::i18n::{Viewpoint, join_sentences, t};
use crate::model::{
    record::ProgressEntry,
    study::{Exercise, Phase},
};

/// A model game. After each good guess the game continues with its own move, and shows its note.
#[component]
pub fn ModelGameScreen(syllabus: &'static Syllabus, game_index: usize) -> impl IntoView {
    let (games, progress) = (&syllabus.course.model_games, SyncStore::from_context().progress());
    let model = &games[game_index];
    let fresh =
        BoardContent::Exercise(Exercise::from_start(model.side, ExerciseTask::Guess(model.game)));
    let store = ExerciseStore::new(fresh, move |exercise| {
        if exercise.phase == Phase::Done {
            let (lesson, clean) = (model.id.clone(), exercise.is_clean());
            progress.add(&[ProgressEntry::Exercise { lesson, position: Game::new(), clean }]);
        }
    });
    let last_ply = Memo::new(move |_| last_own_ply(store.exercise.get()?));
    Effect::new(move || {
        let claims = last_ply
            .get()
            .and_then(|ply| model.note_at(ply))
            .into_iter()
            .flat_map(|note| &note.claims);
        store.targets.set(claims.filter_map(|claim| claim.target(model.side)).collect());
    });
    let text = move || {
        let (Some(exercise), Some(ply)) = (store.exercise.get(), last_ply.get()) else {
            return join_sentences([
                syllabus.text(&about_key(&model.id)),
                &t!(model_game_intro, side = model.side),
            ]);
        };
        let note = match model.note_at(ply) {
            Some(note) => syllabus.text(&note.text_key).to_owned(),
            None => last_move_caption(model.game.truncated(ply), Viewpoint::default()),
        };
        // The label and the prompt stop the note from reading as advice for the next move.
        let (number, player) = (move_number(ply), Viewpoint::default().player(model.side));
        let (label, prompt) =
            (t!(moment_label, player, number), t!(model_game_prompt, number = number + 1));
        join_sentences([label, guess_text(model, exercise, ply), note, prompt])
    };
    let subtitle = move || {
        let count = model.game.move_count_for(model.side);
        let number = last_ply.get().map_or(1, |ply| count.min(move_number(ply) + 1));
        t!(lesson_step_counter, name = syllabus.text(&model.id), number, count)
    };
    let open = navigate_fn(false);
    let next_href = games
        .get(game_index + 1)
        .map_or(Page::Learn.href(), |next| routes::model_game_href(&next.id));
    view! {
        <ExerciseView
            store
            subtitle=Signal::derive(subtitle)
            text=Signal::derive(text)
            hint=default_hint(store)
            back=ExerciseAction::new(|| t!(drill_restart), || true, move || store.set_content(fresh))
            next=ExerciseAction::next(store, move || open(&next_href))
        />
    }
}

/// The ply of the player's latest accepted move.
fn last_own_ply(exercise: Exercise) -> Option<usize> {
    let plies = exercise.game.discs().zip(1..).filter(|&((_, side), _)| side == exercise.player);
    plies.last().map(|(_, ply)| ply)
}

/// Says that the accepted guess differed from the game's move, or that it only holds out.
fn guess_text(model: &ModelGame, exercise: Exercise, ply: usize) -> String {
    let Some(guess) = exercise.judgement.filter(|guess| guess.ply() == ply) else {
        return String::new();
    };
    let column = model.game.moves()[ply - 1];
    match guess.column == column {
        true if guess.verdict() == Verdict::HoldsOut => verdict_text(&guess),
        true => String::new(),
        false => join_sentences([verdict_text(&guess), t!(model_game_differs, column)]),
    }
}
