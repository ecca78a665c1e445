//! Parses boards that are drawn in rows, with optional borders, captions, margins and legends.

use super::{one_line, row::DrawnRow};
use crate::engine::Cell;
use crate::formats::parser::{
    ParseError,
    discs::{COLUMNS, CellOrder, Legend, LegendRole, ROWS, RawBoard, symbols},
    moves::Tokens,
    names,
    raw_game::{ParsedSpan, RawGame},
    text_window::{TextAhead, TextLine},
};

const COLUMN_LABELS: &str = "1234567 0123456 abcdefg";
/// How many lines to examine when boards follow each other with nothing between them.
const MAX_LINES: usize = 40;
/// How many lines above or below a board may belong to the board.
const MAX_CAPTION_LINES: usize = 3;

/// Numbered moves written beside a board: a line number and the text on that line.
type MarginMoves<'a> = Vec<(usize, &'a str)>;
type DrawnRows<'a> = Vec<(TextLine<'a>, DrawnRow<'a>)>;

/// Parses one or more boards at the start of `ahead`. `above` is a legend from an earlier line.
///
/// A board with numbered moves in its margin only illustrates those moves. In that case the span
/// has no games, and the margin's text is returned for the caller to parse.
pub fn parse(ahead: TextAhead<'_>, above: Option<Legend>) -> Option<(ParsedSpan, MarginMoves<'_>)> {
    let is_heading = |line: &TextLine| {
        (is_caption(line) || is_border(line)) && DrawnRow::parse(line.text).is_none()
    };
    let headings: Vec<_> = ahead.lines().take(MAX_CAPTION_LINES).take_while(is_heading).collect();
    let lines = ahead.lines().skip(headings.len()).take(MAX_LINES);
    let run: Vec<_> = lines
        .map(|line| (line, DrawnRow::parse(line.text)))
        .take_while(|(line, row)| row.is_some() || is_border(line) || is_numeric_row(line))
        .collect();
    let certain = run.iter().take_while(|(_, row)| row.is_none_or(|row| row.is_certain)).count();
    let (rows, end) = match board_rows(&run) {
        all if certain < run.len() && are_whole_boards(&all.0) => all,
        _ => board_rows(&run[..certain]),
    };
    let fail = |line: &TextLine, error| {
        let found = vec![RawGame::error(line.number, error)];
        Some((ParsedSpan { length: end, found }, Vec::new()))
    };
    let numbers: Vec<_> =
        run[..certain].iter().map(|(line, _)| line).filter(|line| is_numeric_row(line)).collect();
    if rows.is_empty() && numbers.len() > 3 && numbers.iter().any(|line| line.text.contains('0')) {
        return fail(numbers[0], ParseError::RowCount(0));
    }
    if !look_like_boards(&rows) {
        return None;
    }
    if !rows.len().is_multiple_of(ROWS) {
        return fail(&rows[0].0, ParseError::RowCount(rows.len()));
    }

    let boards: Vec<_> = rows.chunks(ROWS).map(board_from_rows).collect::<Option<_>>()?;
    if headings.iter().any(|line| is_game_reaching(line, &boards[0])) {
        return None;
    }
    let (mut length, mut below) = (end, None);
    for line in ahead.lines().skip_while(|line| line.start < end).take(MAX_CAPTION_LINES) {
        // A legend between two boards belongs to the second if the first had one above it.
        let legend = Legend::parse(line.text)
            .or_else(|| lone_disc_legend(line.text, &rows))
            .filter(|_| below.is_none() && above.is_none_or(Legend::holds_for_later_boards));
        let is_footer =
            is_heading(&line) && !boards.iter().any(|board| is_game_reaching(&line, board));
        if legend.is_none() && !is_footer {
            break;
        }
        (length, below) = (line.end, below.or(legend));
    }
    if let Some(margins) = margin_moves(&rows) {
        return Some((ParsedSpan { length, found: Vec::new() }, margins));
    }
    let last = boards.len() - 1;
    let found = rows.chunks(ROWS).zip(boards).enumerate().map(|(index, (rows, board))| {
        let beside = rows.iter().flat_map(|(_, row)| row.margins).find_map(Legend::parse);
        let above = above.filter(|legend| index == 0 || legend.holds_for_later_boards());
        let legend = beside.or(below.filter(|_| index == last)).or(above);
        RawGame::from_board(rows[0].0.number, Ok(board), legend)
    });
    Some((ParsedSpan { length, found: found.collect() }, Vec::new()))
}

/// The board rows in `run`, and the offset at which they end. A horizontal rule above or below a
/// board can look like an empty row, and is dropped.
fn board_rows<'a>(run: &[(TextLine<'a>, Option<DrawnRow<'a>>)]) -> (DrawnRows<'a>, usize) {
    let mut rows: DrawnRows = run.iter().filter_map(|&(line, row)| Some((line, row?))).collect();
    if run.len() == MAX_LINES && rows.len() >= ROWS {
        rows.truncate(ROWS);
        let end = rows[ROWS - 1].0.end;
        return (rows, end);
    }
    let is_rule = |(_, row): &(TextLine, DrawnRow)| {
        row.cells.iter().all(|&cell| cell == row.cells[0] && !cell.is_alphanumeric())
    };
    let surplus = |rows: &DrawnRows| if rows.len() > ROWS { rows.len() % ROWS } else { 0 };
    while surplus(&rows) > 0 && rows.last().is_some_and(is_rule) {
        rows.pop();
    }
    let surplus = surplus(&rows);
    if rows[..surplus].iter().all(is_rule) {
        rows.drain(..surplus);
    }
    (rows, run.last().map_or(0, |(line, _)| line.end))
}

