use leptos::prelude::*;

use crate::{app::browser::document, i18n::t};

/// How far the site is kept for offline use. `public/assets/boot.js` does the keeping.
#[derive(Clone, Copy)]
pub struct Offline(RwSignal<Option<String>>);

impl Offline {
    pub(super) fn new() -> Self {
        Self(RwSignal::default())
    }

    pub fn catch_up(self) {
        self.0.set(document::root_attribute("data-offline"));
    }

    /// Nothing until it is known.
    pub fn report(self) -> Option<&'static str> {
        Some(match self.0.read().as_deref()? {
            "ready" => t!(offline_ready),
            "preparing" => t!(offline_preparing),
            "interrupted" => t!(offline_interrupted),
            _ => t!(offline_unavailable),
        })
    }
}
