//! The Leptos app: pages, their components, and the stores that they read.

pub mod api;
#[cfg(feature = "on-demand")]
mod backup_offer;
pub mod browser;
#[cfg(feature = "on-demand")]
mod chunks;
pub mod components;
#[cfg(feature = "on-demand")]
mod exercise_effects;
#[cfg(feature = "on-demand")]
mod explain;
mod header;
mod hydrate_only;
mod keyboard;
mod links;
mod messages;
mod on_demand;
mod page;
pub mod pages;
#[cfg(feature = "on-demand")]
mod rating;
#[cfg(feature = "on-demand")]
mod reviewer;
mod root;
#[cfg(feature = "on-demand")]
mod settings;
mod solver;
mod startup;
mod stores;
#[cfg(feature = "on-demand")]
mod syncing;
#[cfg(test)]
mod testing;
#[cfg(feature = "on-demand")]
mod upload_notice;

pub use page::Page;
pub use root::App;

/// Hydrates the server-rendered HTML. `public/assets/boot.js` calls this.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    crate::app::browser::language::install();
    crate::app::browser::staged_start::run_in_short_tasks(|| leptos::mount::hydrate_body(App));
}
