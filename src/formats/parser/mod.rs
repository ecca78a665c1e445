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
mod error;
mod json;
mod links;
mod move_token;
mod moves;
mod names;
mod parsed_game;
mod pgn;
mod raw_game;
mod scanner;
mod table;
#[cfg(test)]
mod tests;
mod text_window;

pub use discs::symbols::from_word as symbol_named;
pub use error::{MoveError, ParseError};
pub use parsed_game::{Ambiguity, ColumnCounting, Notation, ParseOptions, ParsedGame};
pub use text_window::strip_invisible;

use self::{raw_game::Evidence, scanner::Scanner, text_window::TextWindow};

/// The maximum size of one game's text, in bytes. Also the length of the prefix that is scanned for
/// [`Evidence`].
pub const SIZE_LIMIT: usize = 1_000_000;

/// Rejects a text over [`SIZE_LIMIT`]. For callers that would load the whole text into memory.
pub fn check_size(bytes: usize) -> Result<(), ParseError> {
    if bytes > SIZE_LIMIT { Err(ParseError::TooLarge) } else { Ok(()) }
}

/// An iterator over the games of a text that arrives in fragments. Memory use is bounded, whatever
/// the length of the text.
pub struct GameStream<'a> {
    scanner: Scanner<'a>,
    options: ParseOptions,
    /// What the start of the text shows about its column counting and board orientation.
    evidence: Evidence,
}

impl<'a> GameStream<'a> {
    pub fn new(fragments: impl Iterator<Item = String> + 'a, options: ParseOptions) -> Self {
        Self::with_progress(TextWindow::new(fragments), options, &|_| ())
    }

    /// Runs the first pass, calling `progress` with the number of bytes scanned so far.
    fn with_progress(
        mut text: TextWindow<'a>,
        options: ParseOptions,
        progress: &dyn Fn(usize),
    ) -> Self {
        let mut prefix = Scanner::new(text.prefix());
        let mut evidence = Evidence::default();
        while let Some(found) = prefix.next() {
            evidence = evidence.merge(found.evidence());
            progress(prefix.text.bytes_read);
        }
        Self { scanner: Scanner::new(text), options, evidence }
    }

    /// The error to report if the iterator yielded nothing.
    pub fn no_games_error(&self) -> ParseError {
        self.scanner.no_games_error()
    }
}

impl Iterator for GameStream<'_> {
    type Item = ParsedGame;

    fn next(&mut self) -> Option<ParsedGame> {
        Some(self.scanner.next()?.resolve(self.options, self.evidence))
    }
}

/// Parses every game of `text`, in order, calling `progress` with the fraction done, from 0 to 1. A
/// text with no games is an error, so the list is never empty.
#[cfg(any(test, feature = "hydrate"))]
pub fn parse(
    text: &str,
    options: ParseOptions,
    progress: &dyn Fn(f64),
) -> Result<Vec<ParsedGame>, ParseError> {
    let fraction = |bytes| (bytes as f64 / text.len() as f64).min(1.0) / 2.0;
    let window = TextWindow::new(std::iter::once(text.to_owned()));
    let mut games = GameStream::with_progress(window, options, &|bytes| progress(fraction(bytes)));
    let mut parsed = Vec::new();
    while let Some(game) = games.next() {
        parsed.push(game);
        progress(0.5 + fraction(games.scanner.text.bytes_read));
    }
    if parsed.is_empty() { Err(games.no_games_error()) } else { Ok(parsed) }
}
