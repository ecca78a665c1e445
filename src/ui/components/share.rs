use leptos::{prelude::*, task::spawn_local};

use super::dialog::Dialog;
use crate::{
    browser::navigator,
    ui::stores::{Notice, Notices},
    words::t,
};

/// Passes a text on: by the device's own sheet if it has one, or else by the clipboard, or else by hand.
#[derive(Clone, Copy)]
pub struct Sharer {
    text: RwSignal<String>,
    by_hand: RwSignal<bool>,
    notices: Notices,
}

impl Sharer {
    pub fn new() -> Self {
        Self { text: RwSignal::default(), by_hand: RwSignal::new(false), notices: expect_context() }
    }

    pub fn share(self, text: String) {
        spawn_local(async move {
            if navigator::share(&text).await {
                return;
            }
            if navigator::copy(&text).await {
                self.notices.show(Notice::brief(t!(copied_to_share)));
            } else {
                self.text.try_set(text);
                self.by_hand.try_set(true);
            }
        });
    }

    /// It must be somewhere on the page.
    pub fn dialog(self) -> impl IntoView {
        view! {
            <Dialog title=t!(share) open=self.by_hand>
                <textarea readonly aria-label=t!(copy_by_hand) rows="10" prop:value=move || self.text.get()></textarea>
            </Dialog>
        }
    }
}
