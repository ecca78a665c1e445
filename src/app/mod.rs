//! The Leptos app: pages, their components, and the stores that they read.

pub mod api;
#[cfg(feature = "parts")]
mod backup_offer;
pub mod browser;
#[cfg(feature = "parts")]
mod chunks;
pub mod components;
#[cfg(feature = "parts")]
mod explain;
mod header;
mod keyboard;
mod links;
mod loading;
mod messages;
mod on_demand;
mod page;
pub mod pages;
#[cfg(feature = "parts")]
mod rating;
#[cfg(feature = "parts")]
mod reviewer;
mod root;
mod served;
#[cfg(feature = "parts")]
mod settings;
mod solver;
mod stores;
#[cfg(feature = "parts")]
mod syncing;
#[cfg(feature = "parts")]
mod upload_notice;

pub use page::Page;
pub use root::App;

/// Brings the server's HTML to life. `public/assets/boot.js` calls it.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    crate::app::browser::language::adopt();
    crate::app::browser::start_up::in_short_tasks(|| leptos::mount::hydrate_body(App));
}
