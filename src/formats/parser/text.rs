//! A sliding window over input of any length. The text is normalised on the way in: ASCII is
//! lower-cased, line endings become `\n`, and invisible characters and ANSI colour codes are
//! removed.

use super::{SIZE_LIMIT, discs::symbols};

const ESCAPE: char = '\x1b';
/// Input is normalised in whole lines, so that a colour code or a CRLF is never split, unless more
/// than this many bytes are buffered without a newline.
const LONGEST_WAIT: usize = 4096;
/// How far to look for the end of an oversized line before giving up on the input.
const LONGEST_SKIP: usize = 16 * SIZE_LIMIT;

/// A buffer of normalised text, which is refilled on demand from an iterator of fragments.
pub struct Text<'a> {
    /// `None` once the input is exhausted or abandoned.
    pieces: Option<Box<dyn Iterator<Item = String> + 'a>>,
    /// Input that has been received but not yet normalised.
    unclean: String,
    window: String,
    /// The start of the unconsumed text in `window`.
    at: usize,
    line: usize,
    pub bytes_read: usize,
    /// Reading stopped after more than [`SIZE_LIMIT`] consecutive invisible bytes.
    pub is_abandoned: bool,
}

/// The unconsumed text: more than [`SIZE_LIMIT`] bytes, unless the input ends sooner.
#[derive(Clone, Copy)]
pub struct Ahead<'a> {
    pub text: &'a str,
    /// The line number at which `text` starts.
    pub line: usize,
}

/// One line of a [`TextAhead`], without its newline.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The byte offset of this line in the [`TextAhead`].
    pub start: usize,
    /// The byte offset of the next line.
    pub end: usize,
}

impl<'a> Text<'a> {
    pub fn new(fragments: impl Iterator<Item = String> + 'a) -> Self {
        Self { pieces: Some(Box::new(fragments)), ..Text::already_clean(String::new()) }
    }

    fn already_clean(window: String) -> Self {
        let raw = String::new();
        Self {
            pieces: None,
            unclean: raw,
            window,
            at: 0,
            line: 1,
            bytes_read: 0,
            is_abandoned: false,
        }
    }

    /// A copy of the first [`SIZE_LIMIT`] bytes, cut at a line end if possible. Consumes nothing.
    pub fn start(&mut self) -> Text<'static> {
        let ahead = self.ahead();
        let prefix = ahead.within_limit();
        let end = prefix.rfind('\n').filter(|_| ahead.is_over_limit());
        Text::already_clean(prefix[..end.unwrap_or(prefix.len())].to_owned())
    }

    /// Refills the window and returns the unconsumed text.
    pub fn ahead(&mut self) -> Ahead<'_> {
        let mut invisible = 0;
        while self.window.len() - self.at <= SIZE_LIMIT
            && let Some(fragments) = &mut self.pieces
        {
            let fragment = fragments.next();
            self.unclean += fragment.as_deref().unwrap_or_default();
            let ready = match self.unclean.rfind('\n') {
                _ if fragment.is_none() => self.unclean.len(),
                Some(at) => at + 1,
                None if self.unclean.len() > LONGEST_WAIT => self.unclean.len(),
                None => 0,
            };
            let normalized = clean(self.unclean.drain(..ready).as_str());
            invisible = if normalized.is_empty() { invisible + ready } else { 0 };
            self.window += &normalized;
            self.is_abandoned = invisible > SIZE_LIMIT;
            if fragment.is_none() || self.is_abandoned {
                self.pieces = None;
            }
        }
        Ahead { text: &self.window[self.at..], line: self.line }
    }

    pub fn skip(&mut self, bytes: usize) {
        self.line += self.window[self.at..][..bytes].matches('\n').count();
        self.at += bytes;
        self.bytes_read += bytes;
        if self.at > SIZE_LIMIT {
            self.window.drain(..std::mem::take(&mut self.at));
        }
    }

    /// Skips a line that is over the size limit. If the line does not end within
    /// [`MAX_SKIPPED_BYTES`], the rest of the input is dropped.
    pub fn skip_line(&mut self) {
        let from = self.bytes_read;
        while self.bytes_read - from < LONGEST_SKIP {
            let text = self.ahead().text;
            let (length, line_end) = (text.len(), text.find('\n'));
            self.skip(line_end.unwrap_or(length));
            if line_end.is_some() || length == 0 {
                return;
            }
        }
        (self.pieces, self.at) = (None, self.window.len());
    }
}

impl<'a> Ahead<'a> {
    /// The non-blank lines.
    pub fn lines(self) -> impl Iterator<Item = Line<'a>> + Clone {
        let lines =
            self.text.split_inclusive('\n').zip(self.line..).scan(0, |end, (text, number)| {
                let start = std::mem::replace(end, *end + text.len());
                Some(Line { number, text: text.trim_end_matches('\n'), start, end: *end })
            });
        lines.filter(|line| !line.text.trim_start().is_empty())
    }

    pub fn is_over_limit(self) -> bool {
        self.text.len() > SIZE_LIMIT
    }

    /// The text, truncated to [`SIZE_LIMIT`] bytes.
    pub fn within_limit(self) -> &'a str {
        &self.text[..self.text.floor_char_boundary(SIZE_LIMIT)]
    }
}

/// Removes control and zero-width characters. That includes NULs, so ASCII text in UTF-16 becomes
/// readable even if it was decoded as UTF-8.
pub fn without_controls(text: &str) -> String {
    text.replace(is_unseen, "")
}

fn is_unseen(character: char) -> bool {
    (character.is_control() && !character.is_whitespace())
        || ['\u{feff}', '\u{fe0f}', '\u{20e3}', '\u{200b}'].contains(&character)
}

fn clean(text: &str) -> String {
    let visible = text.replace(|character| character != ESCAPE && is_unseen(character), "");
    // Work line by line, so that the result does not depend on where the fragments were split.
    let lines: String =
        visible.to_ascii_lowercase().split_inclusive('\n').map(without_color_codes).collect();
    lines.replace("\r\n", "\n").replace('\r', "\n")
}

/// Removes ANSI escape codes. A disc that stands alone between two codes keeps its colour (see
/// [`symbols::encode_tint`]), because colour may be the only difference between the two sides.
fn without_color_codes(text: &str) -> String {
    let mut parts = text.split(ESCAPE);
    let (mut plain, mut tint) = (parts.next().unwrap_or_default().to_owned(), None);
    for part in parts {
        let code = part.strip_prefix('[').and_then(|code| {
            let end = code.find(|c: char| !c.is_ascii_digit() && !";?".contains(c))?;
            Some((&code[..end], code[end..].strip_prefix(|c: char| c.is_ascii_alphabetic())?))
        });
        let (numbers, visible) = code.unwrap_or(("", part));
        for number in numbers.split(';') {
            tint = match number.parse().unwrap_or(0_u8) {
                0 | 39 => None,
                number @ (30..=37 | 90..=97) => Some(number % 10),
                _ => tint,
            };
        }
        match tint.and_then(|tint| symbols::tinted(visible.trim_matches(' ').parse().ok()?, tint)) {
            Some(disc) => plain.extend(visible.chars().map(|c| if c == ' ' { c } else { disc })),
            None => plain += visible,
        }
    }
    plain
}
