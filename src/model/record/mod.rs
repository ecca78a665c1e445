//! What a player has done, as the browser, the server and an export file all hold it: above all, a finished game.

mod effort;
mod ending;
mod id;
mod name;
#[cfg(test)]
mod tests;
mod timestamp;
mod venue;
mod written;

pub use effort::{Attempt, Card, DailyResult, Deck, Effort, Efforts};
pub use ending::{Decision, Ending, WrittenEnding, result_name};
pub use id::GameId;
pub use name::{BadName, Name};
pub use timestamp::Timestamp;
pub use venue::Venue;
pub use written::{Invalid, Written};

use crate::engine::{Color, Game, Outcome, Palette, Seat};

/// What is said of a game, apart from how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Details {
    pub id: GameId,
    pub moves: Game,
    pub red: Seat,
    pub yellow: Seat,
    pub started_at: Option<Timestamp>,
    pub finished_at: Timestamp,
    /// Undo, a hint, a change of opponent or a set-up position had a part in it.
    pub assisted: bool,
    /// How many of the first moves only set the board up, and were not the players'.
    pub set_up: u8,
    /// Only how it is shown: here too, `red` is the side that began.
    pub palette: Palette,
}

/// A game that is over. If it ended on the board, its result is derived and never believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    details: Details,
    outcome: Outcome,
    ending: Option<Ending>,
    /// The player's side, if the game was played by link. In any other game the seats tell.
    side_by_link: Option<Color>,
    /// Only in a game by link.
    friend: Option<Name>,
}

impl std::ops::Deref for Record {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.details
    }
}

impl Record {
    /// A game that ended on the board.
    pub fn played_out(details: Details) -> Result<Self, Invalid> {
        let outcome = details.moves.outcome().ok_or(Invalid::Unfinished)?;
        Ok(Self { details, outcome, ending: None, side_by_link: None, friend: None })
    }

    /// A game that ended before the board had decided it.
    pub fn stopped(details: Details, ending: Ending, outcome: Outcome) -> Result<Self, Invalid> {
        if details.moves.outcome().is_some() {
            return Err(Invalid::EndedOnTheBoard);
        }
        if !ending.allows(outcome) {
            return Err(Invalid::Result);
        }
        Ok(Self { details, outcome, ending: Some(ending), side_by_link: None, friend: None })
    }

    /// The same game, as one that the player had with a friend who was elsewhere.
    pub fn by_link(self, side: Color, friend: Option<Name>) -> Result<Self, Invalid> {
        if self.venue() == Venue::Computer {
            return Err(Invalid::Venue);
        }
        Ok(Self { side_by_link: Some(side), friend, ..self })
    }

    pub fn friend(&self) -> Option<Name> {
        self.friend
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// `None` if it ended on the board.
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
        match (self.red, self.yellow, self.side_by_link) {
            (Seat::Human, Seat::Human, Some(_)) => Venue::Link,
            (Seat::Human, Seat::Human, None) => Venue::Screen,
            _ => Venue::Computer,
        }
    }

    /// The player's side. `None` at one screen, and between two computers.
    pub fn side(&self) -> Option<Color> {
        let is_only_human =
            |&color: &Color| self.seat(color) == Seat::Human && self.seat(!color) != Seat::Human;
        self.side_by_link.or_else(|| Color::ALL.into_iter().find(is_only_human))
    }

    /// If the two are records of one game, the one that says more.
    ///
    /// Stored data and exports of format 1 have a game without its side or its palette. A friend who is erased takes
    /// their name out of the room that a record may yet be made from. And `abandoned` is optional.
    pub fn fuller(self, other: Self) -> Option<Self> {
        let reduced_forms = |record: Self| {
            let nameless = Self { friend: None, ..record };
            let details = Details { palette: Palette::default(), ..record.details };
            let forms = [record, nameless, Self { details, side_by_link: None, ..nameless }];
            let ending = WrittenEnding::of(record.ending).ending;
            forms.into_iter().chain(forms.map(|form| Self { ending, ..form }))
        };
        [(self, other), (other, self)]
            .into_iter()
            .find(|&(complete, reduced)| reduced_forms(complete).any(|form| form == reduced))
            .map(|(complete, _)| complete)
    }

    pub fn with_id(self, id: GameId) -> Self {
        Self { details: Details { id, ..self.details }, ..self }
    }

    /// The game under an id of its own, for when another has had the one that it came with.
    /// The server and every device derive the same one.
    pub fn displaced(self) -> Self {
        let Details { id, moves, finished_at, .. } = self.details;
        self.with_id(id.variant(finished_at.millis() as u64, moves))
    }

    #[cfg(test)]
    /// Game `number`, finished that many seconds into 1970.
    pub fn sample(number: u32, moves: &str, red: Seat, yellow: Seat) -> Self {
        let moves = moves.parse().unwrap();
        let details = Details {
            id: GameId::of_ending(number.into(), moves),
            moves,
            red,
            yellow,
            started_at: None,
            finished_at: Timestamp::from_millis(i64::from(number) * 1000),
            assisted: false,
            set_up: 0,
            palette: Palette::default(),
        };
        let resigned = || Self::stopped(details, Ending::Resigned, Outcome::Win(Color::Red));
        Self::played_out(details).or_else(|_| resigned()).unwrap()
    }
}
