//! Placeholders for views whose code is in a chunk: a wasm file that is downloaded on demand.
//!
//! These views only show data held by the browser, so the server renders a placeholder and the view
//! is mounted instead of hydrated. Leptos's lazy routes would need asynchronous hydration, which
//! makes the initial download a fifth larger.

use futures::future::LocalBoxFuture;
use leptos::{html, prelude::*, task::spawn_local};
use web_sys::HtmlElement;

use super::{page::Page, stores::ReadyStore};
use crate::engine::Game;
use crate::i18n::{Viewpoint, t};

/// A view whose code is downloaded on demand.
#[derive(Clone, Copy)]
pub enum Chunk {
    /// A whole page, except for its heading.
    Page(Page),
    Settings,
    Shortcuts,
    /// What a returning player sees first on the play page.
    Today,
    /// The opponent's expression and chat, or the score of two people at one screen.
    OpponentExtras,
    /// The opponent's answer to "Why that move?".
    WhyAnswer,
    /// The threat warning and the "Players" button, for two people at one screen.
    TwoPlayerTools,
    /// The play page's list of games with friends that are waiting for someone.
    OpenGames,
    /// The play page's end-of-game card: the rating change and the next game.
    ResultCard,
    ShareResult,
    /// The explanation of a hint. It reads its position from [`ExplanationTarget`].
    HintExplanation,
}

/// Context for [`Chunk::HintExplanation`]: the game whose last move to explain, and from whose
/// viewpoint.
#[derive(Clone, Copy)]
pub struct ExplanationTarget(pub Signal<Option<(Game, Viewpoint)>>);

/// Context flag that [`Chunk::OpenGames`] sets while it has games to show.
#[derive(Clone, Copy)]
pub struct HasOpenGames(pub RwSignal<bool>);

/// Mounts a chunk's view in an element until the current reactive owner is disposed.
pub type MountFn = fn(HtmlElement);

/// A function with no view whose code is downloaded on demand. It gets its stores from context.
#[derive(Clone, Copy)]
pub enum LazyFn {
    /// Starts computing the play page's hints and column outcomes.
    InstallAdvice,
    /// Installs the code that parses saved state. A first visit has nothing to parse, and the JSON
    /// parser is a tenth of the page's size.
    InstallStorageLoader,
}

/// A download in progress. Resolves to `None` if it fails.
pub type Download<T> = LocalBoxFuture<'static, Option<T>>;

/// The functions that download chunks. They are passed by context to avoid an import cycle: a page
/// can both contain chunks and define them.
#[derive(Clone, Copy)]
pub struct ChunkLoader {
    pub load_chunk: fn(Chunk) -> Download<MountFn>,
    pub load_fn: fn(LazyFn) -> Download<fn()>,
}

impl ChunkLoader {
    /// Downloads a chunk before it is needed.
    pub fn prefetch(self, chunk: Chunk) {
        spawn_local(async move { _ = (self.load_chunk)(chunk).await });
    }
}

/// A placeholder that downloads `chunk` and mounts its view. If the download fails, it shows an
/// error and calls `on_failure`.
#[component]
pub fn OnDemand(chunk: Chunk, #[prop(optional)] on_failure: Option<Callback<()>>) -> impl IntoView {
    let container = NodeRef::<html::Div>::new();
    let ready = expect_context::<ReadyStore>();
    // Weak, because the owner holds this effect. A cycle would keep the view alive after its page.
    let owner = Owner::current().unwrap_or_default().downgrade();
    Effect::new(move || {
        // Wait for the saved state, which the chunk may use.
        let Some(element) = container.get().filter(|_| ready.get()) else { return };
        let (owner, guard, loader) = (owner.clone(), ready.hold(), expect_context::<ChunkLoader>());
        spawn_local(async move {
            let mount = (loader.load_chunk)(chunk).await;
            element.set_text_content(mount.is_none().then(|| t!(chunk_load_failed)));
            // The player may have navigated away during the download.
            match (mount, owner.upgrade().filter(|_| element.is_connected())) {
                (Some(mount), Some(owner)) => owner.with(|| mount(element.into())),
                (None, Some(_)) if let Some(callback) = on_failure => callback.run(()),
                _ => {}
            }
            drop(guard);
        });
    });
    let splash = match chunk {
        Chunk::Page(page) if !untrack(|| ready.get()) => {
            Some(view! { <p class="splash">{page.description()}</p> })
        }
        _ => None,
    };
    view! { <div class="on-demand" node_ref=container>{splash}</div> }
}
