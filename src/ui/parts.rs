//! The ways in to the code that is not in the first download.
//!
//! The build cuts each `#[wasm_split]` function, with all that only it uses, into a wasm file of its own.
//! What several parts share goes into a file for each set of them, and each file costs a fetch, so the
//! small parts go under the name of the page whose code they mostly use.

use leptos::{
    prelude::*,
    task::spawn_local,
    wasm_split::{SplitLoaderError, wasm_split},
};
use web_sys::HtmlElement;

use super::{
    coach::HintsWhy,
    components::Styled,
    on_demand::{Loader, Mount, Part},
    page::Page,
    pages::{
        AnalysisPage, HistoryPage, LabPage, LadderPanel, LearnPage, LivePage, OpenGamesStrip,
        PuzzlesPage, ResultCard, ShareResult,
    },
    reviewer::review_when_idle,
    settings::{SettingsPanel, ShortcutList},
    stores::{History, Ready},
    syncing::Syncing,
};
use crate::{
    browser::assets,
    words::{self, ON_DEMAND_FILE, Sheet},
};

pub fn provide_loader() {
    provide_context(Loader(|part| Box::pin(load(part))));
}

async fn load(part: Part) -> Option<Mount> {
    match part {
        Part::Page(Page::Analysis) => with_words(analysis()).await,
        Part::Page(Page::History) => with_words(history()).await,
        Part::Page(Page::Lab) => with_words(lab()).await,
        Part::Page(Page::Learn) => with_words(learn()).await,
        Part::Page(Page::Live) => with_words(live()).await,
        Part::Page(Page::Puzzles) => with_words(puzzles()).await,
        Part::Page(Page::Play | Page::Guide | Page::Bots | Page::NotFound) => None,
        Part::Settings => with_words(settings()).await,
        Part::Shortcuts => with_words(shortcuts()).await,
        Part::Ladder => with_words(ladder()).await,
        Part::OpenGames => with_words(open_games()).await,
        Part::Result => with_words(result()).await,
        Part::ShareResult => with_words(share_result()).await,
        Part::Why => with_words(why()).await,
    }
}

/// Downloads a part's code and, beside it, the words that the parts use.
async fn with_words<T>(code: impl Future<Output = Result<T, SplitLoaderError>>) -> Option<T> {
    let (code, words) = futures::join!(code, fetch_words());
    words.and(code.ok())
}

async fn fetch_words() -> Option<()> {
    if !words::has_table(Sheet::OnDemand) {
        words::adopt_table(Sheet::OnDemand, assets::fetch_words(ON_DEMAND_FILE).await?.leak());
    }
    Some(())
}

/// Files, syncs and reviews whenever the [`History`] calls for it.
pub fn provide_syncing() {
    let (syncing, history, ready) =
        (Syncing::new(), expect_context::<History>(), expect_context::<Ready>());
    provide_context(syncing);
    Effect::new(move || {
        // It waits for the page, so that a long history does not slow it.
        if ready.has_settled() && history.needs_attention() {
            spawn_local(async move {
                if let Some(work) = with_words(syncing_work()).await {
                    work(syncing);
                }
            });
        }
    });
}

fn mount<V: IntoView + 'static>(element: HtmlElement, view: fn() -> V) {
    StoredValue::new_local(leptos::mount::mount_to(element, view));
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn history() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, HistoryPage))
}

#[wasm_split(analysis, wasm_split_path = ::leptos::wasm_split, fallible)]
fn analysis() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, || view! { <Styled><AnalysisPage /></Styled> }))
}

#[wasm_split(puzzles, wasm_split_path = ::leptos::wasm_split, fallible)]
fn puzzles() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, PuzzlesPage))
}

#[wasm_split(puzzles, wasm_split_path = ::leptos::wasm_split, fallible)]
fn why() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, HintsWhy))
}

#[wasm_split(learn, wasm_split_path = ::leptos::wasm_split, fallible)]
fn learn() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, || view! { <Styled><LearnPage /></Styled> }))
}

#[wasm_split(live, wasm_split_path = ::leptos::wasm_split, fallible)]
fn live() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, || view! { <Styled><LivePage /></Styled> }))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn open_games() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, OpenGamesStrip))
}

#[wasm_split(lab, wasm_split_path = ::leptos::wasm_split, fallible)]
fn lab() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, || view! { <Styled><LabPage /></Styled> }))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn settings() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, SettingsPanel))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn shortcuts() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, ShortcutList))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn ladder() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, LadderPanel))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn result() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, ResultCard))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn share_result() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, ShareResult))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn syncing_work() -> Result<fn(Syncing), SplitLoaderError> {
    Ok(|syncing| {
        syncing.work();
        review_when_idle(syncing);
    })
}
