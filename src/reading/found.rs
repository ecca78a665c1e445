//! What a form's reader finds, and how that becomes an [`Entry`] once the text's counting is known.

use super::{
    Counting, Doubt, Entry, Fault, Form, Options, Problem,
    discs::{Legend, Picture},
    written::Written,
};
use crate::engine::{Column, Game, Palette};

/// A stretch of the text ahead that one reader accounts for.
pub struct Claim {
    pub length: usize,
    pub found: Vec<Found>,
}

pub struct Found {
    pub line: usize,
    pub body: Body,
    pub set_up: usize,
    pub palette: Palette,
    pub query: Option<String>,
}

pub enum Body {
    /// They go on from this game.
    Moves(Game, Vec<Written>),
    Episode(Result<Game, Problem>),
    Board(Picture, Option<Legend>),
    Unread(Problem),
}

/// Whether there is a column 0, and a column 7.
#[derive(Clone, Copy, Default)]
pub struct Evidence {
    zero: bool,
    seven: bool,
}

impl Evidence {
    pub fn of(moves: &[Written]) -> Self {
        let [zero, seven] = [0, 7].map(|number| moves.contains(&Written::Number(number)));
        Self { zero, seven }
    }

    pub fn and(self, other: Self) -> Self {
        Self { zero: self.zero || other.zero, seven: self.seven || other.seven }
    }

    pub fn is_mixed(self) -> bool {
        self.zero && self.seven
    }

    pub fn counting(self) -> Option<Counting> {
        let counting = if self.zero { Counting::FromZero } else { Counting::FromOne };
        (self.zero != self.seven).then_some(counting)
    }
}

impl Found {
    pub fn new(line: usize, body: Body) -> Self {
        Self { line, body, set_up: 0, palette: Palette::RedFirst, query: None }
    }

    pub fn moves(line: usize, moves: Vec<Written>) -> Self {
        let mut sides = moves.iter().filter(|it| matches!(it, Written::Side(_)));
        // One colour alone is more likely the winner's.
        let palette = match (sides.next(), sides.next()) {
            (Some(Written::Side('y')), Some(_)) => Palette::YellowFirst,
            _ => Palette::RedFirst,
        };
        Self { palette, ..Self::new(line, Body::Moves(Game::new(), moves)) }
    }

    /// With what a record's `setup` and `first` fields say, where they can be read.
    pub fn with_fields(self, set_up: Option<&str>, first: Option<&str>) -> Self {
        Self {
            set_up: set_up.and_then(|it| it.parse().ok()).unwrap_or(self.set_up),
            palette: first.and_then(Palette::named).unwrap_or(self.palette),
            ..self
        }
    }

    pub fn board(line: usize, picture: Result<Picture, Problem>, legend: Option<Legend>) -> Self {
        Self::new(line, picture.map_or_else(Body::Unread, |picture| Body::Board(picture, legend)))
    }

    pub fn unread(line: usize, problem: Problem) -> Self {
        Self::new(line, Body::Unread(problem))
    }

    pub fn evidence(&self) -> Evidence {
        if let Body::Moves(_, moves) = &self.body {
            Evidence::of(moves)
        } else {
            Evidence::default()
        }
    }

    /// `shown` is how the rest of the text counts.
    pub fn settle(self, options: Options, shown: Option<Counting>) -> Entry {
        let own = self.evidence();
        let Self { line, body, set_up, palette, query } = self;
        let entry = |form, game| Entry { line, form, game, set_up, palette, doubt: None, query };
        match body {
            Body::Unread(problem) => entry(Form::Unknown, Err(problem)),
            Body::Episode(game) => entry(Form::Episode, game),
            Body::Board(picture, legend) => match picture.read(legend, options.began) {
                Ok((game, palette, doubt)) => {
                    let set_up = game.moves().len();
                    Entry { set_up, palette, doubt, ..entry(Form::Board, Ok(game)) }
                }
                Err(problem) => entry(Form::Board, Err(problem)),
            },
            Body::Moves(from, moves) => {
                let known = own.counting().or(options.counting).or(shown);
                let counting = known.unwrap_or(Counting::FromOne);
                let form = form_of_letters(&moves)
                    .unwrap_or(Form::Numbers { counting, is_certain: own.counting().is_some() });
                let game = match own.is_mixed() {
                    true => Err(Problem::MixedCounting),
                    false => play(from, &moves, counting),
                };
                let entry = entry(form, game);
                let is_open = known.is_none() && entry.game.is_ok() && entry.query.is_none();
                let other = is_open.then(|| play(from, &moves, Counting::FromZero).ok()).flatten();
                let other = other.filter(|other| entry.game.as_ref() != Ok(other));
                Entry { doubt: other.map(Doubt::Counting), ..entry }
            }
        }
    }
}

fn form_of_letters(moves: &[Written]) -> Option<Form> {
    moves.iter().find_map(|written| match written {
        Written::Letter(_, row) => Some(if row.is_some() { Form::Cells } else { Form::Letters }),
        _ => None,
    })
}

pub fn play(mut game: Game, moves: &[Written], counting: Counting) -> Result<Game, Problem> {
    let first = if counting == Counting::FromZero { 0 } else { 1 };
    let mut sides = Vec::new();
    for written in moves {
        let legal = game;
        let fault = |fault| Problem::Move { legal, fault };
        let (column, row) = match *written {
            Written::Number(number) => {
                let column = Column::from_number(number + 1 - first);
                (column.ok_or_else(|| fault(Fault::NoSuchColumn(number.to_string())))?, None)
            }
            Written::Letter(column, row) => (column, row),
            Written::Side(side) if sides.last() == Some(&side) => {
                let legal = game.truncated(sides.len());
                return Err(Problem::Move { legal, fault: Fault::OutOfTurn });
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
