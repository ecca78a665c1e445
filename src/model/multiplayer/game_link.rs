//! The link format for games by link.

use std::{fmt, str::FromStr};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::engine::{Color, Game, ParseGameError};
use crate::model::{protocol::first_word, record::Name};

const VERSION: u32 = 1;

/// The full state of a game by link, as one side sends it. Its text form is the URL's fragment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameLink {
    /// The game's id.
    pub game: u64,
    /// The sender's colour.
    pub from: Color,
    /// The sender's name.
    pub name: Option<Name>,
    pub moves: Game,
    pub resigned: Option<Color>,
}

/// The error from parsing a [`GameLink`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseLinkError {
    /// A field is missing or malformed, as when a messaging app has truncated the link.
    Damaged,
    NewerVersion,
    InvalidMoves(ParseGameError),
}

/// The version comes last, so that a truncated link is detected by its missing version.
impl fmt::Display for GameLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game={:016x}&from={}&moves={}", self.game, self.from.name(), self.moves)?;
        if let Some(name) = self.name {
            write!(f, "&name={}", utf8_percent_encode(name.as_str(), NON_ALPHANUMERIC))?;
        }
        if let Some(side) = self.resigned {
            write!(f, "&resigned={}", side.name())?;
        }
        write!(f, "&v={VERSION}")
    }
}

impl FromStr for GameLink {
    type Err = ParseLinkError;

    fn from_str(text: &str) -> Result<Self, ParseLinkError> {
        use ParseLinkError::Damaged;
        let field =
            |name| text.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        let version = field("v").and_then(|version| first_word(version).parse::<u32>().ok());
        if version.ok_or(Damaged)? > VERSION {
            return Err(ParseLinkError::NewerVersion);
        }
        let name = percent_decode_str(field("name").unwrap_or_default()).decode_utf8_lossy();
        let color = |name| Color::from_name(name).ok_or(Damaged);
        let link = Self {
            game: field("game").and_then(|id| u64::from_str_radix(id, 16).ok()).ok_or(Damaged)?,
            from: color(field("from").ok_or(Damaged)?)?,
            name: Name::parse_optional(&name).map_err(|_| Damaged)?,
            moves: field("moves").ok_or(Damaged)?.parse().map_err(ParseLinkError::InvalidMoves)?,
            resigned: field("resigned").map(color).transpose()?,
        };
        let has_two_endings = link.resigned.is_some() && link.moves.outcome().is_some();
        if has_two_endings { Err(Damaged) } else { Ok(link) }
    }
}
