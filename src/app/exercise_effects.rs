//! The effects that every kind of exercise shares: the opponent's replies, and the sounds.

use std::time::Duration;

use leptos::prelude::*;

use super::{
    browser::{clock::sleep, engine_worker, random, sound::Sound, worker_channel::WorkerError},
    solver,
    stores::SettingsStore,
};
use crate::engine::{
    Column, ColumnScores, Game, MoveRequest,
    coach::{hint::recommended_column, plan::Plan},
    course::ExerciseTask,
};
use crate::model::study::{Exercise, Phase, opening::drill_reply};

/// Calls `play` with the opponent's move, after at least `delay`, whenever `pending` returns a game
/// that is waiting for one. The search is cancelled if that game changes.
pub fn play_replies(
    delay: Duration,
    pending: impl Fn() -> Option<(Game, ExerciseTask)> + Send + Sync + 'static,
    play: impl Fn(Game, Column) + Copy + 'static,
) {
    let pending = Memo::new(move |_| pending());
    Effect::new(move || {
        if let Some((game, task)) = pending.get() {
            solver::spawn_task(async move {
                let (column, ()) = futures::join!(choose_reply(game, task), sleep(delay));
                column.map(|column| untrack(|| play(game, column)))
            });
        }
    });
}

async fn choose_reply(game: Game, task: ExerciseTask) -> Result<Column, WorkerError> {
    let scores = async |game| engine_worker::scores(game, &|_| {}).await;
    if let Some(opponent) = task.opponent() {
        return engine_worker::choose_move(MoveRequest { game, opponent, seed: random::seed() })
            .await;
    }
    match task {
        ExerciseTask::Follow(_) | ExerciseTask::Guess(_) => {
            task.scripted_move(game).ok_or(WorkerError)
        }
        ExerciseTask::Drill => {
            let mut options = Vec::<(Game, ColumnScores)>::new();
            for next in game.successors().filter(|next| next.outcome().is_none()) {
                options.push((next, scores(next).await?));
            }
            drill_reply(&options, random::seed()).ok_or(WorkerError)
        }
        // A winner that has a plan sticks to it, so that the player sees the plan work.
        _ => match Plan::next_move(game) {
            Some(column) => Ok(column),
            None => recommended_column(game, scores(game).await?).ok_or(WorkerError),
        },
    }
}

/// Plays the sounds for a change to an exercise: a disc landing, and the win when it is done.
pub fn play_sounds(settings: SettingsStore, before: Exercise, after: Exercise) {
    let dropped = after.shown().discs().nth(before.game.moves().len());
    if let Some((cell, _)) = dropped.filter(|_| after.shown() != before.shown()) {
        settings.play_sound(Sound::Landing(cell));
    }
    if after.phase == Phase::Done && before.phase != Phase::Done {
        settings.play_sound(Sound::Win);
    }
}
