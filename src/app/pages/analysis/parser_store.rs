//! Parses pasted text or a file in a worker, and holds the progress and the result.

use leptos::prelude::*;

use crate::app::{
    browser::{engine_worker, worker_channel::WorkerError},
    solver,
};
use crate::formats::parser::{ColumnCounting, ParseError, ParsedGame};
use crate::worker::messages::{ParseRequest, ParseResponse};

/// The input to the parser.
#[derive(Clone)]
pub struct ParserSource {
    /// The file's name, or `None` for pasted text.
    pub file: Option<String>,
    pub text: Result<String, ParseError>,
    /// Whether columns count from 0 or 1 in ambiguous games, if the player has chosen.
    pub counting: Option<ColumnCounting>,
}

type ParsedEntries = Result<Vec<ParsedGame>, ParseError>;

/// A source that has been parsed completely, and its result.
pub struct ParserOutput {
    pub source: ParserSource,
    pub entries: ParsedEntries,
}

/// The state of the current parse, and the result of the last completed parse.
#[derive(Clone, Copy)]
pub struct ParserStore {
    pending: RwSignal<Option<ParserSource>>,
    /// The fraction of the pending source that has been parsed. `None` when idle, or if the source
    /// is too short to need a progress bar.
    pub progress: RwSignal<Option<f64>>,
    /// The last result. It stays until another source has been parsed completely.
    pub output: RwSignal<Option<ParserOutput>>,
}

/// A text of this size takes a noticeable time to parse on a slow phone.
pub const LONG_TEXT_BYTES: usize = 20_000;

impl ParserStore {
    pub fn new() -> Self {
        let store = Self {
            pending: RwSignal::new(None),
            progress: RwSignal::new(None),
            output: RwSignal::new(None),
        };
        Effect::new(move || {
            let source = store.pending.get();
            let length =
                source.as_ref().and_then(|source| source.text.as_ref().ok()).map_or(0, String::len);
            store.progress.set((length >= LONG_TEXT_BYTES).then_some(0.0));
            if let Some(source) = source {
                solver::spawn_task(async move {
                    let entries = store.parse_in_worker(&source).await;
                    store.progress.set(None);
                    store.output.set(Some(ParserOutput { source, entries: entries? }));
                    Ok(())
                });
            }
        });
        store
    }

    pub fn parse(self, source: ParserSource) {
        self.pending.try_set(Some(source));
    }

    pub fn cancel(self) {
        self.pending.set(None);
    }

    pub fn clear(self) {
        self.cancel();
        self.output.set(None);
    }

    pub fn reparse(self, counting: Option<ColumnCounting>) {
        let source = self.output.with(|output| Some(output.as_ref()?.source.clone()));
        self.pending.set(source.map(|source| ParserSource { counting, ..source }));
    }

    async fn parse_in_worker(self, source: &ParserSource) -> Result<ParsedEntries, WorkerError> {
        let request = match &source.text {
            Ok(text) => ParseRequest { text: text.clone(), counting: source.counting },
            Err(problem) => return Ok(Err(problem.clone())),
        };
        let mut result = Ok(Vec::new());
        let on_response = |response| match (response, &mut result) {
            (ParseResponse::Progress(done), _) => {
                self.progress.update(|progress| *progress = progress.and(Some(done)))
            }
            (ParseResponse::Entries(more), Ok(entries)) => entries.extend(more),
            (ParseResponse::Entries(_), Err(_)) => {}
            (ParseResponse::Failed(problem), result) => *result = Err(problem),
        };
        engine_worker::run_dedicated(&request, on_response).await.map(|()| result)
    }
}
