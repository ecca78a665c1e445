use super::{Counting, Fault, Problem};
use crate::engine::{Column, Game};

/// A move as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// From 0 or from 1.
    Number(u8),
    /// With the row, if there is one.
    Letter(Column, Option<u8>),
    /// Not a move: the colour or player that makes the next or the last.
    Side(String),
    Bad(Fault),
    /// The numbering jumps to this.
    Misnumbered(usize),
}

impl Written {
    pub fn no_such_column(text: &str) -> Self {
        let text = if text.is_empty() { "(empty)" } else { text };
        Self::Bad(Fault::NoSuchColumn(text.chars().take(8).collect()))
    }
}

pub fn play(mut game: Game, moves: &[Written], counting: Counting) -> Result<Game, Problem> {
    let first = if counting == Counting::FromZero { 0 } else { 1 };
    let mut sides = Vec::new();
    for token in moves {
        let legal = game;
        let error = |cause| Problem::Move { legal, fault: cause };
        let (column, row) = match *token {
            Written::Number(number) => {
                let column = Column::from_number(number + 1 - first);
                (column.ok_or_else(|| error(Fault::NoSuchColumn(number.to_string())))?, None)
            }
            Written::Letter(column, row) => (column, row),
            Written::Side(ref side) if sides.last() == Some(&side) => {
                let legal = game.truncated(sides.len());
                return Err(Problem::Move { legal, fault: Fault::OutOfTurn });
            }
            Written::Side(ref side) => {
                sides.push(side);
                continue;
            }
            Written::Bad(ref cause) => return Err(error(cause.clone())),
            Written::Misnumbered(number) => return Err(Problem::Misnumbered(number)),
        };
        if !game.play(column).is_ok_and(|cell| row.is_none_or(|row| row == cell.row())) {
            return Err(error(Fault::Unplayable(column)));
        }
    }
    Ok(game)
}
