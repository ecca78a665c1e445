//! Parses pasted text or a file in a worker, and holds the progress and the result.

use leptos::prelude::*;

use crate::{
    app::{
        browser::{channel::NoAnswer, engine_worker},
        solver,
    },
    formats::parser::{Counting, Entry, Problem},
    worker::messages::{ReadAnswer, ReadQuestion},
};

/// The input to the parser.
#[derive(Clone)]
pub struct Source {
    /// The file's name, or `None` for pasted text.
    pub file: Option<String>,
    pub text: Result<String, Problem>,
    /// Whether columns count from 0 or 1 in ambiguous games, if the player has chosen.
    pub counting: Option<Counting>,
}

/// A source that has been parsed completely, and its result.
pub struct Reading {
    pub source: Source,
    pub entries: Result<Vec<Entry>, Problem>,
}

/// The state of the current parse, and the result of the last completed parse.
#[derive(Clone, Copy)]
pub struct Reader {
    pending: RwSignal<Option<Source>>,
    /// The fraction of the pending source that has been parsed. `None` when idle, or if the source
    /// is too short to need a progress bar.
    pub share: RwSignal<Option<f64>>,
    /// The last result. It stays until another source has been parsed completely.
    pub read: RwSignal<Option<Reading>>,
}

/// A text of this size takes a noticeable time to parse on a slow phone.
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
