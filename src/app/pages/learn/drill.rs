//! The opening drill screen.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::{
    exercise::{BoardContent, ExerciseAction, ExerciseStore, ExerciseView, default_hint},
    routes,
};
use crate::app::{page::navigate_fn, syncing::SyncStore};
use crate::engine::{Color, Score};
use crate::i18n::t;
use crate::model::{
    record::{Deck, PracticeCard},
    study::{Exercise, Phase},
};

/// A drill in which the player plays one opening after another as `side`.
#[component]
pub fn OpeningDrill(side: Color) -> impl IntoView {
    let progress = SyncStore::from_context().progress();
    let fresh = BoardContent::Exercise(Exercise::drill(side));
    let on_result = move |Exercise { phase, game, .. }| {
        if let Phase::Wrong(_) = phase {
            progress.record_practice(PracticeCard { deck: Deck::Opening, position: game }, false);
        }
    };
    let store = ExerciseStore::new(fresh, |_| true, on_result);
    // Keep the previous text while a move is being checked or replied to.
    let text = Memo::new(move |last: Option<&String>| {
        let is_to_move =
            store.exercise.get().is_some_and(|exercise| exercise.phase == Phase::ToMove);
        let best = store.scoring.get().final_scores().and_then(|scores| scores.best());
        match best.filter(|_| is_to_move).map(|best| best.cmp(&Score::DRAW)) {
            Some(Ordering::Greater) => t!(drill_keep_the_win).into(),
            Some(Ordering::Equal) => t!(drill_keep_the_draw).into(),
            Some(Ordering::Less) => t!(drill_lost_position).into(),
            None => last.cloned().unwrap_or_default(),
        }
    });
    let open = navigate_fn(false);
    let explore = move || {
        let Some(exercise) = store.exercise.get() else { return };
        open(&routes::explorer_href(exercise.game));
    };
    view! {
        <ExerciseView
            store
            subtitle=t!(drill_heading, side)
            text
            hint=default_hint(store)
            back=ExerciseAction::new(|| t!(explore), || true, explore)
            next=ExerciseAction::new(|| t!(drill_restart), || true, move || store.set_content(fresh))
        />
    }
}
