//! A view that the first download can hydrate, and cannot build.
//!
//! Leptos has code for each: to hydrate a view, to build it, and to rebuild it. A branch of an `Either`
//! brings in all three, though a visitor who stays on the page that they opened needs only the first.

use leptos::{
    either::Either,
    html,
    prelude::*,
    tachys::{hydration::Cursor, view::PositionState},
};

use super::on_demand::{OnDemand, Part};
use crate::app::browser::document;

/// `part` is the same view, for a visitor who comes from another page.
#[component]
pub fn Served<V: IntoView + 'static>(view: fn() -> V, part: Part) -> impl IntoView {
    if cfg!(feature = "ssr") || hydrate(view) {
        let container = html::div().class("served");
        #[cfg(feature = "ssr")]
        let container = container.child(view());
        Either::Left(container)
    } else {
        Either::Right(view! { <OnDemand part /> })
    }
}

/// Says whether the server's HTML was there.
fn hydrate<V: IntoView + 'static>(view: fn() -> V) -> bool {
    let Some(container) = document::find(".served") else { return false };
    let cursor = Cursor::new(container.into());
    // Its effects last until this is dropped, with the page.
    StoredValue::new_local(view().hydrate::<true>(&cursor, &PositionState::default()));
    true
}
