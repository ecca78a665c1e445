//! `/puzzles`: the next puzzle for the player, or with `?pos=` or `?daily` a given one.

mod store;
mod trainer;
mod words;

use leptos::{prelude::*, task::spawn_local};

use self::trainer::Trainer;
use crate::{
    browser::assets,
    engine::puzzles::Puzzle,
    ui::{
        on_demand::{OnDemand, Part},
        stores::Ready,
    },
};

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    view! {
        <h1 class="visually-hidden">"Puzzles"</h1>
        <OnDemand part=Part::Puzzles />
    }
}

#[component]
pub fn PuzzlesBody() -> impl IntoView {
    let (file, ready) = (RwSignal::new(None), expect_context::<Ready>());
    ready.hold();
    spawn_local(async move {
        file.try_set(Some(assets::fetch_text("puzzles.txt").await));
        ready.release();
    });
    move || {
        let puzzles = file.read().as_ref()?.as_deref().and_then(Puzzle::read_all);
        Some(match puzzles.and_then(|puzzles| untrack(|| store::Puzzles::new(puzzles))) {
            Some(store) => view! { <Trainer store /> }.into_any(),
            None => view! { <p class="empty-state">"The puzzles could not be loaded. Check your connection and reload."</p> }.into_any(),
        })
    }
}
