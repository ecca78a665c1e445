//! Walks through a text, and gives each stretch of it to the reader whose form it is.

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

pub struct Scanner<'a> {
    pub text: Text<'a>,
    readers: Readers,
}

/// What is carried from one stretch to the next.
#[derive(Default)]
struct Readers {
    /// Data that is too long or too broken to be read as one value.
    pieces: Option<Pieces>,
    table: Option<Table>,
    paragraph: Paragraph,
    /// One that stood above the boards to come.
    legend: Option<Legend>,
    has_begun: bool,
    has_met_a_table: bool,
    found: VecDeque<Found>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self { text, readers: Readers::default() }
    }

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
    /// How much of the text ahead has been dealt with. `None` if its first line is over the limit.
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

    fn take(&mut self, span: Claim) -> usize {
        self.add(span.found);
        self.legend = self.legend.filter(|legend| legend.holds_for_later_boards());
        span.length
    }

    /// The lines of moves above come first.
    fn add(&mut self, found: Vec<Found>) {
        self.paragraph.close(&mut self.found);
        self.found.extend(found);
    }

    fn close(&mut self) {
        let mut found = self.table.take().map(Table::close).unwrap_or_default();
        found.extend(self.pieces.take().and_then(Pieces::close));
        self.add(found);
    }
}
