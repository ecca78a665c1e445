//! Parses tables that have a header row: CSV, TSV, Markdown, and columns aligned with spaces.

mod boards;
mod fields;
mod layout;
mod move_rows;

use self::{boards::BoardColumns, fields::FieldSplitter, layout::TableLayout};
use super::{
    ParseError, links,
    move_token::MoveToken,
    moves::{find_prose, is_digits, is_rounded},
    names,
    raw_game::{ParsedSpan, RawGame},
    text_window::TextAhead,
};

/// How many rows are sampled to work out what the columns hold.
const SAMPLE_ROWS: usize = 20;
const MAX_HEADER_BYTES: usize = 4096;
/// Words that start a totals row.
const SUMMARY_LABELS: &str =
    "total totals subtotal grandtotal sum count mean average avg summe gesamt";

/// A parser for the rows of one table, whose header has been read.
pub struct TableParser {
    splitter: FieldSplitter,
    header: Vec<String>,
    layout: TableLayout,
    /// The sum of the numbers in the moves column so far, to recognise a totals row.
    moves_sum: u64,
    /// How many numbers are in `moves_sum`.
    moves_count: usize,
}

impl TableParser {
    /// If the first line is a table header, returns a parser for the table and the header's length
    /// in bytes.
    pub fn detect(ahead: TextAhead) -> Option<(Self, usize)> {
        let mut lines = ahead.lines();
        let top = lines.next().filter(|line| line.text.len() < MAX_HEADER_BYTES)?;
        let start = top.text.trim_start_matches(|c: char| !c.is_alphanumeric());
        // A header may be bare numbers only if it names the 42 cells. Such a line is long and
        // contains 41.
        if !(start.starts_with(char::is_alphabetic) || (start.len() > 99 && start.contains("41"))) {
            return None;
        }
        let mut splitter = FieldSplitter::for_header(top.text);
        let header = splitter.split(top.text);
        let pair = layout::move_pair_columns(&header);
        if !layout::are_column_names(&header, pair) {
            return None;
        }
        let (mut rows, mut end) = (Vec::new(), top.end);
        for line in lines.take(SAMPLE_ROWS) {
            if line.start >= end {
                let row;
                (row, end) = splitter.split_row(ahead, line, header.len());
                let fits = row.len() == header.len();
                let is_data = !is_non_data_row(line.text, &row, fits);
                if is_data && fits {
                    rows.push(row);
                } else if is_data && rows.is_empty() {
                    return None;
                }
            }
        }
        // If the next row also holds names and has fewer blanks, the first line is only a title.
        let blanks = |row: &[String]| row.iter().filter(|field| field.is_empty()).count();
        let is_header = |row| layout::are_column_names(row, layout::move_pair_columns(row));
        let first = rows.first()?;
        let is_title = blanks(first) < blanks(&header) && is_header(first);
        let is_spaced = matches!(splitter, FieldSplitter::Spaces);
        // Leave move pairs such as `1 4 4` or `d1,d2` to the plain-text parser. It would misread
        // `1,4,4` as a game, so those rows stay a table.
        let only_digits = rows.iter().flatten().all(|field| field.is_empty() || is_digits(field));
        let is_move_pair_text = pair.is_some() && (is_spaced || !only_digits);
        if is_title || is_move_pair_text || (is_spaced && !is_spaced_table(&header, &rows)) {
            return None;
        }
        let layout = TableLayout::detect(&header, pair, &rows);
        Some((Self { splitter, header, layout, moves_sum: 0, moves_count: 0 }, top.end))
    }

    /// Parses the next row. `None` if the table has ended.
    pub fn parse_row(&mut self, ahead: TextAhead) -> Option<ParsedSpan> {
        let line = ahead.lines().next()?;
        if ["{", "["].contains(&line.text.trim()) {
            return None;
        }
        let width = self.header.len();
        let (mut fields, length) = self.splitter.split_row(ahead, line, width);
        while fields.len() > width && fields.last().is_some_and(String::is_empty) {
            fields.pop();
        }
        let is_other = matches!(self.layout, TableLayout::Other);
        // Text after the table may have the same number of fields by chance.
        let is_something_else = || {
            let is_data = line.text.contains(|c: char| c.is_ascii_digit())
                && BoardColumns::from_header(&fields).is_none();
            if is_data { line.text.contains(": ") } else { Self::detect(ahead).is_some() }
        };
        let found = match fields.len() {
            // `None` skips the line, as for this repeated header. `return None` ends the table.
            _ if fields == self.header => None,
            count if is_non_data_row(line.text, &fields, count == width) => None,
            _ if is_other && (line.text.contains(" = ") || is_something_else()) => return None,
            count if count == width => self.row_game(line.number, &fields),
            // The width is wrong: this is text after the table, a new table, a note or a bad row.
            _ if is_other || matches!(self.splitter, FieldSplitter::Spaces) => return None,
            _ if Self::detect(ahead).is_some() => return None,
            1 if find_prose(line.text).is_some() => None,
            count => Some(RawGame::error(line.number, ParseError::FieldCount(count, width))),
        };
        Some(ParsedSpan { length, found: found.into_iter().collect() })
    }

