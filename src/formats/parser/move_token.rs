//! The tokens of a move list, and how they are replayed into a game.

use super::{ColumnCounting, MoveError, ParseError};
use crate::engine::{Column, Game};

/// One item of a move list, before the column counting is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveToken {
    /// A column number, which may count from 0 or from 1.
    Number(u8),
    /// A column letter, with the row number if one was given.
    Letter(Column, Option<u8>),
    /// The name of the colour or player that makes the next or the previous move.
    Side(String),
    Invalid(MoveError),
    /// A move number that is out of sequence.
    Misnumbered(usize),
}

impl MoveToken {
    pub fn is_letter(&self) -> bool {
        matches!(self, Self::Letter(..))
    }

    pub fn no_such_column(text: &str) -> Self {
        let text = if text.is_empty() { "(empty)" } else { text };
        Self::Invalid(MoveError::NoSuchColumn(text.chars().take(8).collect()))
    }
}

/// Plays `moves` on `game`, stopping at the first error.
pub fn play_moves(
    mut game: Game,
    moves: &[MoveToken],
    counting: ColumnCounting,
) -> Result<Game, ParseError> {
    let first = if counting == ColumnCounting::FromZero { 0 } else { 1 };
    let mut sides = Vec::new();
    for token in moves {
        let legal = game;
        let error = |cause| ParseError::Move { legal, cause };
        let (column, row) = match *token {
            MoveToken::Number(number) => {
                let column = Column::from_number(number + 1 - first);
                (column.ok_or_else(|| error(MoveError::NoSuchColumn(number.to_string())))?, None)
            }
            MoveToken::Letter(column, row) => (column, row),
            MoveToken::Side(ref side) if sides.last() == Some(&side) => {
                let legal = game.truncated(sides.len());
                return Err(ParseError::Move { legal, cause: MoveError::OutOfTurn });
            }
            MoveToken::Side(ref side) => {
                sides.push(side);
                continue;
            }
            MoveToken::Invalid(ref cause) => return Err(error(cause.clone())),
            MoveToken::Misnumbered(number) => return Err(ParseError::Misnumbered(number)),
        };
        if !game.play(column).is_ok_and(|cell| row.is_none_or(|row| row == cell.row())) {
            return Err(error(MoveError::Unplayable(column)));
        }
    }
    Ok(game)
}
