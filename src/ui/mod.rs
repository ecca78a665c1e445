//! The Leptos app: pages, their components, and the stores that they read.

mod app;
#[cfg(feature = "parts")]
mod backup_offer;
#[cfg(feature = "parts")]
mod coach;
pub mod components;
mod header;
mod keyboard;
mod links;
mod loading;
mod on_demand;
mod page;
pub mod pages;
#[cfg(feature = "parts")]
mod parts;
mod phrases;
#[cfg(feature = "parts")]
mod rating;
#[cfg(feature = "parts")]
mod reviewer;
mod served;
#[cfg(feature = "parts")]
mod settings;
mod solver;
mod stores;
#[cfg(feature = "parts")]
mod syncing;
#[cfg(feature = "parts")]
mod upload_notice;

pub use app::App;
pub use page::Page;

/// Brings the server's HTML to life. `public/assets/boot.js` calls it.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    crate::browser::language::adopt();
    crate::browser::start_up::in_short_tasks(|| leptos::mount::hydrate_body(App));
}
