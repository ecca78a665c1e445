//! The tokens of a move list, and how they are replayed into a game.

use super::{Counting, Fault, Problem};
use crate::engine::{Column, Game};

/// One item of a move list, before the column counting is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// A column number, which may count from 0 or from 1.
    Number(u8),
    /// A column letter, with the row number if one was given.
    Letter(Column, Option<u8>),
    /// The name of the colour or player that makes the next or the previous move.
    Side(String),
    Bad(Fault),
    /// A move number that is out of sequence.
    Misnumbered(usize),
}

impl Written {
    pub fn no_such_column(text: &str) -> Self {
        let text = if text.is_empty() { "(empty)" } else { text };
        Self::Bad(Fault::NoSuchColumn(text.chars().take(8).collect()))
    }
}

/// Plays `moves` on `game`, stopping at the first error.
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
