//! The parser's main loop, which walks through a text and hands each span to the parser for its
//! notation.

use std::collections::VecDeque;

use super::{
    Problem, SIZE_LIMIT, boards,
    discs::Legend,
    found::{Claim, Found},
    links,
    moves::Paragraph,
    pgn,
    structured::{self, Pieces},
    table::Table,
    text::{Ahead, Line, Text},
};

/// An iterator over the [`RawGame`]s of a text.
pub struct Scanner<'a> {
    pub text: Text<'a>,
    readers: Readers,
}

/// The state that is carried from one span to the next.
#[derive(Default)]
struct Readers {
    /// Set while inside a JSON value that is too long or too malformed to parse in one go.
    pieces: Option<Pieces>,
    /// Set while inside a table.
    table: Option<Table>,
    paragraph: Paragraph,
    /// A legend from an earlier line, which applies to the boards that follow.
    legend: Option<Legend>,
    has_begun: bool,
    has_met_a_table: bool,
    /// Games that are ready to be yielded.
    found: VecDeque<Found>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self { text, readers: Readers::default() }
    }

    /// The error to report if the text had no games.
    pub fn why_none(&self) -> Problem {
        if self.readers.has_met_a_table { Problem::NoColumn } else { Problem::NoGame }
    }
}

impl Iterator for Scanner<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        while self.readers.found.is_empty() {
            let ahead = self.text.ahead();
            let line = ahead.line;
            if ahead.text.is_empty() {
                self.readers.close();
                if std::mem::take(&mut self.text.is_abandoned) {
                    self.readers.found.push_back(Found::unread(line, Problem::TooLarge));
                }
                break;
            }
            match self.readers.read(ahead) {
                Some(length) => self.text.skip(length),
                None => {
                    self.readers.add(vec![Found::unread(line, Problem::TooLarge)]);
                    self.text.skip_line();
                }
            }
        }
        self.readers.found.pop_front()
    }
}

impl Readers {
    /// Parses the next span and returns the number of bytes consumed, or `None` if the first line
    /// is over the size limit.
    fn read(&mut self, ahead: Ahead) -> Option<usize> {
        if let Some(stream) = &mut self.pieces {
            let span = stream.read(ahead);
            self.found.extend(span.found);
            self.found
                .extend(self.pieces.take_if(|stream| stream.is_closed()).and_then(Pieces::close));
            return Some(span.length);
        }
        let indent = ahead.text.len() - ahead.text.trim_start().len();
        if let Some(line_end) = ahead.text[..indent].rfind('\n') {
            return Some(line_end + 1);
        }
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        if self.table.is_none()
            && let Some((span, stream)) = structured::read(ahead, self.legend)
        {
            self.pieces = stream;
            return Some(self.take(span));
        }
        let Some(line) = ahead.lines().next() else { return Some(ahead.text.len()) };
        if line.text.len() > SIZE_LIMIT {
            return None;
        }
        if let Some(table) = &mut self.table {
            let Some(span) = table.read_row(ahead) else {
                self.close();
                return Some(0);
            };
            self.found.extend(span.found);
            return Some(span.length);
        }
        let is_alone = is_first && ahead.lines().nth(1).is_none();
        Some(self.read_lines(ahead, line, is_alone))
    }

    /// Tries the line-based notations in order of priority, and returns the number of bytes
    /// consumed. `is_alone` means that `line` is the only line of the text.
    fn read_lines(&mut self, ahead: Ahead, line: Line, is_alone: bool) -> usize {
        if let Some(span) = pgn::read(ahead).or_else(|| structured::read_open_spiel_state(ahead)) {
            return self.take(span);
        }
        if let Some(board) = boards::parse_one_line(line.text) {
            let found = vec![Found::board(line.number, board, self.legend)];
            return self.take(Claim { length: line.end, found });
        }
        if let Some((span, margins)) = boards::parse_drawing(ahead, self.legend) {
            for &(number, text) in &margins {
                self.paragraph.add(number, text, false, &mut self.found);
            }
            return if margins.is_empty() { self.take(span) } else { span.length };
        }
        if let Some((table, length)) = Table::under_header(ahead) {
            self.add(Vec::new());
            self.has_met_a_table = true;
            self.table = Some(table);
            return length;
        }
        if let Some(span) = links::read(line) {
            return self.take(span);
        }
        if !self.paragraph.add(line.number, line.text, is_alone, &mut self.found) {
            self.legend = Legend::read(line.text).or(self.legend);
        }
        line.end
    }

    /// Queues a span's games and returns its length. A legend that names the side to move expires
    /// here.
    fn take(&mut self, span: Claim) -> usize {
        self.add(span.found);
        self.legend = self.legend.filter(|legend| legend.holds_for_later_boards());
        span.length
    }

    /// Queues `found` after any games that are pending from earlier lines of moves.
    fn add(&mut self, found: Vec<Found>) {
        self.paragraph.close(&mut self.found);
        self.found.extend(found);
    }

    /// Ends any open table, JSON value or lines of moves, and queues their games.
    fn close(&mut self) {
        let mut found = self.table.take().map(Table::close).unwrap_or_default();
        found.extend(self.pieces.take().and_then(Pieces::close));
        self.add(found);
    }
}
