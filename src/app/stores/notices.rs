//! The store for notices: short toast messages to the player.

use std::{sync::Arc, time::Duration};

use leptos::prelude::*;

use crate::app::browser::clock;
#[cfg(test)]
use crate::app::browser::fake::set_timeout;

/// A notice this new, in milliseconds, is about the action that changed the page.
const SHOWN_WITH_NAVIGATION: i64 = 1000;

type NoticeAction = Arc<dyn Fn() + Send + Sync>;

/// A short message to the player, with optional action buttons.
#[derive(Clone)]
pub struct Notice {
    pub text: String,
    pub actions: Vec<(&'static str, NoticeAction)>,
    kind: NoticeKind,
    /// In milliseconds since 1970.
    created_at: i64,
}

/// Determines how long a notice stays. See the constructors of [`Notice`].
#[derive(Clone, Copy, PartialEq)]
enum NoticeKind {
    Brief,
    Report,
    PageError,
    Sticky,
}

impl Notice {
    /// Feedback on the player's last action. The next move or the next notice dismisses it early.
    pub fn brief(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            actions: Vec::new(),
            kind: NoticeKind::Brief,
            created_at: clock::now(),
        }
    }

    /// The result of a request. Two requests can finish together, so later notices don't dismiss
    /// it.
    pub fn report(text: impl Into<String>) -> Self {
        Self { kind: NoticeKind::Report, ..Self::brief(text) }
    }

    /// An error on the current page. It stays until it is dismissed or the player leaves the page.
    pub fn page_error(text: impl Into<String>) -> Self {
        Self { kind: NoticeKind::PageError, ..Self::brief(text) }
    }

    /// A notice that stays until it is dismissed.
    pub fn sticky(text: impl Into<String>) -> Self {
        Self { kind: NoticeKind::Sticky, ..Self::brief(text) }
    }

    /// Adds a button.
    pub fn with_action(
        mut self,
        label: &'static str,
        action: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        self.actions.push((label, Arc::new(action)));
        self
    }

    fn lifetime(&self) -> Option<Duration> {
        match self.kind {
            NoticeKind::Brief if self.actions.is_empty() => Some(Duration::from_secs(4)),
            // Time to read a sentence, or to reach a button.
            NoticeKind::Brief | NoticeKind::Report => Some(Duration::from_secs(10)),
            NoticeKind::PageError | NoticeKind::Sticky => None,
        }
    }
}

/// The notices that are on screen, each with a unique id.
#[derive(Clone, Copy)]
pub struct NoticeStore {
    shown: RwSignal<Vec<(u32, Notice)>>,
    last_id: StoredValue<u32>,
    /// Text that is on screen anyway, which a notice needn't repeat.
    inline_texts: RwSignal<Vec<String>>,
}

impl NoticeStore {
    pub(super) fn new() -> Self {
        Self {
            shown: RwSignal::default(),
            last_id: StoredValue::new(0),
            inline_texts: RwSignal::default(),
        }
    }

    pub fn all(self) -> Vec<(u32, Notice)> {
        let mut shown = self.shown.get();
        shown.retain(|(_, notice)| !self.inline_texts.read().contains(&notice.text));
        shown
    }

    /// Hides any notice that only repeats `text`, for as long as the calling component shows it.
    #[cfg(feature = "on-demand")]
    pub fn hide_repeats_of(self, text: impl Fn() -> String + 'static) {
        Effect::new(move || {
            let text = text();
            self.inline_texts.write().push(text.clone());
            on_cleanup(move || {
                _ = self.inline_texts.try_update(|texts| texts.retain(|other| *other != text))
            });
        });
    }

    /// Shows a notice. It replaces any brief notice, and any notice with the same text.
    pub fn show(self, notice: Notice) {
        let id = self.last_id.get_value() + 1;
        self.last_id.set_value(id);
        if let Some(lifetime) = notice.lifetime() {
            set_timeout(move || self.dismiss(id), lifetime);
        }
        self.shown.update(|shown| {
            shown.retain(|(_, old)| old.kind != NoticeKind::Brief && old.text != notice.text);
            shown.push((id, notice));
        });
    }

    pub fn dismiss(self, id: u32) {
        self.shown.update(|shown| shown.retain(|&(shown_id, _)| shown_id != id));
    }

    /// Dismisses the notice with this text. Returns whether there was one.
    pub fn dismiss_by_text(self, text: &str) -> bool {
        let id_if_match = |(id, notice): &(u32, Notice)| (notice.text == text).then_some(*id);
        let id = self.shown.read_untracked().iter().find_map(id_if_match);
        id.inspect(|&id| self.dismiss(id)).is_some()
    }

    /// Dismisses the notices that were about the page that the player has left.
    pub fn dismiss_on_navigation(self) {
        let stays = |(_, notice): &(u32, Notice)| {
            notice.kind == NoticeKind::Sticky
                || clock::now() - notice.created_at < SHOWN_WITH_NAVIGATION
        };
        self.shown.update(|shown| shown.retain(stays));
    }

    pub fn dismiss_brief(self) {
        self.shown.update(|shown| shown.retain(|(_, notice)| notice.kind != NoticeKind::Brief));
    }
}
