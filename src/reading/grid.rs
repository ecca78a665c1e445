//! Finds the boards that are drawn in a text.

use super::{
    Entry, Form, Problem,
    board::{Budget, Picture},
    fields::Line,
};
use crate::engine::{Cell, Column, Game};

type Row = [char; Column::ALL.len()];
const ROWS: usize = Cell::ROWS as usize;
const COLUMN_LABELS: [&str; 3] = ["1234567", "0123456", "abcdefg"];

/// The boards, and the lines that are no part of any.
pub fn take_boards<'a>(lines: &[Line<'a>]) -> (Vec<Entry>, Vec<Line<'a>>) {
    let (mut entries, mut rest, mut budget) = (Vec::new(), Vec::new(), Budget::new());
    let mut add = |line: &Line, picture: Result<Picture, Problem>| {
        let game = picture.and_then(|picture| picture.game(&mut budget));
        let set_up = game.as_ref().map_or(0, |game: &Game| game.moves().len());
        entries.push(Entry { line: line.number, form: Form::Board, game, set_up });
    };
    let is_drawing =
        |line: &Line| row(line.text).is_some() || !line.text.contains(char::is_alphanumeric);
    let is_in_a_run = |line: &Line| is_drawing(line) && on_one_line(line).is_none();
    for run in lines.chunk_by(|one, other| is_in_a_run(one) && is_in_a_run(other)) {
        if let Some(picture) = on_one_line(&run[0]) {
            add(&run[0], picture);
            continue;
        }
        let rows =
            without_borders(run.iter().filter_map(|line| Some((line, row(line.text)?))).collect());
        if !looks_like_boards(&rows) {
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
    !character.is_alphanumeric() || "xorybw012".contains(character)
}

/// Boards of numbers may have -1 for the second player.
fn symbols(text: &str) -> Vec<char> {
    let text = text.replace(" -1", " 2").replace(",-1", ",2").replace("[-1", "[2");
    let text = text.strip_prefix("-1 ").map_or_else(|| text.clone(), |rest| format!("2 {rest}"));
    text.chars().filter(|&character| !is_frame(character)).collect()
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
        return is_full || (rows.len() > 3 && cells().any(|cell| cell == '0'));
    }
    rows.len() > 1
        && (rows.len() >= ROWS
            || cells().any(|cell| !cell.is_ascii_punctuation() && !cell.is_ascii_digit()))
}
