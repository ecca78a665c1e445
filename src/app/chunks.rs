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
        AnalysisPage, HistoryPage, JoinPage, LabPage, LadderPage, LearnPage, LivePage, MorePage,
        OpenGamesStrip, OpponentExtras, PlayPage, PuzzlesPage, ResultCard, ShareResult, Today,
        TournamentPage, TwoPlayerTools, WhyAnswer, follow_tournament, install_advice,
    },
    reviewer::review_when_idle,
    settings::{SettingsPanel, ShortcutList},
    stores::{ReadyStore, install_storage_loader},
    syncing::SyncStore,
};
use crate::app::browser::assets;
use crate::i18n::{self, MessageBundle, ON_DEMAND_FILE};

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
        Chunk::Page(Page::Ladder) => Box::pin(ladder()),
        Chunk::Page(Page::More) => Box::pin(more()),
        Chunk::Page(Page::Learn) => Box::pin(learn()),
        Chunk::Page(Page::Live) => Box::pin(live()),
        Chunk::Page(Page::Tournament) => Box::pin(tournament()),
        Chunk::Page(Page::Join) => Box::pin(join()),
        Chunk::Page(Page::Puzzles) => Box::pin(puzzles()),
        Chunk::Page(Page::Guide | Page::Bots | Page::NotFound) => return Box::pin(async { None }),
        Chunk::Settings => Box::pin(settings()),
        Chunk::Shortcuts => Box::pin(shortcuts()),
        Chunk::Today => Box::pin(today()),
        Chunk::OpponentExtras => Box::pin(opponent_extras()),
        Chunk::WhyAnswer => Box::pin(why_answer()),
        Chunk::TwoPlayerTools => Box::pin(two_player_tools()),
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
        let table = assets::fetch_translated(ON_DEMAND_FILE).await?;
        i18n::install_table(MessageBundle::OnDemand, table.leak());
    }
    Some(())
}

/// Puts `SyncStore` in context. Whenever the `HistoryStore` requests a sync, downloads and runs
/// the code that saves, syncs and reviews games.
pub fn provide_sync_store() {
    let syncing = SyncStore::new();
    let ready = expect_context::<ReadyStore>();
    provide_context(syncing);
    Effect::new(move || {
        // Wait for the first page to settle, so that a long history doesn't slow it down.
        if ready.has_settled() && syncing.history.is_sync_requested() {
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

/// For each `name: View in file`, defines an entry point `name` that downloads the wasm file and
/// returns a function that mounts the view.
macro_rules! view_entry_points {
    ($($name:ident: $view:ident in $file:ident,)*) => {$(
        #[wasm_split($file, wasm_split_path = ::leptos::wasm_split, fallible)]
        fn $name() -> Result<MountFn, SplitLoaderError> {
            Ok(|element| mount(element, $view))
        }
    )*};
}

view_entry_points! {
    play: PlayPage in play,
    history: HistoryPage in history,
    analysis: AnalysisPage in analysis,
    puzzles: PuzzlesPage in puzzles,
    hint_explanation: HintExplanation in puzzles,
    learn: LearnPage in learn,
    live: LivePage in live,
    tournament: TournamentPage in live,
    join: JoinPage in live,
    open_games: OpenGamesStrip in history,
    lab: LabPage in lab,
    settings: SettingsPanel in history,
    shortcuts: ShortcutList in history,
    ladder: LadderPage in history,
    more: MorePage in history,
    today: Today in history,
    opponent_extras: OpponentExtras in history,
    why_answer: WhyAnswer in history,
    two_player_tools: TwoPlayerTools in history,
    result_card: ResultCard in history,
    share_result: ShareResult in history,
}

#[wasm_split(saved, wasm_split_path = ::leptos::wasm_split, fallible)]
fn storage_loader() -> Result<fn(), SplitLoaderError> {
    Ok(install_storage_loader)
}

#[wasm_split(play, wasm_split_path = ::leptos::wasm_split, fallible)]
fn advice() -> Result<fn(), SplitLoaderError> {
    Ok(install_advice)
}

#[wasm_split(history, wasm_split_path = ::leptos::wasm_split, fallible)]
fn sync_task() -> Result<fn(SyncStore), SplitLoaderError> {
    Ok(|syncing| {
        syncing.save_and_sync();
        review_when_idle(syncing);
        follow_tournament(syncing);
    })
}
