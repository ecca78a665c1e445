//! A text that the player has brought in, and what the reader's worker makes of it.

use leptos::prelude::*;

use crate::{
    app::{
        browser::{channel::NoAnswer, engine_worker},
        solver,
    },
    formats::parser::{Counting, Entry, Problem},
    worker::messages::{ReadAnswer, ReadQuestion},
};

/// What there is to read.
#[derive(Clone)]
pub struct Source {
    /// `None` for pasted text.
    pub file: Option<String>,
    pub text: Result<String, Problem>,
    /// The player's word on games that could count either way.
    pub counting: Option<Counting>,
}

/// A source that has been read to its end.
pub struct Reading {
    pub source: Source,
    pub entries: Result<Vec<Entry>, Problem>,
}

#[derive(Clone, Copy)]
pub struct Reader {
    pending: RwSignal<Option<Source>>,
    /// How much of the pending source has been read. `None` for one that is too short to need a word on it.
    pub share: RwSignal<Option<f64>>,
    /// It stays as it is until another source has been read whole.
    pub read: RwSignal<Option<Reading>>,
}

/// In bytes. A text of this size takes a slow phone a noticeable time.
pub const LONG_TEXT: usize = 20_000;

impl Reader {
    pub fn new() -> Self {
        let store = Self {
            pending: RwSignal::new(None),
            share: RwSignal::new(None),
            read: RwSignal::new(None),
        };
        Effect::new(move || {
            let source = store.pending.get();
            let length =
                source.as_ref().and_then(|source| source.text.as_ref().ok()).map_or(0, String::len);
            store.share.set((length >= LONG_TEXT).then_some(0.0));
            if let Some(source) = source {
                solver::work(async move {
                    let entries = store.entries(&source).await;
                    store.share.set(None);
                    store.read.set(Some(Reading { source, entries: entries? }));
                    Ok(())
                });
            }
        });
        store
    }

    pub fn take(self, source: Source) {
        self.pending.try_set(Some(source));
    }

    pub fn cancel(self) {
        self.pending.set(None);
    }

    pub fn clear(self) {
        self.cancel();
        self.read.set(None);
    }

    pub fn count_again(self, counting: Option<Counting>) {
        let source = self.read.with(|output| Some(output.as_ref()?.source.clone()));
        self.pending.set(source.map(|source| Source { counting, ..source }));
    }

    async fn entries(self, source: &Source) -> Result<Result<Vec<Entry>, Problem>, NoAnswer> {
        let request = match &source.text {
            Ok(text) => ReadQuestion { text: text.clone(), counting: source.counting },
            Err(problem) => return Ok(Err(problem.clone())),
        };
        let mut result = Ok(Vec::new());
        let on_response = |response| match (response, &mut result) {
            (ReadAnswer::Progress(done), _) => {
                self.share.update(|progress| *progress = progress.and(Some(done)))
            }
            (ReadAnswer::Entries(more), Ok(entries)) => entries.extend(more),
            (ReadAnswer::Entries(_), Err(_)) => {}
            (ReadAnswer::Unread(problem), result) => *result = Err(problem),
        };
        engine_worker::ask_alone(&request, on_response).await.map(|()| result)
    }
}
