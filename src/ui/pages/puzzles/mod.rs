//! `/puzzles`: the next puzzle for the player, or with `?pos=` or `?daily` a given one.

mod store;
mod trainer;
mod words;

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use self::trainer::Trainer;
use crate::{
    browser::{assets, clock::sleep},
    engine::puzzles::Puzzle,
    ui::{
        Page,
        components::Later,
        on_demand::{OnDemand, Part},
        stores::Ready,
    },
};

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    view! {
        <h1 class="visually-hidden">"Puzzles"</h1>
        <OnDemand part=Part::Puzzles page=Page::Puzzles />
    }
}

#[component]
pub fn PuzzlesBody() -> impl IntoView {
    let (loaded, ready) = (RwSignal::new(None), expect_context::<Ready>());
    ready.hold();
    spawn_local(async move {
        loaded.try_set(Some(load().await));
        ready.release();
    });
    move || {
        Some(match loaded.get()?.and_then(|puzzles| untrack(|| store::Puzzles::new(puzzles))) {
            Some(store) => view! { <Later><Trainer store /></Later> }.into_any(),
            None => view! { <p class="empty-state">"The puzzles could not be loaded. Check your connection and reload."</p> }.into_any(),
        })
    }
}

/// A few hundred at a time, so that the page goes on answering.
async fn load() -> Option<Vec<Puzzle>> {
    let (file, mut puzzles) = (assets::fetch_text("puzzles.txt").await?, Vec::new());
    for puzzle in Puzzle::read_each(&file)? {
        puzzles.push(puzzle?);
        if puzzles.len() % 400 == 0 {
            sleep(Duration::ZERO).await;
        }
    }
    Some(puzzles)
}
