//! The opening drill screen.

use leptos::prelude::*;

use super::{
    exercise::{
        BoardContent, ExerciseAction, ExerciseStore, ExerciseView, current_task, default_hint,
    },
    routes,
};
use crate::app::{page::navigate_fn, syncing::SyncStore};
use crate::engine::{Color, course::ExerciseTask};
use crate::i18n::t;
use crate::model::study::Exercise;

/// A drill in which the player plays one opening after another as `side`.
#[component]
pub fn OpeningDrill(side: Color) -> impl IntoView {
    let progress = SyncStore::from_context().progress();
    let fresh = BoardContent::Exercise(Exercise::from_start(side, ExerciseTask::Drill));
    let store = ExerciseStore::new(fresh, move |exercise| progress.record_slip(&exercise));
    let open = navigate_fn(false);
    let explore = move || {
        let Some(exercise) = store.exercise.get() else { return };
        open(&routes::explorer_href(exercise.game));
    };
    view! {
        <ExerciseView
            store
            subtitle=t!(drill_heading, side)
            text=current_task(store)
            hint=default_hint(store)
            back=ExerciseAction::new(|| t!(explore), || true, explore)
            next=ExerciseAction::new(|| t!(drill_restart), || true, move || store.set_content(fresh))
        />
    }
}
