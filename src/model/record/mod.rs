//! Records of finished games and of learning progress. The browser, the server and export files all
//! use these types.

mod ending;
mod id;
mod name;
mod pending_progress;
mod progress;
mod raw;
#[cfg(test)]
mod tests;
mod timestamp;
mod venue;

pub use ending::{Ending, NamedOutcome, RawEnding, result_name};
pub use id::GameId;
pub use name::{Name, NameError, to_visible_line};
pub use pending_progress::PendingProgress;
pub use progress::{
    DailyResult, Deck, PracticeCard, ProgressEntry, ProgressSet, PuzzleAttempt, RushResult,
};
pub use raw::{RawRecord, RecordError};
pub use timestamp::Timestamp;
pub use venue::Venue;

use crate::engine::{Color, Game, Outcome, Palette, Seat};

/// The fields of a [`Record`] other than its result and venue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordDetails {
    pub id: GameId,
    pub moves: Game,
    pub red: Seat,
    pub yellow: Seat,
    pub started_at: Option<Timestamp>,
    pub finished_at: Timestamp,
    /// The game involved undo, a hint, a change of opponent or a set-up position.
    pub assisted: bool,
    /// The number of initial moves that set up the position and were not played by the players.
    pub set_up: u8,
    /// The display colours. In every other field, `red` is the side that moved first.
    pub palette: Palette,
}

/// A finished game. If the game ended on the board, its result is derived from the moves and never
/// taken from input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    details: RecordDetails,
    outcome: Outcome,
    ending: Option<Ending>,
    /// The player's side, for [`Venue::Link`]. In other venues the seats determine the side.
    link_side: Option<Color>,
    /// The other player's name. Only for [`Venue::Link`].
    friend: Option<Name>,
}

impl std::ops::Deref for Record {
    type Target = RecordDetails;

    fn deref(&self) -> &RecordDetails {
        &self.details
    }
}

impl Record {
    /// Creates the record of a game that ended with four in a row or a full board.
    pub fn ended_on_board(details: RecordDetails) -> Result<Self, RecordError> {
        let outcome = details.moves.outcome().ok_or(RecordError::Unfinished)?;
        Ok(Self { details, outcome, ending: None, link_side: None, friend: None })
    }

    /// Creates the record of a game that ended by resignation, timeout, abandonment or agreement.
    pub fn ended_early(
        details: RecordDetails,
        ending: Ending,
        outcome: Outcome,
    ) -> Result<Self, RecordError> {
        if details.moves.outcome().is_some() {
            return Err(RecordError::EndedOnTheBoard);
        }
        if !ending.allows(outcome) {
            return Err(RecordError::Result);
        }
        Ok(Self { details, outcome, ending: Some(ending), link_side: None, friend: None })
    }

    /// Marks the game as played with a remote friend, with the player on `side`.
    pub fn with_link_venue(self, side: Color, friend: Option<Name>) -> Result<Self, RecordError> {
        if self.venue() == Venue::Computer {
            return Err(RecordError::Venue);
        }
        Ok(Self { link_side: Some(side), friend, ..self })
    }

    pub fn friend(&self) -> Option<Name> {
        self.friend
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// `None` if the game ended on the board.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn seat(&self, color: Color) -> Seat {
        match color {
            Color::Red => self.red,
            Color::Yellow => self.yellow,
        }
    }

    pub fn venue(&self) -> Venue {
        match (self.red, self.yellow, self.link_side) {
            (Seat::Human, Seat::Human, Some(_)) => Venue::Link,
            (Seat::Human, Seat::Human, None) => Venue::Screen,
            _ => Venue::Computer,
        }
    }

    /// The player's side. `None` for two people at one screen, and for two computers.
    pub fn side(&self) -> Option<Color> {
        let is_only_human =
            |&color: &Color| self.seat(color) == Seat::Human && self.seat(!color) != Seat::Human;
        self.link_side.or_else(|| Color::ALL.into_iter().find(is_only_human))
    }

    /// Returns the more complete of two records of the same game, or `None` if they conflict.
    ///
    /// A copy may lack some fields:
    /// - Stored data and exports in format 1 have no side or palette.
    /// - Erasing a friend removes their name from the room, and a record may be made from that room
    ///   later.
    /// - `abandoned` is optional.
    pub fn more_complete(self, other: Self) -> Option<Self> {
        let reduced_forms = |record: Self| {
            let nameless = Self { friend: None, ..record };
            let details = RecordDetails { palette: Palette::default(), ..record.details };
            let forms = [record, nameless, Self { details, link_side: None, ..nameless }];
            let ending = RawEnding::new(record.ending).ending;
            forms.into_iter().chain(forms.map(|form| Self { ending, ..form }))
        };
        let covers = |full, reduced| reduced_forms(full).any(|form| form == reduced);
        if covers(self, other) { Some(self) } else { covers(other, self).then_some(other) }
    }

    pub fn with_id(self, id: GameId) -> Self {
        Self { details: RecordDetails { id, ..self.details }, ..self }
    }

    /// Returns the game under its fallback id, for when a different game has its original id. The
    /// server and every device derive the same fallback id.
    pub fn with_fallback_id(self) -> Self {
        let RecordDetails { id, moves, finished_at, .. } = self.details;
        self.with_id(id.fallback(finished_at.millis() as u64, moves))
    }

    /// A test record that finished `number` seconds into 1970.
    #[cfg(test)]
    pub fn sample(number: u32, moves: &str, red: Seat, yellow: Seat) -> Self {
        let moves = moves.parse().unwrap();
        let details = RecordDetails {
            id: GameId::for_game(number.into(), moves),
            moves,
            red,
            yellow,
            started_at: None,
            finished_at: Timestamp::from_millis(i64::from(number) * 1000),
            assisted: false,
            set_up: 0,
            palette: Palette::default(),
        };
        let resigned = || Self::ended_early(details, Ending::Resigned, Outcome::Win(Color::Red));
        Self::ended_on_board(details).or_else(|_| resigned()).unwrap()
    }
}
