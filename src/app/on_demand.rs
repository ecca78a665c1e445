//! A place for a part of the page that is downloaded only when it is opened.
//!
//! These parts show only what the browser holds, so the server renders a placeholder for them, and they
//! are mounted rather than hydrated. Leptos's lazy routes would need asynchronous hydration, which makes
//! the first download a fifth larger.

use futures::future::LocalBoxFuture;
use leptos::{html, prelude::*, task::spawn_local};
use web_sys::HtmlElement;

use super::{page::Page, stores::Ready};
use crate::{
    engine::Game,
    i18n::{Viewpoint, t},
};

#[derive(Clone, Copy)]
pub enum Part {
    /// All of a page but its heading.
    Page(Page),
    Settings,
    Shortcuts,
    Ladder,
    /// The games with friends that are waiting for somebody, on the play page.
    OpenGames,
    /// What the end of a game adds to the play page: the progress made, and the next step.
    Result,
    ShareResult,
    /// The picture behind a hint. It is told which by [`AskedWhy`].
    Why,
}

/// The game whose last move is to be explained, and to whom.
#[derive(Clone, Copy)]
pub struct AskedWhy(pub Signal<Option<(Game, Viewpoint)>>);

/// Set by [`Part::OpenGames`] while it needs its place.
#[derive(Clone, Copy)]
pub struct HasOpenGames(pub RwSignal<bool>);

/// Puts a part into an element, for as long as the current owner lasts.
pub type Mount = fn(HtmlElement);

/// Code with no view of its own that is downloaded when it is needed. It finds its stores by context.
#[derive(Clone, Copy)]
pub enum Routine {
    /// Works out the play page's hints and outcomes.
    Advise,
    /// Reads what is saved. A first visit has nothing to read, and a JSON parser is a tenth of the page.
    ReadSaved,
}

/// Ends in `None` if the code could not be downloaded.
pub type Download<T> = LocalBoxFuture<'static, Option<T>>;

/// It comes by context, because a page may both hold parts and supply them.
#[derive(Clone, Copy)]
pub struct Loader {
    pub part: fn(Part) -> Download<Mount>,
    pub routine: fn(Routine) -> Download<fn()>,
}

impl Loader {
    /// Fetches a part ahead of its time.
    pub fn prepare(self, chunk: Part) {
        spawn_local(async move { _ = (self.part)(chunk).await });
    }
}

#[component]
pub fn OnDemand(part: Part, #[prop(optional)] on_failure: Option<Callback<()>>) -> impl IntoView {
    let (container, ready) = (NodeRef::<html::Div>::new(), expect_context::<Ready>());
    // Weak, because the owner holds this effect: a cycle would keep the part alive after its page.
    let owner = Owner::current().unwrap_or_default().downgrade();
    Effect::new(move || {
        // A part may act on the saved state, so that must have been read.
        let Some(element) = container.get().filter(|_| ready.get()) else { return };
        let (owner, guard, loader) = (owner.clone(), ready.hold(), expect_context::<Loader>());
        spawn_local(async move {
            let mount = (loader.part)(part).await;
            element.set_text_content(mount.is_none().then(|| t!(part_not_loaded)));
            // The player may have gone elsewhere during the download.
            match (mount, owner.upgrade().filter(|_| element.is_connected())) {
                (Some(mount), Some(owner)) => owner.with(|| mount(element.into())),
                (None, Some(_)) => on_failure.map_or((), |callback| callback.run(())),
                (_, None) => {}
            }
            drop(guard);
        });
    });
    let splash = match part {
        Part::Page(page) if !untrack(|| ready.get()) => {
            Some(view! { <p class="splash">{page.description()}</p> })
        }
        _ => None,
    };
    view! { <div class="on-demand" node_ref=container>{splash}</div> }
}
