//! The entry points of the chunks: wasm files that are downloaded on demand.
//!
//! The build moves each `#[wasm_split]` function, and all code that only it uses, into the wasm
//! file named in the attribute. Code shared by several chunks goes into one more file for each such
//! set of chunks. Every file costs a request, so small entry points use the name of the page whose
//! code they mostly share.

use futures::future::LocalBoxFuture;
use leptos::{
    prelude::*,
    task::spawn_local,
    wasm_split::{SplitLoaderError, wasm_split},
};
use web_sys::HtmlElement;

use super::{
    explain::HintsWhy,
    on_demand::{Download, Loader, Mount, Part, Routine},
    page::Page,
    pages::{
        AnalysisPage, HistoryPage, LabPage, LadderPanel, LearnPage, LivePage, OpenGamesStrip,
        PlayPage, PuzzlesPage, ResultCard, ShareResult, advise,
    },
    reviewer::review_when_idle,
    settings::{SettingsPanel, ShortcutList},
    stores::{History, Ready, learn_to_read},
    syncing::Syncing,
};
use crate::{
    app::browser::assets,
    i18n::{self, ON_DEMAND_FILE, Sheet},
};

/// Puts the [`ChunkLoader`] in context.
pub fn provide_loader() {
    provide_context(Loader { part, routine });
}

fn part(chunk: Part) -> Download<Mount> {
    let code: Code<Mount> = match chunk {
        Part::Page(Page::Play) => return Box::pin(async { play().await.ok() }),
        Part::Page(Page::Analysis) => Box::pin(analysis()),
        Part::Page(Page::History) => Box::pin(history()),
        Part::Page(Page::Lab) => Box::pin(lab()),
        Part::Page(Page::Learn) => Box::pin(learn()),
        Part::Page(Page::Live) => Box::pin(live()),
        Part::Page(Page::Puzzles) => Box::pin(puzzles()),
        Part::Page(Page::Guide | Page::Bots | Page::NotFound) => return Box::pin(async { None }),
        Part::Settings => Box::pin(settings()),
        Part::Shortcuts => Box::pin(shortcuts()),
        Part::Ladder => Box::pin(ladder()),
        Part::OpenGames => Box::pin(open_games()),
        Part::Result => Box::pin(result()),
        Part::ShareResult => Box::pin(share_result()),
        Part::Why => Box::pin(why()),
    };
    Box::pin(complete(code))
}

fn routine(function: Routine) -> Download<fn()> {
    match function {
        Routine::Advise => Box::pin(complete(Box::pin(advice()))),
        Routine::ReadSaved => Box::pin(async { saved().await.ok() }),
    }
}

type Code<T> = LocalBoxFuture<'static, Result<T, SplitLoaderError>>;

/// Downloads a chunk's code in parallel with the on-demand messages and styles. Returns `None` if
/// any of the three fails.
async fn complete<T>(code: Code<T>) -> Option<T> {
    let (code, messages, styles) = futures::join!(code, fetch_words(), assets::add_styles());
    messages.and(styles).and(code.ok())
}

async fn fetch_words() -> Option<()> {
    if !i18n::has_table(Sheet::OnDemand) {
        i18n::adopt_table(Sheet::OnDemand, assets::fetch_words(ON_DEMAND_FILE).await?.leak());
    }
    Some(())
}

/// Puts `Syncing` in context. Whenever the [`HistoryStore`] requests a sync, downloads and runs the
/// code that saves, syncs and reviews games.
pub fn provide_syncing() {
    let (syncing, history, ready) =
        (Syncing::new(), expect_context::<History>(), expect_context::<Ready>());
    provide_context(syncing);
    Effect::new(move || {
        // Wait for the first page to settle, so that a long history doesn't slow it down.
        if ready.has_settled() && history.needs_attention() {
            spawn_local(async move {
                if let Some(run) = complete(Box::pin(syncing_work())).await {
                    run(syncing);
                }
            });
        }
    });
}

/// Mounts `view` in `element` until the current reactive owner is disposed.
fn mount<V: IntoView + 'static>(element: HtmlElement, view: fn() -> V) {
    StoredValue::new_local(leptos::mount::mount_to(element, view));
}

#[wasm_split(saved, wasm_split_path = ::leptos::wasm_split, fallible)]
fn saved() -> Result<fn(), SplitLoaderError> {
    Ok(learn_to_read)
}

#[wasm_split(play, wasm_split_path = ::leptos::wasm_split, fallible)]
fn play() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, PlayPage))
}

#[wasm_split(play, wasm_split_path = ::leptos::wasm_split, fallible)]
fn advice() -> Result<fn(), SplitLoaderError> {
    Ok(advise)
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn history() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, HistoryPage))
}

#[wasm_split(analysis, wasm_split_path = ::leptos::wasm_split, fallible)]
fn analysis() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, AnalysisPage))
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
    Ok(|element| mount(element, LearnPage))
}

#[wasm_split(live, wasm_split_path = ::leptos::wasm_split, fallible)]
fn live() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, LivePage))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn open_games() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, OpenGamesStrip))
}

#[wasm_split(lab, wasm_split_path = ::leptos::wasm_split, fallible)]
fn lab() -> Result<Mount, SplitLoaderError> {
    Ok(|element| mount(element, LabPage))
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
