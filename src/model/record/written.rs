//! The serialized form of a [`Record`] in requests, files and storage, and its validation.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::{
    BadName, Details, Ending, GameId, Name, Record, Timestamp, Venue, WrittenEnding,
    ending::{result_name, result_named},
    id::NotAUuid,
    timestamp::NotATime,
};
use crate::engine::{Color, Game, Palette, ParseGameError, Seat, UnknownSeat};

/// The reason that a record is invalid. The API returns these messages, which are meant for script
/// authors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("missing field `{0}`")]
    Missing(&'static str),
    #[error(transparent)]
    Id(#[from] NotAUuid),
    #[error(transparent)]
    Moves(#[from] ParseGameError),
    #[error(transparent)]
    Seat(#[from] UnknownSeat),
    #[error(transparent)]
    Time(#[from] NotATime),
    #[error("the game is unfinished")]
    Unfinished,
    #[error("`ending` must be resigned, timeout or agreed")]
    Ending,
    #[error("a game that ended on the board has no `ending`")]
    EndedOnTheBoard,
    #[error("`result` must be red or yellow after resigned or timeout, and draw after agreed")]
    Result,
    #[error("`venue` and `side` must fit the seats, and a game by link needs both")]
    Venue,
    #[error("`friend`: {0}")]
    Friend(#[from] BadName),
}

/// A string that borrows from the input when possible, because a long history has tens of thousands
/// of strings.
#[derive(Deserialize)]
#[serde(transparent)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// A record's deserialized fields, before validation.
#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"), expecting = "a game")]
pub struct Written<'a> {
    id: Option<Text<'a>>,
    moves: Option<Text<'a>>,
    red: Option<Text<'a>>,
    yellow: Option<Text<'a>>,
    started_at: Option<Text<'a>>,
    finished_at: Option<Text<'a>>,
    #[serde(default)]
    assisted: bool,
    #[serde(default)]
    set_up: u8,
    #[serde(default)]
    first: Palette,
    ending: Option<Text<'a>>,
    /// Ignored unless the ending is `timeout`.
    #[serde(default)]
    abandoned: bool,
    /// Ignored, whatever its type, unless there is an `ending`.
    result: Option<serde_json::Value>,
    venue: Option<Text<'a>>,
    side: Option<Text<'a>>,
    /// Ignored unless the venue is `link`.
    friend: Option<Text<'a>>,
}

fn text<'a>(field: &'a Option<Text>) -> Option<&'a str> {
    field.as_ref().map(|Text(text)| &**text)
}

impl<'a> Written<'a> {
    /// Takes the friend's name from `other`, another parse of the same game, if `other` has a name.
    pub fn named_as(self, other: Option<Self>) -> Self {
        Self { friend: other.and_then(|other| other.friend).or(self.friend), ..self }
    }

    pub fn check(&self) -> Result<Record, Invalid> {
        let required = |field, name| text(field).ok_or(Invalid::Missing(name));
        let details = Details {
            id: required(&self.id, "id")?.parse()?,
            moves: required(&self.moves, "moves")?.parse()?,
            red: required(&self.red, "red")?.parse()?,
            yellow: required(&self.yellow, "yellow")?.parse()?,
            started_at: text(&self.started_at).map(str::parse).transpose()?,
            finished_at: required(&self.finished_at, "finished_at")?.parse()?,
            assisted: self.assisted,
            set_up: self.set_up,
            palette: self.first,
        };
        let result = self.result.as_ref().and_then(serde_json::Value::as_str);
        let [ending, venue, side, friend] =
            [&self.ending, &self.venue, &self.side, &self.friend].map(text);
        let record = Record::from_names(details, ending, result, venue, side, friend)?;
        let ending = WrittenEnding { ending: record.ending, abandoned: self.abandoned }.get();
        Ok(Record { ending, ..record })
    }
}

impl Record {
    /// Builds a record from its details and the text of the fields that format 2 added.
    pub fn from_names(
        details: Details,
        ending: Option<&str>,
        result: Option<&str>,
        venue: Option<&str>,
        side: Option<&str>,
        friend: Option<&str>,
    ) -> Result<Self, Invalid> {
        let mut record = match ending {
            None => Self::played_out(details)?,
            Some(name) => {
                let ending = Ending::ALL.into_iter().find(|ending| ending.name() == name);
                let ending = ending.ok_or(Invalid::Ending)?;
                let outcome = result.and_then(result_named).ok_or(Invalid::Result)?;
                Self::stopped(details, ending, outcome)?
            }
        };
        if venue == Some(Venue::Link.name()) {
            let friend = friend.map_or(Ok(None), Name::optional)?;
            record = record.by_link(side.and_then(Color::named).ok_or(Invalid::Venue)?, friend)?;
        }
        let fits_venue = venue.is_none_or(|name| name == record.venue().name());
        let fits_side = side.is_none() || side == record.side().map(Color::name);
        if fits_venue && fits_side { Ok(record) } else { Err(Invalid::Venue) }
    }

    /// The venue and the side to serialize. Both are `None` if the seats determine them.
    pub fn stated_seating(&self) -> (Option<&'static str>, Option<&'static str>) {
        self.side_by_link.map(|side| (Venue::Link.name(), side.name())).unzip()
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Written::deserialize(deserializer)?.check().map_err(D::Error::custom)
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields {
            id: GameId,
            moves: Game,
            red: Seat,
            yellow: Seat,
            #[serde(skip_serializing_if = "Option::is_none")]
            started_at: Option<Timestamp>,
            finished_at: Timestamp,
            assisted: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            set_up: Option<u8>,
            #[serde(skip_serializing_if = "Palette::is_usual")]
            first: Palette,
            result: &'static str,
            #[serde(skip_serializing_if = "Option::is_none")]
            ending: Option<Ending>,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            abandoned: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            venue: Option<&'static str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            side: Option<&'static str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            friend: Option<Name>,
        }
        let Details { id, moves, red, yellow, started_at, finished_at, assisted, set_up, palette } =
            **self;
        let (venue, side) = self.stated_seating();
        let WrittenEnding { ending, abandoned } = WrittenEnding::of(self.ending);
        let fields = Fields {
            id,
            moves,
            red,
            yellow,
            started_at,
            finished_at,
            assisted,
            set_up: (set_up > 0).then_some(set_up),
            first: palette,
            result: result_name(self.outcome),
            ending,
            abandoned,
            venue,
            side,
            friend: self.friend,
        };
        fields.serialize(serializer)
    }
}
