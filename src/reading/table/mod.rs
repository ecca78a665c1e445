//! Tables with a header: CSV and its like, Markdown's, and columns that are aligned by spaces.

mod fields;
mod layout;
mod steps;

use self::{fields::Splitter, layout::Layout};
use super::{
    Problem, boards,
    discs::{Legend, Picture, Role, symbols},
    found::{Claim, Found},
    links,
    moves::{Tokens, first_prose},
    names,
    text::Ahead,
};
use crate::engine::Cell;

/// How many rows are looked at, to tell what the columns hold.
const SAMPLE: usize = 20;
/// In bytes.
const LONGEST_HEADER: usize = 4096;
const SUMMARIES: &str = "total totals sum mean average";

pub struct Table {
    splitter: Splitter,
    header: Vec<String>,
    layout: Layout,
}

impl Table {
    /// The table whose header is the first line, and that line's length.
    pub fn under_header(ahead: Ahead) -> Option<(Self, usize)> {
        let mut lines = ahead.lines();
        let top = lines.next().filter(|line| line.text.len() < LONGEST_HEADER)?;
        let start = top.text.trim_start_matches(|it: char| !it.is_alphanumeric());
        if !start.starts_with(char::is_alphabetic) {
            return None;
        }
        let mut splitter = Splitter::for_header(top.text);
        let header = Some(splitter.split(top.text)).filter(|it| layout::are_names(it))?;
        let (mut rows, mut end) = (Vec::new(), top.end);
        for line in lines.take(SAMPLE).filter(|line| line.text.contains(char::is_alphanumeric)) {
            if line.start >= end {
                let row;
                (row, end) = splitter.row(ahead, line, header.len());
                if row.len() != header.len() && rows.is_empty() {
                    return None;
                }
                rows.extend((row.len() == header.len()).then_some(row));
            }
        }
        let is_table = !rows.is_empty()
            && (!matches!(splitter, Splitter::Spaces) || is_aligned(&header, &rows));
        let layout = is_table.then(|| Layout::of(&header, &rows))?;
        Some((Self { splitter, header, layout }, top.end))
    }

    /// `None` if the table has ended.
    pub fn read_row(&mut self, ahead: Ahead) -> Option<Claim> {
        let line = ahead.lines().next()?;
        if ["{", "["].contains(&line.text.trim()) {
            return None;
        }
        let width = self.header.len();
        let (mut fields, length) = self.splitter.row(ahead, line, width);
        while fields.len() > width && fields.last().is_some_and(String::is_empty) {
            fields.pop();
        }
        let is_aside = !line.text.contains(char::is_alphanumeric)
            || line.text.starts_with('#')
            || fields == self.header
            || fields.first().is_some_and(|first| names::is_among(SUMMARIES, first));
        let is_other = matches!(self.layout, Layout::Other);
        // Other text may happen to have as many fields.
        let is_something_else = || match line.text.contains(|it: char| it.is_ascii_digit()) {
            true => line.text.contains(": ") || line.text.contains(" = "),
            false => line.text.contains(" = ") || Self::under_header(ahead).is_some(),
        };
        let found = match fields.len() {
            _ if is_aside => None,
            _ if is_other && is_something_else() => return None,
            count if count == width => self.game(line.number, &fields),
            _ if is_other || matches!(self.splitter, Splitter::Spaces) => return None,
            _ if Self::under_header(ahead).is_some() => return None,
            1 if first_prose(line.text).is_some() => None,
            count => Some(Found::unread(line.number, Problem::Fields(count, width))),
        };
        Some(Claim { length, found: found.into_iter().collect() })
    }

    fn game(&mut self, line: usize, fields: &[String]) -> Option<Found> {
        let moves = |text: &str| match text.trim() {
            "" => Found::unread(line, Problem::NoMoves),
            text => links::game(line, text)
                .unwrap_or_else(|| Found::moves(line, Tokens::of_field(text).moves)),
        };
        Some(match &mut self.layout {
            Layout::Other => return None,
            Layout::Steps(steps) => return steps.add(line, fields),
            Layout::Spread(columns) => {
                moves(&columns.iter().map(|&at| &*fields[at]).collect::<Vec<_>>().join(" "))
            }
            &mut Layout::Games { moves: at, set_up, first } => {
                let [set_up, first] = [set_up, first].map(|at| Some(&*fields[at?]));
                moves(&fields[at]).with_fields(set_up, first)
            }
            &mut Layout::Boards(at) => {
                let unread = || (Err(Problem::Cells(symbols::of_line(&fields[at]).len())), None);
                let (picture, legend) = boards::on_one_line(&fields[at]).unwrap_or_else(unread);
                Found::board(line, picture, legend)
            }
            &mut Layout::Cells { from, by_columns } => {
                let cell = |field: &String| {
                    if by_columns && field == "b" { Some('.') } else { symbols::of_field(field) }
                };
                let cells: Option<Vec<_>> =
                    fields[from..][..Cell::COUNT].iter().map(cell).collect();
                let picture =
                    if by_columns { Picture::from_bottom_left } else { Picture::from_top };
                let legend = by_columns.then_some(Legend { symbol: 'x', role: Role::Began });
                Found::board(line, cells.map(picture).ok_or(Problem::Colors), legend)
            }
        })
    }

    pub fn close(self) -> Vec<Found> {
        if let Layout::Steps(steps) = self.layout { steps.close() } else { Vec::new() }
    }
}

/// Any title is a few words with spaces between them, so the rows or the words must show that it is a header.
fn is_aligned(header: &[String], rows: &[Vec<String>]) -> bool {
    let has = |test: fn(&str) -> bool| header.iter().any(|name| test(&names::plain(name)));
    let is_figure = |field: &String| field.parse::<f64>().is_ok() && !field.ends_with('.');
    let has_figures =
        rows[0].iter().any(is_figure) && !rows[0].iter().any(|it| it.ends_with([':', '.', ')']));
    let is_a_title = has(|name| names::is_among("game games moves position", name));
    let are_all_figures = rows.len() > 1 && rows.iter().flatten().all(is_figure);
    has_figures
        && (has(names::is_a_measure)
            || has(names::means_column)
            || (header.len() > 2 && are_all_figures && !is_a_title))
}