    /// The game that a data row holds or completes, if any.
    fn row_game(&mut self, line: usize, fields: &[String]) -> Option<RawGame> {
        let moves = |text: &str| match text.trim() {
            "" => RawGame::error(line, ParseError::NoMoves),
            text => links::parse_field(line, text),
        };
        Some(match &mut self.layout {
            TableLayout::Other => return None,
            TableLayout::MovePerRow(rows) => return rows.push_row(line, fields),
            TableLayout::BoardPerRow(board) => RawGame::from_board(line, board.parse(fields), None),
            TableLayout::MovePerField(columns) => {
                let text = columns.iter().map(|&at| &*fields[at]).collect::<Vec<_>>().join(" ");
                let has_gap = format!(" {}", text.trim_end()).contains("  ");
                let gap = || RawGame::from_moves(line, vec![MoveToken::no_such_column("")]);
                if has_gap { gap() } else { moves(&text) }
            }
            &mut TableLayout::GamePerRow { moves: at, setup, first, has_real_zeros } => {
                let (text, sum, count) = (&fields[at], self.moves_sum, self.moves_count);
                let number = text.parse().unwrap_or(0);
                self.moves_sum = sum.saturating_add(number);
                self.moves_count += usize::from(number > 0);
                let [setup, first] = [setup, first].map(|at| Some(&*fields[at?]));
                let is_alone = fields.iter().filter(|field| !field.is_empty()).count() == 1;
                // In a list of short positions, one may be the sum of the others by chance.
                let is_sum = number == sum && sum > 999;
                let is_row_count = number == count as u64 && is_alone;
                if count > 1 && (is_sum || is_row_count) {
                    return None;
                }
                if is_rounded(text) && !(has_real_zeros && is_digits(text)) {
                    return Some(RawGame::error(line, ParseError::RoundedBySpreadsheet));
                }
                moves(text).with_fields(setup, first)
            }
        })
    }

    /// Returns the games that are still pending at the end of the table.
    pub fn finish(self) -> Vec<RawGame> {
        let TableLayout::MovePerRow(rows) = self.layout else { return Vec::new() };
        rows.pending.into_iter().map(move_rows::GameRows::finish).collect()
    }
}

/// Whether a row is a horizontal rule, a comment or a totals row. `fits` means that it has as many
/// fields as the header.
fn is_non_data_row(text: &str, fields: &[String], fits: bool) -> bool {
    let label = fields.iter().find(|field| !field.is_empty()).map_or("", String::as_str);
    let is_summary = !is_digits(label) && names::is_among(SUMMARY_LABELS, &names::normalize(label));
    // An id or a spreadsheet error may also start with #.
    let is_comment = !fits || (text.starts_with("# ") && find_prose(text).is_some());
    !text.contains(char::is_alphanumeric) || is_summary || (text.starts_with('#') && is_comment)
}

/// Whether space-separated words are really a table header. Any title has that form too, so the
/// rows must hold numbers, and the names or the shape must suggest a table.
fn is_spaced_table(header: &[String], rows: &[Vec<String>]) -> bool {
    let has = |test: fn(&str) -> bool| header.iter().any(|name| test(&names::normalize(name)));
    let is_number = |field: &String| field.parse::<f64>().is_ok() && !field.ends_with('.');
    let has_numbers = rows[0].iter().any(is_number)
        && !rows[0].iter().any(|field| field.ends_with([':', '.', ')']));
    let is_title = has(|name| names::is_among("game games moves position", name));
    let are_all_numbers = rows.len() > 1 && rows.iter().flatten().all(is_number);
    let has_table_shape = header.len() > 2 && are_all_numbers && !is_title;
    has_numbers && (has(names::is_metric) || has(names::means_column) || has_table_shape)
}
