//! Shares text through the device's share sheet, with fallbacks.

use leptos::{prelude::*, task::spawn_local};

use super::dialog::Dialog;
use crate::app::{
    browser::navigator::{self, ShareOutcome},
    stores::{Notice, NoticeStore},
};
use crate::i18n::t;

/// A handle for sharing text. It tries the device's share sheet, then the clipboard, and finally a
/// dialog for manual copying.
#[derive(Clone, Copy)]
pub struct Sharer {
    text: RwSignal<String>,
    is_dialog_open: RwSignal<bool>,
    notices: NoticeStore,
}

impl Sharer {
    pub fn new() -> Self {
        Self {
            text: RwSignal::default(),
            is_dialog_open: RwSignal::new(false),
            notices: expect_context(),
        }
    }

    pub fn share(self, text: String) {
        self.share_then(text, || ());
    }

    /// Shares `text`, and calls `on_shared` unless the player cancels the share sheet.
    pub fn share_then(self, text: String, on_shared: impl FnOnce() + 'static) {
        spawn_local(async move {
            match navigator::share(&text).await {
                ShareOutcome::Sent => return on_shared(),
                ShareOutcome::Cancelled => return,
                ShareOutcome::Unavailable => on_shared(),
            }
            if navigator::copy(&text).await {
                self.notices.show(Notice::brief(t!(copied_to_share)));
            } else {
                self.text.try_set(text);
                self.is_dialog_open.try_set(true);
            }
        });
    }

    /// The fallback dialog. The caller must render it somewhere on the page.
    pub fn dialog(self) -> impl IntoView {
        view! {
            <Dialog title=t!(share) open=self.is_dialog_open>
                <textarea readonly aria-label=t!(copy_manually) rows="10" prop:value=move || self.text.get()></textarea>
            </Dialog>
        }
    }
}
