//! Lines of moves: which of them belong to one game, how their columns count, and whether they are legal.

use super::{
    Counting, Entry, Form, Problem,
    fields::Line,
    problem::Fault,
    prose::{self, Content},
    tokens::{Tokens, Written},
};
use crate::engine::{Column, Game};

pub fn read(lines: &[Line], counting: Option<Counting>, progress: &dyn Fn(f64)) -> Vec<Entry> {
    let mut games = gather(lines, progress);
    // "Face" or "2026" above a game in digits is its title, not four moves.
    if let [(first, title), (_, next), ..] = &games[..] {
        let is_a_word = title.count() > 0
            && title
                .moves
                .iter()
                .all(|it| matches!(it, Written::Letter(_, None) | Written::Side(_)));
        let is_title = prose::is_year(first.text.trim())
            || (is_a_word && form_of_letters(&next.moves) != Some(Form::Letters));
        if is_title && !first.is_whole {
            games.remove(0);
        }
    }
    // What one game shows of its counting holds for the others, unless they disagree.
    let shows =
        |number| games.iter().any(|(_, tokens)| tokens.moves.contains(&Written::Number(number)));
    let of_all = shown_counting(shows(0), shows(7));
    let entry = |(line, tokens): &(Line, Tokens)| {
        let [zero, seven] = [0, 7].map(|number| tokens.moves.contains(&Written::Number(number)));
        let shown = shown_counting(zero, seven);
        let counting = shown.or(counting).or(of_all).unwrap_or(Counting::FromOne);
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
fn gather<'a>(lines: &[Line<'a>], progress: &dyn Fn(f64)) -> Vec<(Line<'a>, Tokens)> {
    let classify = |line: &Line| {
        if line.is_whole { Content::Moves(line.text.into()) } else { prose::classify(line.text) }
    };
    let mut contents: Vec<_> = lines.iter().map(classify).collect();
    mark_counting_column(&mut contents);

    let mut games: Vec<(Line, Tokens)> = Vec::new();
    let mut last: Option<Shape> = None;
    for (done, (&line, content)) in lines.iter().zip(&contents).enumerate() {
        progress(done as f64 / lines.len() as f64);
        let (Content::Moves(text) | Content::Doubtful(text)) = content else {
            last = None;
            continue;
        };
        for text in list_of_games(text).filter(|_| !line.is_whole).unwrap_or_else(|| vec![text]) {
            let (tokens, before) = (Tokens::of(text), last.filter(|_| !text.contains('[')));
            if !line.is_whole
                && (!text.contains(char::is_alphanumeric)
                    || (tokens.count() == 0 && !tokens.is_packed))
            {
                last = before;
                continue;
            }
            last = Shape::of(&tokens, text).filter(|_| !line.is_whole);
            match (games.last_mut(), before.zip(last)) {
                (Some((_, game)), Some((before, shape))) if shape.goes_on_from(before) => {
                    game.moves.extend(tokens.moves)
                }
                _ if matches!(content, Content::Doubtful(_)) && tokens.numbering.is_empty() => {
                    last = None
                }
                _ => games.push((line, tokens)),
            }
        }
    }
    games
}

/// Where the lines begin 1, 2, 3 with more after it, those are move numbers or ids. It gives each its full stop.
fn mark_counting_column(contents: &mut [Content]) {
    let mut texts: Vec<_> = contents
        .iter_mut()
        .filter_map(|it| if let Content::Moves(text) = it { Some(text) } else { None })
        .collect();
    texts.retain(|text| text.contains(char::is_alphanumeric));
    let rest = |(text, number): (&&mut String, usize)| {
        let rest = text.strip_prefix(&number.to_string())?.strip_prefix([' ', '\t', ',', ';'])?;
        Some(format!("{number}. {rest}")).filter(|_| rest.contains(char::is_alphanumeric))
    };
    let Some(marked) = texts.iter().zip(1..).map(rest).collect::<Option<Vec<_>>>() else { return };
    // "1 4" and "2 4" alone are as likely to be two rounds.
    let is_plain = |text: &String| {
        text.split([' ', '\t', ',', ';'])
            .skip(1)
            .all(|word| word.len() < 2 && !word.contains(char::is_alphabetic))
    };
    if marked.len() > 2 || (marked.len() == 2 && !marked.iter().all(is_plain)) {
        texts.into_iter().zip(marked).for_each(|(text, marked)| *text = marked);
    }
}

/// The games of `4453, 4455` or `["44", "4455"]`.
fn list_of_games(text: &str) -> Option<Vec<&str>> {
    let parts: Vec<_> = text.split([',', ';']).collect();
    let has_run = |part: &str, length| {
        part.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() >= length)
    };
    let is_game = |part: &&str| has_run(part, if part.contains(['"', '\'']) { 2 } else { 3 });
    (parts.len() > 1 && parts.iter().all(is_game)).then_some(parts)
}

/// What tells whether two lines are parts of one game.
#[derive(Clone, Copy)]
struct Shape {
    /// Its first and last move number.
    numbered: Option<(usize, usize)>,
    /// One move, or one for each side.
    is_short: bool,
    /// It ends after the first move of a numbered pair.
    is_half: bool,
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
            is_half: tokens.count() % 2 == 1,
            is_packed: tokens.is_packed,
            ends_open,
        })
    }

    fn goes_on_from(self, before: Self) -> bool {
        let both_short = self.is_short && before.is_short;
        match (before.numbered, self.numbered) {
            (Some((_, last)), Some((first, _))) => {
                both_short && (first == last + 1 || (first == last && before.is_half))
            }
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
            Written::Misnumbered(number) => return Err(Problem::Misnumbered(number)),
            Written::Stray(character) => return Err(fault(Fault::Stray(character))),
        };
        let cell = game.play(column).map_err(|error| fault(Fault::Illegal(error)))?;
        if row.is_some_and(|row| row != cell.row()) {
            return Err(fault(Fault::LandsOn(cell)));
        }
    }
    Ok(game)
}
