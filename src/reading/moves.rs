//! Lines of moves: which of them belong to one game, how their columns count, and whether they are legal.

use super::{
    Counting, Entry, Form, Problem,
    fields::Line,
    problem::Fault,
    tokens::{Tokens, Written, beside_prose},
};
use crate::engine::{Column, Game};

/// Beside words, fewer moves than this are more likely the "12" of a title.
const FEWEST_BESIDE_PROSE: usize = 4;

/// `is_all` if the text has nothing but these lines.
pub fn read(lines: &[Line], counting: Counting, is_all: bool) -> Vec<Entry> {
    let mut games = gather(lines, FEWEST_BESIDE_PROSE);
    if games.is_empty() && is_all {
        games = gather(lines, 1);
    }
    // "Face" above a game in digits is its title, not four moves.
    if let [(first, title), (_, next), ..] = &games[..]
        && !first.is_whole
        && title.count() > 0
        && title
            .moves
            .iter()
            .all(|written| matches!(written, Written::Letter(_, None) | Written::Side(_)))
        && !matches!(form_of_letters(&next.moves), Some(Form::Letters))
    {
        games.remove(0);
    }
    // What one game shows of its counting holds for the others, unless they disagree.
    let shows =
        |number| games.iter().any(|(_, tokens)| tokens.moves.contains(&Written::Number(number)));
    let of_all = shown_counting(shows(0), shows(7));
    let entry = |(line, tokens): &(Line, Tokens)| {
        let [zero, seven] = [0, 7].map(|number| tokens.moves.contains(&Written::Number(number)));
        let shown = shown_counting(zero, seven).or(of_all);
        let counting = shown.unwrap_or(counting);
        let form = form_of_letters(&tokens.moves)
            .unwrap_or(Form::Numbers { counting, is_certain: shown.is_some() });
        let game =
            if zero && seven { Err(Problem::MixedCounting) } else { play(&tokens.moves, counting) };
        Entry { line: line.number, form, game, set_up: line.set_up }
    };
    games.iter().map(entry).collect()
}

fn shown_counting(has_zero: bool, has_seven: bool) -> Option<Counting> {
    (has_zero != has_seven).then_some(if has_zero { Counting::FromZero } else { Counting::FromOne })
}

fn form_of_letters(moves: &[Written]) -> Option<Form> {
    moves.iter().find_map(|written| match written {
        Written::Letter(_, row) => Some(if row.is_some() { Form::Cells } else { Form::Letters }),
        _ => None,
    })
}

/// Each game's first line and its moves. A line is a game, unless it only goes on from the one before.
fn gather<'a>(lines: &[Line<'a>], fewest_beside_prose: usize) -> Vec<(Line<'a>, Tokens)> {
    let mut games: Vec<(Line, Tokens)> = Vec::new();
    let mut last: Option<Shape> = None;
    for &line in lines {
        let beside = beside_prose(line.text).filter(|_| !line.is_whole);
        let parts = list_of_games(beside.unwrap_or(line.text)).filter(|_| !line.is_whole);
        for text in parts.unwrap_or_else(|| vec![beside.unwrap_or(line.text)]) {
            let tokens = Tokens::of(text);
            let is_heading = beside.is_some()
                && (tokens.count() < fewest_beside_prose
                    || tokens.moves.iter().any(|it| matches!(it, Written::Stray(_))));
            if is_heading {
                last = None;
                continue;
            }
            if !line.is_whole
                && (!text.contains(char::is_alphanumeric)
                    || (tokens.count() == 0 && !tokens.is_packed))
            {
                continue;
            }
            let shape = Shape::of(&tokens, text).filter(|_| !line.is_whole);
            match (games.last_mut(), last.zip(shape)) {
                (Some((_, game)), Some((before, shape))) if shape.goes_on_from(before) => {
                    game.moves.extend(tokens.moves)
                }
                _ => games.push((line, tokens)),
            }
            last = shape;
        }
    }
    games
}

/// The games of `4453, 4455` or `["4453", "4455"]`.
fn list_of_games(text: &str) -> Option<Vec<&str>> {
    let parts: Vec<_> = text.split([',', ';']).collect();
    let is_game =
        |part: &&str| part.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() > 2);
    (parts.len() > 1 && parts.iter().all(is_game)).then_some(parts)
}

/// What tells whether two lines are parts of one game.
#[derive(Clone, Copy)]
struct Shape {
    /// Its first and last move number.
    numbered: Option<(usize, usize)>,
    /// One move, or one for each side.
    is_short: bool,
    is_packed: bool,
    ends_open: bool,
}

impl Shape {
    fn of(tokens: &Tokens, text: &str) -> Option<Self> {
        let numbered = tokens.numbering.first().copied().zip(tokens.numbering.last().copied());
        let is_short = tokens.count() <= 2 * tokens.numbering.len().max(1);
        let ends_open = text.trim_end().ends_with([',', '-']) && !tokens.is_packed;
        (is_short || !tokens.is_packed).then_some(Self {
            numbered,
            is_short,
            is_packed: tokens.is_packed,
            ends_open,
        })
    }

    fn goes_on_from(self, before: Self) -> bool {
        let both_short = self.is_short && before.is_short;
        match (before.numbered, self.numbered) {
            (Some((_, last)), Some((first, _))) => both_short && first == last + 1,
            (None, None) => {
                before.ends_open || (both_short && !self.is_packed && !before.is_packed)
            }
            _ => false,
        }
    }
}

fn play(moves: &[Written], counting: Counting) -> Result<Game, Problem> {
    let (mut game, mut sides) = (Game::new(), Vec::new());
    let first = if counting == Counting::FromZero { 0 } else { 1 };
    for written in moves {
        let legal = game;
        let fault = |fault| Problem::Move { legal, fault };
        let (column, row) = match *written {
            Written::Number(number) => {
                let column = Column::from_number(number + 1 - first);
                (column.ok_or_else(|| fault(Fault::NoSuchColumn(number.to_string())))?, None)
            }
            Written::Letter(index, row) => (Column::ALL[usize::from(index)], row),
            Written::Side(side) if sides.last() == Some(&side) => {
                return Err(Problem::Move {
                    legal: game.truncated(sides.len()),
                    fault: Fault::OutOfTurn,
                });
            }
            Written::Side(side) => {
                sides.push(side);
                continue;
            }
            Written::NoSuchColumn(ref word) => {
                return Err(fault(Fault::NoSuchColumn(word.clone())));
            }
            Written::Stray(character) => return Err(fault(Fault::Stray(character))),
        };
        let cell = game.play(column).map_err(|error| fault(Fault::Illegal(error)))?;
        if row.is_some_and(|row| row != cell.row()) {
            return Err(fault(Fault::LandsOn(cell)));
        }
    }
    Ok(game)
}
