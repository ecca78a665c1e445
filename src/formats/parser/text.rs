//! A text of any length, seen through a window, with all that makes no difference taken out.

use super::{SIZE_LIMIT, discs::symbols};

const ESCAPE: char = '\x1b';
/// Cleaning waits for a line's end, so as not to cut a colour code or a CRLF in two, but no longer than this.
const LONGEST_WAIT: usize = 4096;
const LONGEST_SKIP: usize = 16 * SIZE_LIMIT;

pub struct Text<'a> {
    pieces: Option<Box<dyn Iterator<Item = String> + 'a>>,
    unclean: String,
    window: String,
    /// Where in the window the text ahead begins.
    at: usize,
    line: usize,
    pub bytes_read: usize,
    /// It was given up, after more than the limit of what nobody can see.
    pub is_abandoned: bool,
}

/// What comes next: more than [`SIZE_LIMIT`] of it, unless the text ends sooner.
#[derive(Clone, Copy)]
pub struct Ahead<'a> {
    pub text: &'a str,
    /// The number of its first line.
    pub line: usize,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// Where it begins in the text ahead, and where the next line does.
    pub start: usize,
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

    /// Its first [`SIZE_LIMIT`], in whole lines if it has any.
    pub fn start(&mut self) -> Text<'static> {
        let ahead = self.ahead();
        let prefix = ahead.within_limit();
        let end = prefix.rfind('\n').filter(|_| ahead.is_over_limit());
        Text::already_clean(prefix[..end.unwrap_or(prefix.len())].to_owned())
    }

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

    /// Skips a line that is over the limit. If it seems to have no end, the rest is left unread.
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
    /// Those that are not blank.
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

    pub fn within_limit(self) -> &'a str {
        &self.text[..self.text.floor_char_boundary(SIZE_LIMIT)]
    }
}

/// Drops what nobody can see. With the zeros gone, plain UTF-16 reads even if it was taken for UTF-8.
pub fn without_controls(text: &str) -> String {
    text.replace(is_unseen, "")
}

fn is_unseen(character: char) -> bool {
    (character.is_control() && !character.is_whitespace())
        || ['\u{feff}', '\u{fe0f}', '\u{20e3}', '\u{200b}'].contains(&character)
}

fn clean(text: &str) -> String {
    let visible = text.replace(|character| character != ESCAPE && is_unseen(character), "");
    // Line by line, so that it does not matter where the pieces of a stream were cut.
    let lines: String =
        visible.to_ascii_lowercase().split_inclusive('\n').map(without_color_codes).collect();
    lines.replace("\r\n", "\n").replace('\r', "\n")
}

/// A disc that stands alone between two codes keeps its colour, which may be all that tells the sides apart.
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
