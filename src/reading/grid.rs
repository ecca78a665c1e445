//! Finds the boards that are drawn in a text.

use super::{
    Entry, Form, Problem,
    board::{Budget, Picture},
    fields::Line,
};
use crate::engine::{Cell, Column, Game};

type Row = [char; Column::ALL.len()];
const ROWS: usize = Cell::ROWS as usize;
const CHAT_NAMES: [(&str, &str); 5] =
    [("red", "🔴"), ("yellow", "🟡"), ("blue", "🔵"), ("white", "⚪"), ("black", "⚫")];
const COLUMN_LABELS: [&str; 3] = ["1234567", "0123456", "abcdefg"];

/// The boards, and the lines that are no part of any.
pub fn take_boards<'a>(lines: &[Line<'a>], progress: &dyn Fn(f64)) -> (Vec<Entry>, Vec<Line<'a>>) {
    let (mut entries, mut rest, mut budget) = (Vec::new(), Vec::new(), Budget::new());
    let mut add = |line: &Line, picture: Result<Picture, Problem>| {
        let game = picture.and_then(|picture| picture.game(&mut budget));
        let set_up = game.as_ref().map_or(0, |game: &Game| game.moves().len());
        entries.push(Entry { line: line.number, form: Form::Board, game, set_up });
    };
    let is_drawing = |line: &Line| {
        row(line.text).is_some()
            || is_of_numbers(line.text)
            || !line.text.contains(char::is_alphanumeric)
    };
    let is_in_a_run = |line: &Line| is_drawing(line) && on_one_line(line).is_none();
    let mut done = 0;
    for run in lines.chunk_by(|one, other| is_in_a_run(one) && is_in_a_run(other)) {
        progress(done as f64 / lines.len() as f64);
        done += run.len();
        if let Some(picture) = on_one_line(&run[0]) {
            add(&run[0], picture);
            continue;
        }
        let rows =
            without_borders(run.iter().filter_map(|line| Some((line, row(line.text)?))).collect());
        let numbers: Vec<_> = run.iter().filter(|line| is_of_numbers(line.text)).collect();
        if rows.is_empty()
            && numbers.len() > 3
            && numbers.iter().any(|line| line.text.contains('0'))
        {
            add(numbers[0], Err(Problem::Rows(0)));
        } else if !looks_like_boards(&rows) {
            rest.extend(run);
        } else if !rows.len().is_multiple_of(ROWS) {
            add(rows[0].0, Err(Problem::Rows(rows.len())));
        } else {
            for board in rows.chunks(ROWS) {
                add(board[0].0, Ok(Picture::from_top(board.iter().flat_map(|&(_, row)| row))));
            }
        }
    }
    if !entries.is_empty() {
        let letters_and_digits =
            |line: &Line| line.text.replace(|c: char| !c.is_ascii_alphanumeric(), "");
        rest.retain(|line| !COLUMN_LABELS.contains(&letters_and_digits(line).as_str()));
    }
    (entries, rest)
}

fn is_frame(character: char) -> bool {
    character.is_whitespace() || ",;[](){}\"'|│┃║/:".contains(character)
}

fn may_be_cell(character: char) -> bool {
    !(character.is_alphanumeric() || character.is_control()) || "xoryabw012".contains(character)
}

/// A line as the board's cells alone: without `board = array(` or a quotation's `>` before it,
/// and with one character for `-1`, `1.0` and chat's `:red_circle:`.
fn tidied(text: &str) -> String {
    let text = text
        .rsplit_once("array(")
        .or_else(|| text.split_once("= "))
        .map_or(text, |(_, cells)| cells);
    let mut text = format!(" {}", text.trim_start().trim_start_matches(['>', ' ']));
    let is_numbers = text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| is_frame(c) || "012.-".contains(c));
    // Without a 0, a point may be an empty cell, unless every cell has one.
    let has_points =
        text.split(is_frame).all(|cell| cell.is_empty() || ["1.", "2.", "-1."].contains(&cell));
    if is_numbers && (text.contains('0') || has_points) {
        for (written, meant) in [
            ("-1", "2"),
            ("0.0", "0"),
            ("1.0", "1"),
            ("2.0", "2"),
            ("0.", "0"),
            ("1.", "1"),
            ("2.", "2"),
        ] {
            text = text.replace(written, meant);
        }
    }
    for (name, emoji) in CHAT_NAMES {
        text = text.replace(&format!(":{name}_circle:"), emoji);
    }
    text.replace(" -1", " 2").replace(",-1", ",2").replace("[-1", "[2").replace("\t-1", "\t2")
}

