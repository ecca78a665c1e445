//! The Leptos app: pages, their components, and the stores that they read.

mod app;
mod archivist;
pub mod components;
mod keyboard;
mod links;
mod on_demand;
mod page;
pub mod pages;
mod solver;
mod stores;
pub mod words;

pub use app::App;
pub use page::Page;

/// Brings the server's HTML to life. `public/assets/boot.js` calls it.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    crate::browser::start_up::in_short_tasks(|| leptos::mount::hydrate_body(App));
}
