//! Parses one row of a drawn board, and separates it from the text on either side.

use crate::formats::parser::discs::{
    COLUMNS,
    symbols::{self, is_common, is_delimiter},
};

/// The symbols of one row, from left to right.
pub type RowCells = [char; COLUMNS];

const BARS: [char; 6] = ['|', '[', ']', '│', '┃', '║'];
const COMMENT_MARKS: &str = "#/*!>;%-";
/// Longer lines are never treated as rows.
const MAX_LINE_BYTES: usize = 300;

/// One row of a drawn board.
#[derive(Clone, Copy)]
pub struct DrawnRow<'a> {
    pub cells: RowCells,
    /// The text to the left and to the right of the cells.
    pub margins: [&'a str; 2],
    /// The line is clearly a row: it uses only common symbols, and any words are outside its bars.
    pub is_certain: bool,
}

impl<'a> DrawnRow<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        if text.len() > MAX_LINE_BYTES {
            return None;
        }
        let within_bars = text.match_indices(BARS).next().zip(text.rmatch_indices(BARS).next());
        let (from, to) = within_bars.map_or((0, text.len()), |(a, b)| (a.0, b.0 + b.1.len()));
        let row =
            |cells, is_certain| Self { cells, margins: [&text[..from], &text[to..]], is_certain };
        match parse_cells(text) {
            Some(cells) => Some(row(cells, cells.into_iter().all(is_common))),
            None => parse_cells(&text[from..to])
                .map(|cells| row(cells, false))
                .or_else(|| find_row_in_text(text)),
        }
    }
}

/// Parses seven cells, with optional bars between them and an optional row number at either end.
pub fn parse_cells(text: &str) -> Option<RowCells> {
    let barred = || text.replace("] [", "|").replace("][", "|").replace(BARS, "|");
    let barred = if text.contains(BARS) { barred() } else { String::new() };
    let cell = |text: &str| symbols::from_field(text).filter(|_| text.trim().chars().count() <= 2);
    let between: Vec<_> = barred.split('|').collect();
    // In a line of only digits, a row number can't be told from a cell unless it stands apart.
    let may_be_numbered = |cells: &[char]| {
        cells.len() == COLUMNS
            && (text.trim().contains(is_delimiter) || !cells.iter().all(char::is_ascii_digit))
    };
    let cells: Vec<_> = match between[..] {
        // `|x|o|.|.|.|.|.|` or `x|o|.|.|.|.|.`
        [_, ref inside @ .., _] | ref inside if inside.len() == COLUMNS => {
            inside.iter().copied().map(cell).collect::<Option<_>>()?
        }
        // `|x o   x      |`
        [_, inside, _] if let Some(cells) = cells_with_blanks(inside, !text.contains('[')) => cells,
        // `x o . . . . .`, with or without row numbers: `3 x o . . . . . 3`
        _ => match symbols::from_line(text)[..] {
            ['0'..='6', ref cells @ .., '0'..='6']
            | ['0'..='6', ref cells @ ..]
            | [ref cells @ .., '0'..='6']
                if may_be_numbered(cells) =>
            {
                cells.to_vec()
            }
            ref cells => cells.to_vec(),
        },
    };
    cells.try_into().ok().filter(may_be_cells)
}

/// Parses a row in which a space is an empty cell. Each character is a cell, or every second
/// character if the cells are separated by spaces.
fn cells_with_blanks(inside: &str, may_be_spaced: bool) -> Option<Vec<char>> {
    let cells = inside.chars().map(|cell| if cell == ' ' { '.' } else { cell });
    let is_spaced = |gap| inside.chars().skip(gap).step_by(2).all(|gap| gap == ' ');
    match inside.chars().count() {
        COLUMNS if inside.contains(' ') => Some(cells.collect()),
        _ if !may_be_spaced || !inside.contains("  ") => None,
        // Seven cells and six gaps make 13. A space may pad either end.
        13 | 14 if is_spaced(1) => Some(cells.step_by(2).collect()),
        14 | 15 if is_spaced(0) => Some(cells.skip(1).step_by(2).collect()),
        _ => None,
    }
}

/// Uncommon letters are allowed only if the row has at most three distinct symbols, as a board
/// does.
fn may_be_cells(cells: &RowCells) -> bool {
    let distinct = (0..COLUMNS).filter(|&at| !cells[..at].contains(&cells[at])).count();
    cells.iter().all(|&cell| is_common(cell))
        || (distinct <= 3 && cells.iter().all(|&cell| is_common(cell) || cell.is_alphabetic()))
}

/// Finds seven cells, written as one word or as seven, in a line that has other text. Of several
/// candidates, picks the one that whitespace separates most clearly from the rest.
fn find_row_in_text(text: &str) -> Option<DrawnRow<'_>> {
    let is_gap = |c: char| c.is_whitespace() || "\"',".contains(c);
    let mut words = Vec::new();
    let mut at = 0;
    for part in text.split_inclusive(is_gap) {
        let word = part.trim_end_matches(is_gap);
        if !word.is_empty() {
            words.push((at, at + word.len()));
        }
        at += part.len();
    }
    let is_comment_mark = |&(from, to): &(usize, usize)| {
        to - from < COLUMNS && text[from..to].chars().all(|c| COMMENT_MARKS.contains(c))
    };
    let after_mark = words.first().filter(|word| is_comment_mark(word)).map_or(0, |mark| mark.1);
    let width = |&(from, to): &(usize, usize)| text[from..to].chars().count();
    let packed = words.iter().filter(|word| width(word) == COLUMNS).copied();
    let spread = words.windows(COLUMNS).filter(|words| words.iter().all(|word| width(word) <= 2));
    let spans = packed.chain(spread.map(|words| (words[0].0, words[COLUMNS - 1].1)));
    let rows: Vec<_> =
        spans.filter_map(|span| Some((span, parse_cells(&text[span.0..span.1])?))).collect();
    let is_apart = |gap: &str| gap.trim().is_empty();
    let &((from, to), cells) = rows.iter().max_by_key(|((from, to), _)| {
        let (before, after) = (&text[after_mark.min(*from)..*from], &text[*to..]);
        u8::from(is_apart(before) || before.ends_with("  ") || before.ends_with('\t'))
            + u8::from(is_apart(after) || after.starts_with("  ") || after.starts_with('\t'))
    })?;
    // Reject two boards side by side, or one of them would be silently lost.
    let is_one_row = rows.iter().all(|((start, end), _)| *start < to && *end > from);
    let margins = [&text[..from], &text[to..]];
    is_one_row.then_some(DrawnRow { cells, margins, is_certain: false })
}
