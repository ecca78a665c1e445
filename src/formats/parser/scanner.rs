//! The parser's main loop, which walks through a text and hands each span to the parser for its
//! notation.

use super::{
    ParseError, SIZE_LIMIT, boards,
    discs::Legend,
    json::{self, JsonStream},
    links,
    moves::LineGrouper,
    pgn,
    raw_game::{ParsedSpan, RawGame},
    table::TableParser,
    text_window::{TextAhead, TextLine, TextWindow},
};

/// An iterator over the [`RawGame`]s of a text.
pub struct Scanner<'a> {
    pub text: TextWindow<'a>,
    state: ScanState,
}

/// The state that is carried from one span to the next.
#[derive(Default)]
struct ScanState {
    /// Set while inside a JSON value that is too long or too malformed to parse in one go.
    json_stream: Option<JsonStream>,
    /// Set while inside a table.
    table: Option<TableParser>,
    /// Also holds the queue of games that are ready to be yielded.
    grouper: LineGrouper,
    /// A legend from an earlier line, which applies to the boards that follow.
    legend: Option<Legend>,
    has_started: bool,
    has_seen_table: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: TextWindow<'a>) -> Self {
        Self { text, state: ScanState::default() }
    }

    /// The error to report if the text had no games.
    pub fn no_games_error(&self) -> ParseError {
        if self.state.has_seen_table { ParseError::NoGameColumn } else { ParseError::NoGame }
    }
}

impl Iterator for Scanner<'_> {
    type Item = RawGame;

    fn next(&mut self) -> Option<RawGame> {
        while self.state.grouper.found.is_empty() {
            let ahead = self.text.ahead();
            let line = ahead.line;
            if ahead.text.is_empty() {
                self.state.flush();
                if std::mem::take(&mut self.text.is_abandoned) {
                    self.state.grouper.push_games([RawGame::error(line, ParseError::TooLarge)]);
                }
                break;
            }
            match self.state.parse_next(ahead) {
                Some(length) => self.text.skip(length),
                None => {
                    self.state.grouper.push_games([RawGame::error(line, ParseError::TooLarge)]);
                    self.text.skip_line();
                }
            }
        }
        self.state.grouper.found.pop_front()
    }
}

impl ScanState {
    /// Parses the next span and returns the number of bytes consumed, or `None` if the first line
    /// is over the size limit.
    fn parse_next(&mut self, ahead: TextAhead) -> Option<usize> {
        if let Some(stream) = &mut self.json_stream {
            let span = stream.parse_next(ahead);
            self.grouper.found.extend(span.found);
            let closed = self.json_stream.take_if(|stream| stream.is_closed());
            self.grouper.found.extend(closed.and_then(JsonStream::finish));
            return Some(span.length);
        }
        let indent = ahead.text.len() - ahead.text.trim_start().len();
        if let Some(line_end) = ahead.text[..indent].rfind('\n') {
            return Some(line_end + 1);
        }
        let is_first = !std::mem::replace(&mut self.has_started, true);
        if self.table.is_none()
            && let Some((span, stream)) = json::parse(ahead, self.legend)
        {
            self.json_stream = stream;
            return Some(self.accept(span));
        }
        let Some(line) = ahead.lines().next() else { return Some(ahead.text.len()) };
        if line.text.len() > SIZE_LIMIT {
            return None;
        }
        if let Some(table) = &mut self.table {
            let Some(span) = table.parse_row(ahead) else {
                self.flush();
                return Some(0);
            };
            self.grouper.found.extend(span.found);
            return Some(span.length);
        }
        let is_alone = is_first && ahead.lines().nth(1).is_none();
        Some(self.parse_lines(ahead, line, is_alone))
    }

    /// Tries the line-based notations in order of priority, and returns the number of bytes
    /// consumed. `is_alone` means that `line` is the only line of the text.
    fn parse_lines(&mut self, ahead: TextAhead, line: TextLine, is_alone: bool) -> usize {
        if let Some(span) = pgn::parse(ahead).or_else(|| json::parse_open_spiel_state(ahead)) {
            return self.accept(span);
        }
        if let Some(board) = boards::parse_one_line(line.text) {
            let found = vec![RawGame::from_board(line.number, board, self.legend)];
            return self.accept(ParsedSpan { length: line.end, found });
        }
        if let Some((span, margins)) = boards::parse_drawing(ahead, self.legend) {
            for &(number, text) in &margins {
                self.grouper.push_line(number, text, false);
            }
            return if margins.is_empty() { self.accept(span) } else { span.length };
        }
        if let Some((table, length)) = TableParser::detect(ahead) {
            self.grouper.flush();
            self.has_seen_table = true;
            self.table = Some(table);
            return length;
        }
        if let Some(span) = links::parse_line(line) {
            return self.accept(span);
        }
        if !self.grouper.push_line(line.number, line.text, is_alone) {
            self.legend = Legend::parse(line.text).or(self.legend);
        }
        line.end
    }

    /// Queues a span's games and returns its length. A legend that names the side to move expires
    /// here.
    fn accept(&mut self, span: ParsedSpan) -> usize {
        self.grouper.push_games(span.found);
        self.legend = self.legend.filter(|legend| legend.holds_for_later_boards());
        span.length
    }

    /// Ends any open table, JSON value or lines of moves, and queues their games.
    fn flush(&mut self) {
        let mut found = self.table.take().map(TableParser::finish).unwrap_or_default();
        found.extend(self.json_stream.take().and_then(JsonStream::finish));
        self.grouper.push_games(found);
    }
}
