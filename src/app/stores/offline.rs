//! The store for the status of the offline cache.

use leptos::prelude::*;

use crate::{app::browser::document, i18n::t};

/// Whether the site is cached for offline use. `public/assets/boot.js` manages the caching and
/// reports it in `<html data-offline>`.
#[derive(Clone, Copy)]
pub struct OfflineStore(RwSignal<Option<String>>);

impl OfflineStore {
    pub(super) fn new() -> Self {
        Self(RwSignal::default())
    }

    pub fn reload(self) {
        self.0.set(document::root_attribute("data-offline"));
    }

    /// The status as a message for the player, or `None` if it isn't known yet.
    pub fn status_text(self) -> Option<&'static str> {
        Some(match self.0.read().as_deref()? {
            "ready" => t!(offline_ready),
            "preparing" => t!(offline_preparing),
            "interrupted" => t!(offline_interrupted),
            _ => t!(offline_unavailable),
        })
    }
}
