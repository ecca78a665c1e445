//! A sliding window over input of any length. The text is normalised on the way in: ASCII is
//! lower-cased, line endings become `\n`, and invisible characters and ANSI colour codes are
//! removed.

use super::{SIZE_LIMIT, discs::symbols};

const ESCAPE: char = '\x1b';
/// Input is normalised in whole lines, so that a colour code or a CRLF is never split, unless more
/// than this many bytes are buffered without a newline.
const MAX_RAW_BYTES: usize = 4096;
/// How far to look for the end of an oversized line before giving up on the input.
const MAX_SKIPPED_BYTES: usize = 16 * SIZE_LIMIT;

/// A buffer of normalised text, which is refilled on demand from an iterator of fragments.
#[derive(Default)]
pub struct TextWindow<'a> {
    /// `None` once the input is exhausted or abandoned.
    fragments: Option<Box<dyn Iterator<Item = String> + 'a>>,
    /// Input that has been received but not yet normalised.
    raw: String,
    window: String,
    /// The start of the unconsumed text in `window`.
    offset: usize,
    line: usize,
    pub bytes_read: usize,
    /// Reading stopped after more than [`SIZE_LIMIT`] consecutive invisible bytes.
    pub is_abandoned: bool,
}

/// The unconsumed text: more than [`SIZE_LIMIT`] bytes, unless the input ends sooner.
#[derive(Clone, Copy)]
pub struct TextAhead<'a> {
    pub text: &'a str,
    /// The line number at which `text` starts.
    pub line: usize,
}

/// One line of a [`TextAhead`], without its newline.
#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The byte offset of this line in the [`TextAhead`].
    pub start: usize,
    /// The byte offset of the next line.
    pub end: usize,
}

impl<'a> TextWindow<'a> {
    pub fn new(fragments: impl Iterator<Item = String> + 'a) -> Self {
        Self { fragments: Some(Box::new(fragments)), line: 1, ..Self::default() }
    }

    /// A copy of the first [`SIZE_LIMIT`] bytes, cut at a line end if possible. Consumes nothing.
    pub fn prefix(&mut self) -> TextWindow<'static> {
        let ahead = self.ahead();
        let prefix = ahead.within_limit();
        let end = prefix.rfind('\n').filter(|_| ahead.is_over_limit());
        let window = prefix[..end.unwrap_or(prefix.len())].to_owned();
        TextWindow { window, line: 1, ..TextWindow::default() }
    }

    /// Refills the window and returns the unconsumed text.
    pub fn ahead(&mut self) -> TextAhead<'_> {
        let mut invisible = 0;
        while self.window.len() - self.offset <= SIZE_LIMIT
            && let Some(fragments) = &mut self.fragments
        {
            let fragment = fragments.next();
            self.raw += fragment.as_deref().unwrap_or_default();
            let ready = match self.raw.rfind('\n') {
                _ if fragment.is_none() => self.raw.len(),
                Some(at) => at + 1,
                None if self.raw.len() > MAX_RAW_BYTES => self.raw.len(),
                None => 0,
            };
            let normalized = normalize(self.raw.drain(..ready).as_str());
            invisible = if normalized.is_empty() { invisible + ready } else { 0 };
            self.window += &normalized;
            self.is_abandoned = invisible > SIZE_LIMIT;
            if fragment.is_none() || self.is_abandoned {
                self.fragments = None;
            }
        }
        TextAhead { text: &self.window[self.offset..], line: self.line }
    }

    pub fn skip(&mut self, bytes: usize) {
        self.line += self.window[self.offset..][..bytes].matches('\n').count();
        self.offset += bytes;
        self.bytes_read += bytes;
        if self.offset > SIZE_LIMIT {
            self.window.drain(..std::mem::take(&mut self.offset));
        }
    }

    /// Skips a line that is over the size limit. If the line does not end within
    /// [`MAX_SKIPPED_BYTES`], the rest of the input is dropped.
    pub fn skip_line(&mut self) {
        let from = self.bytes_read;
        while self.bytes_read - from < MAX_SKIPPED_BYTES {
            let text = self.ahead().text;
            let (length, line_end) = (text.len(), text.find('\n'));
            self.skip(line_end.unwrap_or(length));
            if line_end.is_some() || length == 0 {
                return;
            }
        }
        (self.fragments, self.offset) = (None, self.window.len());
    }
}

impl<'a> TextAhead<'a> {
    /// The non-blank lines.
    pub fn lines(self) -> impl Iterator<Item = TextLine<'a>> + Clone {
        let numbered = self.text.split_inclusive('\n').zip(self.line..);
        let lines = numbered.scan(0, |end, (text, number)| {
            let start = std::mem::replace(end, *end + text.len());
            Some(TextLine { number, text: text.trim_end_matches('\n'), start, end: *end })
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
pub fn strip_invisible(text: &str) -> String {
    text.replace(is_invisible, "")
}

fn is_invisible(character: char) -> bool {
    (character.is_control() && !character.is_whitespace())
        || ['\u{feff}', '\u{fe0f}', '\u{20e3}', '\u{200b}'].contains(&character)
}

fn normalize(text: &str) -> String {
    let visible = text.replace(|character| character != ESCAPE && is_invisible(character), "");
    // Work line by line, so that the result does not depend on where the fragments were split.
    let lines: String =
        visible.to_ascii_lowercase().split_inclusive('\n').map(strip_color_codes).collect();
    lines.replace("\r\n", "\n").replace('\r', "\n")
}

/// Removes ANSI escape codes. A disc that stands alone between two codes keeps its colour (see
/// [`symbols::encode_tint`]), because colour may be the only difference between the two sides.
fn strip_color_codes(text: &str) -> String {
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
        let encode = |tint| symbols::encode_tint(visible.trim_matches(' ').parse().ok()?, tint);
        match tint.and_then(encode) {
            Some(disc) => plain.extend(visible.chars().map(|c| if c == ' ' { c } else { disc })),
            None => plain += visible,
        }
    }
    plain
}