fn board_from_rows(rows: &[(TextLine, DrawnRow)]) -> Option<RawBoard> {
    let cells: Vec<_> = rows.iter().flat_map(|(_, row)| row.cells).collect();
    RawBoard::new(&cells, CellOrder::BY_ROWS).map(RawBoard::preferring_default)
}

/// Treats a line under a board that holds only one of the board's disc symbols as naming the side
/// to move.
fn lone_disc_legend(text: &str, rows: &DrawnRows) -> Option<Legend> {
    let symbol = symbols::from_field(text).filter(|&symbol| !symbols::is_surely_empty(symbol))?;
    let is_alike = |cell: char| cell == symbol || (cell == '0' && symbol.is_ascii_digit());
    let is_drawn = rows.iter().flat_map(|(_, row)| row.cells).any(is_alike);
    is_drawn.then_some(Legend { symbol, role: LegendRole::ToMove })
}

/// Rules out lookalikes: lines of seven digits may be games, and a single line of seven dashes
/// underlines a title.
fn look_like_boards(rows: &[(TextLine, DrawnRow)]) -> bool {
    let cells = || rows.iter().flat_map(|(_, row)| row.cells);
    if cells().all(|cell| cell.is_ascii_digit()) {
        let is_full =
            rows.len() == ROWS && cells().filter(|&cell| cell == '1').count() * 2 == Cell::COUNT;
        return is_full || (rows.len() > 1 && cells().any(|cell| cell == '0'));
    }
    let has_discs = cells().any(|cell| !cell.is_ascii_punctuation() && !cell.is_ascii_digit());
    rows.len() >= ROWS || (rows.len() > 1 && has_discs)
}

/// The stricter test for rows that have text beside them or use unusual letters. They must form
/// complete boards, each with two or three distinct symbols or mostly certain rows.
fn are_whole_boards(rows: &[(TextLine, DrawnRow)]) -> bool {
    let is_whole = |rows: &[(TextLine, DrawnRow)]| {
        let symbols =
            board_from_rows(rows).map_or(Vec::new(), |board| board.grids[0].distinct_symbols());
        let are_columns = symbols.iter().all(|symbol| ('a'..='g').contains(symbol));
        ((2..=3).contains(&symbols.len()) && !are_columns)
            || rows.iter().filter(|(_, row)| row.is_certain).count() > ROWS / 2
    };
    rows.len().is_multiple_of(ROWS) && look_like_boards(rows) && rows.chunks(ROWS).all(is_whole)
}

fn is_border(line: &TextLine) -> bool {
    !line.text.contains(char::is_alphanumeric) && one_line::parse(line.text).is_none()
}

/// Whether the line is a row of the digits 0, 1 and 2, possibly of the wrong width.
fn is_numeric_row(line: &TextLine) -> bool {
    !line.text.contains(|c: char| ('3'..='9').contains(&c)) && {
        let cells = symbols::from_line(line.text);
        (5..=9).contains(&cells.len()) && cells.iter().all(|cell| "012".contains(*cell))
    }
}

/// Whether the line holds the column labels, or one number for each column.
fn is_caption(line: &TextLine) -> bool {
    let fields = || symbols::split_fields(line.text);
    let is_number = |field: &str| field.chars().all(|c| c.is_ascii_digit() || "+-.%".contains(c));
    (fields().count() == COLUMNS && fields().all(is_number))
        || names::is_among(COLUMN_LABELS, &names::normalize(line.text))
}

/// Whether a line that looks like a caption is really a seven-move game, which `board` illustrates.
fn is_game_reaching(line: &TextLine, board: &RawBoard) -> bool {
    let digits = names::normalize(line.text);
    let mut numbers: Vec<_> = digits.chars().filter_map(|c| c.to_digit(10)).collect();
    numbers.sort_unstable();
    let columns = || board.grids[0].disc_columns().into_iter();
    let is_board_from = |first| columns().map(|at| at as u32 + first).eq(numbers.iter().copied());
    let is_game = numbers.len() == COLUMNS && !names::is_among(COLUMN_LABELS, &digits);
    is_game && (is_board_from(0) || is_board_from(1))
}

/// The numbered moves in the left margin, or else in the right margin.
fn margin_moves<'a>(rows: &DrawnRows<'a>) -> Option<MarginMoves<'a>> {
    let are_moves = |text: &str| {
        let tokens = Tokens::parse(text);
        !tokens.move_numbers.is_empty() && tokens.are_all_moves()
    };
    [0, 1].into_iter().find_map(|side| {
        let margins = rows.iter().map(|(line, row)| (line.number, row.margins[side]));
        // A row number may follow the moves after a wide gap.
        let margins = margins.map(|(number, text)| {
            let trimmed = text.trim_end().strip_suffix(|c: char| c.is_ascii_digit());
            let is_apart = |trimmed: &&str| trimmed.ends_with("   ") || trimmed.ends_with("\t\t");
            (number, trimmed.filter(is_apart).unwrap_or(text))
        });
        let margins: Vec<_> = margins.filter(|(_, text)| are_moves(text)).collect();
        (!margins.is_empty()).then_some(margins)
    })
}