fn symbols(text: &str) -> Vec<char> {
    tidied(text).chars().filter(|&character| !is_frame(character)).collect()
}

/// A row of a board of numbers, of whatever width.
fn is_of_numbers(text: &str) -> bool {
    let cells = symbols(text);
    (5..=9).contains(&cells.len()) && cells.iter().all(|cell| "012".contains(*cell))
}

/// Seven cells, with or without bars between them and a row's number beside them.
fn row(text: &str) -> Option<Row> {
    let barred = text.replace("][", "|").replace(['[', ']', '│', '┃', '║'], "|");
    let cell =
        |text: &str| if text.trim().is_empty() { Some('.') } else { text.trim().parse().ok() };
    let between: Vec<_> = barred.split('|').collect();
    let cells: Vec<_> = match between[..] {
        [_, ref inside @ .., _] if inside.len() == 7 => {
            inside.iter().copied().map(cell).collect::<Option<_>>()?
        }
        // Blank cells between two bars, side by side or spaced.
        [_, inside, _] if inside.chars().count() == 7 && inside.contains(' ') => {
            inside.replace(' ', ".").chars().collect()
        }
        [_, inside, _]
            if matches!(inside.chars().count(), 13 | 15)
                && inside.contains("  ")
                && !text.contains(['[', '0']) =>
        {
            let cells = inside.chars().skip(usize::from(inside.chars().count() == 15)).step_by(2);
            cells.map(|cell| if cell == ' ' { '.' } else { cell }).collect()
        }
        _ if between.len() == 7 => between.iter().copied().map(cell).collect::<Option<_>>()?,
        _ => match symbols(text)[..] {
            ['0'..='6', ref cells @ .., '0'..='6']
            | ['0'..='6', ref cells @ ..]
            | [ref cells @ .., '0'..='6']
                if cells.len() == 7
                    && (text.trim().contains(is_frame)
                        || !cells.iter().all(char::is_ascii_digit)) =>
            {
                cells.to_vec()
            }
            ref cells => cells.to_vec(),
        },
    };
    cells.try_into().ok().filter(|row: &Row| row.iter().copied().all(may_be_cell))
}

/// A whole board: row by row from the top, or as the UCI data set has it, column by column from the bottom.
fn on_one_line(line: &Line) -> Option<Result<Picture, Problem>> {
    let text = line.text.trim_end();
    let text =
        ["win", "loss", "draw"].iter().find_map(|class| text.strip_suffix(class)).unwrap_or(text);
    let cells = symbols(text);
    let is_of = |alphabet: &str| cells.iter().all(|&cell| alphabet.contains(cell));
    let is_uci = is_of("xob") && text.contains(',');
    match cells.len() {
        Cell::COUNT if is_uci => Some(Ok(Picture::from_bottom_left(
            cells.iter().map(|&cell| if cell == 'b' { '.' } else { cell }),
        ))),
        Cell::COUNT if cells.iter().copied().all(may_be_cell) && !is_of("-=_*#~+─═") => {
            Some(Ok(Picture::from_top(cells)))
        }
        // Three columns hold no more than 18 moves, so these cannot be a game.
        count @ 30.. if is_uci || is_of("012") => Some(Err(Problem::Cells(count))),
        _ => None,
    }
}

/// A rule above or below a board can look like an empty row.
fn without_borders<L>(mut rows: Vec<(L, Row)>) -> Vec<(L, Row)> {
    let is_even =
        |(_, row): &(L, Row)| row.iter().all(|&cell| cell == row[0] && !cell.is_alphanumeric());
    while rows.len() > ROWS && !rows.len().is_multiple_of(ROWS) && rows.last().is_some_and(is_even)
    {
        rows.pop();
    }
    let surplus = if rows.len() > ROWS { rows.len() % ROWS } else { 0 };
    if rows[..surplus].iter().all(is_even) {
        rows.drain(..surplus);
    }
    rows
}

/// Lines of seven digits may be games, and one line of seven dashes underlines a title.
fn looks_like_boards<L>(rows: &[(L, Row)]) -> bool {
    let cells = || rows.iter().flat_map(|&(_, row)| row);
    if cells().all(|cell| cell.is_ascii_digit()) {
        let is_full =
            rows.len() == ROWS && cells().filter(|&cell| cell == '1').count() * 2 == Cell::COUNT;
        return is_full || (rows.len() > 1 && cells().any(|cell| cell == '0'));
    }
    rows.len() > 1
        && (rows.len() >= ROWS
            || cells().any(|cell| !cell.is_ascii_punctuation() && !cell.is_ascii_digit()))
}
