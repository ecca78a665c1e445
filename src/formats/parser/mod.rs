//! Games as people and programs write them. `docs/notations.md` lists the forms.
//!
//! The `scanner` offers the text ahead to each form's reader in turn. A reader claims a stretch
//! of it whole or not at all, and text that none claims gives no game.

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

/// In bytes: the most that one game's text may be, and how much of a text settles its counting.
pub const SIZE_LIMIT: usize = 1_000_000;

/// For a caller that holds a whole text in memory, to ask before it reads.
pub fn check_size(bytes: usize) -> Result<(), Problem> {
    if bytes > SIZE_LIMIT { Err(Problem::TooLarge) } else { Ok(()) }
}

/// The games of a text that comes in pieces, in order and in flat memory.
pub struct Games<'a> {
    scanner: Scanner<'a>,
    options: Options,
    /// What the start of the text shows of its counting and its boards' orientation.
    shown: Evidence,
}

impl<'a> Games<'a> {
    pub fn new(fragments: impl Iterator<Item = String> + 'a, options: Options) -> Self {
        Self::with_progress(Text::new(fragments), options, &|_| ())
    }

    /// `progress` hears how many bytes of the start have been looked at.
    fn with_progress(mut text: Text<'a>, options: Options, progress: &dyn Fn(usize)) -> Self {
        let (mut prefix, mut evidence) = (Scanner::new(text.start()), Evidence::default());
        while let Some(found) = prefix.next() {
            evidence = evidence.and(found.evidence());
            progress(prefix.text.bytes_read);
        }
        Self { scanner: Scanner::new(text), options, shown: evidence }
    }

    /// For a text that gave no entry.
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

/// Every game of a text, in order. There is at least one. `progress` hears how much is done, from 0 to 1.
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
