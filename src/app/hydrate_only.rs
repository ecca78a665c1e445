//! A wrapper for a view that the initial download can hydrate but cannot build.
//!
//! Leptos generates separate code to hydrate, build and rebuild a view. A branch of an `Either`
//! pulls in all three, although a visitor who stays on the first page only needs hydration.

use leptos::{
    either::Either,
    html,
    prelude::*,
    tachys::{hydration::Cursor, view::PositionState},
};

use super::on_demand::{Chunk, OnDemand};
use crate::app::browser::document;

/// A view that is hydrated if the server rendered it. Otherwise (after client-side navigation)
/// `chunk`, which must contain the same view, is downloaded and mounted.
#[component]
pub fn HydrateOnly<V: IntoView + 'static>(view: fn() -> V, chunk: Chunk) -> impl IntoView {
    if cfg!(feature = "ssr") || try_hydrate(view) {
        let container = html::div().class("hydrate-only");
        #[cfg(feature = "ssr")]
        let container = container.child(view());
        Either::Left(container)
    } else {
        Either::Right(view! { <OnDemand chunk /> })
    }
}

/// Hydrates `view`. Returns false if there is no server-rendered HTML for it.
fn try_hydrate<V: IntoView + 'static>(view: fn() -> V) -> bool {
    let Some(container) = document::find(".hydrate-only") else { return false };
    let cursor = Cursor::new(container.into());
    // Dropping the view's state stops its effects, so store it until the page unmounts.
    StoredValue::new_local(view().hydrate::<true>(&cursor, &PositionState::default()));
    true
}
