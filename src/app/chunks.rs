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
    explain::HintExplanation,
    on_demand::{Chunk, ChunkLoader, Download, LazyFn, MountFn},
    page::Page,
    pages::{
        AnalysisPage, HistoryPage, LabPage, LadderPanel, LearnPage, LivePage, OpenGamesStrip,
        PlayPage, PuzzlesPage, ResultCard, ShareResult, install_advice,
    },
    reviewer::review_when_idle,
    settings::{SettingsPanel, ShortcutList},
    stores::{HistoryStore, ReadyStore, install_storage_loader},
    syncing::SyncStore,
};
use crate::{
    app::browser::assets,
    i18n::{self, MessageBundle, ON_DEMAND_FILE},
};

/// Puts the [`ChunkLoader`] in context.
pub fn provide_loader() {
    provide_context(ChunkLoader { load_chunk, load_fn });
}

fn load_chunk(chunk: Chunk) -> Download<MountFn> {
    let code: CodeFuture<MountFn> = match chunk {
        Chunk::Page(Page::Play) => return Box::pin(async { play().await.ok() }),
        Chunk::Page(Page::Analysis) => Box::pin(analysis()),
        Chunk::Page(Page::History) => Box::pin(history()),
        Chunk::Page(Page::Lab) => Box::pin(lab()),
        Chunk::Page(Page::Learn) => Box::pin(learn()),
        Chunk::Page(Page::Live) => Box::pin(live()),
        Chunk::Page(Page::Puzzles) => Box::pin(puzzles()),
        Chunk::Page(Page::Guide | Page::Bots | Page::NotFound) => return Box::pin(async { None }),
        Chunk::Settings => Box::pin(settings()),
        Chunk::Shortcuts => Box::pin(shortcuts()),
        Chunk::Ladder => Box::pin(ladder()),
        Chunk::OpenGames => Box::pin(open_games()),
        Chunk::ResultCard => Box::pin(result_card()),
        Chunk::ShareResult => Box::pin(share_result()),
        Chunk::HintExplanation => Box::pin(hint_explanation()),
    };
    Box::pin(with_assets(code))
}

fn load_fn(function: LazyFn) -> Download<fn()> {
    match function {
        LazyFn::InstallAdvice => Box::pin(with_assets(Box::pin(advice()))),
        LazyFn::InstallStorageLoader => Box::pin(async { storage_loader().await.ok() }),
    }
}

type CodeFuture<T> = LocalBoxFuture<'static, Result<T, SplitLoaderError>>;

/// Downloads a chunk's code in parallel with the on-demand messages and styles. Returns `None` if
/// any of the three fails.
async fn with_assets<T>(code: CodeFuture<T>) -> Option<T> {
    let (code, messages, styles) = futures::join!(code, load_messages(), assets::load_styles());
    messages.and(styles).and(code.ok())
}

async fn load_messages() -> Option<()> {
    if !i18n::has_table(MessageBundle::OnDemand) {
        i18n::install_table(
            MessageBundle::OnDemand,
            assets::fetch_translated(ON_DEMAND_FILE).await?.leak(),
        );
    }
    Some(())
}

/// Puts `SyncStore` in context. Whenever the [`HistoryStore`] requests a sync, downloads and runs the
/// code that saves, syncs and reviews games.
pub fn provide_sync_store() {
    let (syncing, history, ready) =
        (SyncStore::new(), expect_context::<HistoryStore>(), expect_context::<ReadyStore>());
    provide_context(syncing);
    Effect::new(move || {
        // Wait for the first page to settle, so that a long history doesn't slow it down.
        if ready.has_settled() && history.is_sync_requested() {
            spawn_local(async move {
                if let Some(run) = with_assets(Box::pin(sync_task())).await {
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
fn storage_loader() -> Result<fn(), SplitLoaderError> {
    Ok(install_storage_loader)
}

#[wasm_split(play, wasm_split_path = ::leptos::wasm_split, fallible)]
fn play() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, PlayPage))
}

#[wasm_split(play, wasm_split_path = ::leptos::wasm_split, fallible)]
fn advice() -> Result<fn(), SplitLoaderError> {
    Ok(install_advice)
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn history() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, HistoryPage))
}

#[wasm_split(analysis, wasm_split_path = ::leptos::wasm_split, fallible)]
fn analysis() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, AnalysisPage))
}

#[wasm_split(puzzles, wasm_split_path = ::leptos::wasm_split, fallible)]
fn puzzles() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, PuzzlesPage))
}

#[wasm_split(puzzles, wasm_split_path = ::leptos::wasm_split, fallible)]
fn hint_explanation() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, HintExplanation))
}

#[wasm_split(learn, wasm_split_path = ::leptos::wasm_split, fallible)]
fn learn() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, LearnPage))
}

#[wasm_split(live, wasm_split_path = ::leptos::wasm_split, fallible)]
fn live() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, LivePage))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn open_games() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, OpenGamesStrip))
}

#[wasm_split(lab, wasm_split_path = ::leptos::wasm_split, fallible)]
fn lab() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, LabPage))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn settings() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, SettingsPanel))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn shortcuts() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, ShortcutList))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn ladder() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, LadderPanel))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn result_card() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, ResultCard))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn share_result() -> Result<MountFn, SplitLoaderError> {
    Ok(|element| mount(element, ShareResult))
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn sync_task() -> Result<fn(SyncStore), SplitLoaderError> {
    Ok(|syncing| {
        syncing.save_and_sync();
        review_when_idle(syncing);
    })
}
