//! Parses and prints a game as text: one digit per move, with columns numbered 1 to 7 from the
//! left.

use std::{fmt, str::FromStr};

use super::{Column, Game, IllegalMove};

/// The error for text that isn't a legal game. Its message gives the move number and the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {}: {cause}", legal.moves().len() + 1)]
pub struct ParseGameError {
    legal: Game,
    cause: ParseGameCause,
}

/// What is wrong with the first bad character in a game's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ParseGameCause {
    #[error("no such column: {0} (columns are 1 to 7)")]
    NoSuchColumn(char),
    #[error("stray character '{0}'")]
    Stray(char),
    #[error("stray character U+{0:04X}")]
    Unprintable(u32),
    #[error(transparent)]
    Illegal(IllegalMove),
}

impl ParseGameError {
    /// The game up to the move that couldn't be parsed.
    ///
    /// ```
    /// # use fourfall::engine::Game;
    /// let error = "4459".parse::<Game>().unwrap_err();
    /// assert_eq!(error.legal_moves().to_string(), "445");
    /// ```
    pub const fn legal_moves(&self) -> Game {
        self.legal
    }

    pub(crate) const fn cause(&self) -> ParseGameCause {
        self.cause
    }
}

/// The name of the empty board, for places where an empty string would be overlooked.
const EMPTY_GAME: &str = "start";

impl Game {
    /// The game's digits, or `start` for the empty board.
    pub(crate) fn to_notation(self) -> String {
        if self.moves().is_empty() { EMPTY_GAME.into() } else { self.to_string() }
    }

    /// Parses a game's digits, or `start`.
    pub(crate) fn from_notation(word: &str) -> Result<Self, ParseGameError> {
        if word.eq_ignore_ascii_case(EMPTY_GAME) { Ok(Self::new()) } else { word.parse() }
    }

    /// The moves after the first `skipped`, separated by spaces: `3 2 6`.
    pub(crate) fn spaced_moves_from(&self, skipped: usize) -> String {
        self.moves().iter().skip(skipped).map(Column::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let mut game = Self::new();
        for character in text.chars() {
            let played = match (Column::from_digit(character), character) {
                (Some(column), _) => game.play(column).map_err(ParseGameCause::Illegal),
                (None, '0'..='9') => Err(ParseGameCause::NoSuchColumn(character)),
                (None, ' '..='~') => Err(ParseGameCause::Stray(character)),
                (None, _) => Err(ParseGameCause::Unprintable(character.into())),
            };
            played.map_err(|cause| ParseGameError { legal: game, cause })?;
        }
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: String =
            self.moves().iter().map(|column| char::from(b'0' + column.number())).collect();
        f.pad(&digits)
    }
}

super::serde_as_text!(Game);
