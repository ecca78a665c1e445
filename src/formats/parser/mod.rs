//! A tolerant parser for games as people and programs write them: move lists, links, PGN, JSON,
//! tables and drawn boards. `docs/notations.md` lists the notations.
//!
//! The [`Scanner`] tries each notation's parser in turn on the upcoming text. A parser consumes a
//! whole span or nothing, and text that no parser recognises gives no game.
//!
//! There are two passes. The first scans the start of the text for [`Evidence`] of whether columns
//! count from 0 or 1, and of how boards are oriented. The second uses that evidence to resolve each
//! game to a [`ParsedGame`].

mod boards;
mod discs;
mod entry;
mod found;
mod links;
mod moves;
mod names;
mod pgn;
mod problem;
mod scanner;
mod structured;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod written;

pub use discs::symbols::named as symbol_named;
pub use entry::{Counting, Doubt, Entry, Form, Options};
pub use problem::{Fault, Problem};
pub use text::without_controls;

use self::{found::Evidence, scanner::Scanner, text::Text};

/// The maximum size of one game's text, in bytes. Also the length of the prefix that is scanned for
/// [`Evidence`].
pub const SIZE_LIMIT: usize = 1_000_000;

/// Rejects a text over [`SIZE_LIMIT`]. For callers that would load the whole text into memory.
pub fn check_size(bytes: usize) -> Result<(), Problem> {
    if bytes > SIZE_LIMIT { Err(Problem::TooLarge) } else { Ok(()) }
}

/// An iterator over the games of a text that arrives in fragments. Memory use is bounded, whatever
/// the length of the text.
pub struct Games<'a> {
    scanner: Scanner<'a>,
    options: Options,
    /// What the start of the text shows about its column counting and board orientation.
    shown: Evidence,
}

impl<'a> Games<'a> {
    pub fn new(fragments: impl Iterator<Item = String> + 'a, options: Options) -> Self {
        Self::with_progress(Text::new(fragments), options, &|_| ())
    }

    /// Runs the first pass, calling `progress` with the number of bytes scanned so far.
    fn with_progress(mut text: Text<'a>, options: Options, progress: &dyn Fn(usize)) -> Self {
        let (mut prefix, mut evidence) = (Scanner::new(text.start()), Evidence::default());
        while let Some(found) = prefix.next() {
            evidence = evidence.and(found.evidence());
            progress(prefix.text.bytes_read);
        }
        Self { scanner: Scanner::new(text), options, shown: evidence }
    }

    /// The error to report if the iterator yielded nothing.
    pub fn why_none(&self) -> Problem {
        self.scanner.why_none()
    }
}

impl Iterator for Games<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        Some(self.scanner.next()?.settle(self.options, self.shown))
    }
}

/// Parses every game of `text`, in order, calling `progress` with the fraction done, from 0 to 1. A
/// text with no games is an error, so the list is never empty.
#[cfg(any(test, feature = "hydrate"))]
pub fn read(text: &str, options: Options, progress: &dyn Fn(f64)) -> Result<Vec<Entry>, Problem> {
    let fraction = |bytes| (bytes as f64 / text.len() as f64).min(1.0) / 2.0;
    let window = Text::new(std::iter::once(text.to_owned()));
    let mut games = Games::with_progress(window, options, &|bytes| progress(fraction(bytes)));
    let mut parsed = Vec::new();
    while let Some(game) = games.next() {
        parsed.push(game);
        progress(0.5 + fraction(games.scanner.text.bytes_read));
    }
    if parsed.is_empty() { Err(games.why_none()) } else { Ok(parsed) }
}
