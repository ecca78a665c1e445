//! The serialized form of a [`Record`] in requests, files and storage, and its validation.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::{
    Ending, GameId, Name, NameError, RawEnding, Record, RecordDetails, Timestamp, Venue,
    ending::{parse_result, result_name},
    id::ParseGameIdError,
    timestamp::ParseTimestampError,
};
use crate::engine::{Color, Game, Palette, ParseGameError, Seat, UnknownSeat};

/// The reason that a record is invalid. The API returns these messages, which are meant for script
/// authors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("missing field `{0}`")]
    Missing(&'static str),
    #[error(transparent)]
    Id(#[from] ParseGameIdError),
    #[error(transparent)]
    Moves(#[from] ParseGameError),
    #[error(transparent)]
    Seat(#[from] UnknownSeat),
    #[error(transparent)]
    Time(#[from] ParseTimestampError),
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
    Friend(#[from] NameError),
}

/// A string that borrows from the input when possible, because a long history has tens of thousands
/// of strings.
#[derive(Deserialize)]
#[serde(transparent)]
struct CowStr<'a>(#[serde(borrow)] Cow<'a, str>);

/// A record's deserialized fields, before validation.
#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"), expecting = "a game")]
pub struct RawRecord<'a> {
    id: Option<CowStr<'a>>,
    moves: Option<CowStr<'a>>,
    red: Option<CowStr<'a>>,
    yellow: Option<CowStr<'a>>,
    started_at: Option<CowStr<'a>>,
    finished_at: Option<CowStr<'a>>,
    #[serde(default)]
    assisted: bool,
    #[serde(default)]
    set_up: u8,
    #[serde(default)]
    first: Palette,
    ending: Option<CowStr<'a>>,
    /// Ignored unless the ending is `timeout`.
    #[serde(default)]
    abandoned: bool,
    /// Ignored, whatever its type, unless there is an `ending`.
    result: Option<serde_json::Value>,
    venue: Option<CowStr<'a>>,
    side: Option<CowStr<'a>>,
    /// Ignored unless the venue is `link`.
    friend: Option<CowStr<'a>>,
}

fn field_str<'a>(field: &'a Option<CowStr>) -> Option<&'a str> {
    field.as_ref().map(|CowStr(text)| &**text)
}

impl<'a> RawRecord<'a> {
    /// Takes the friend's name from `other`, another parse of the same game, if `other` has a name.
    pub fn with_friend_from(self, other: Option<Self>) -> Self {
        Self { friend: other.and_then(|other| other.friend).or(self.friend), ..self }
    }

    pub fn validate(&self) -> Result<Record, RecordError> {
        let required = |field, name| field_str(field).ok_or(RecordError::Missing(name));
        let details = RecordDetails {
            id: required(&self.id, "id")?.parse()?,
            moves: required(&self.moves, "moves")?.parse()?,
            red: required(&self.red, "red")?.parse()?,
            yellow: required(&self.yellow, "yellow")?.parse()?,
            started_at: field_str(&self.started_at).map(str::parse).transpose()?,
            finished_at: required(&self.finished_at, "finished_at")?.parse()?,
            assisted: self.assisted,
            set_up: self.set_up,
            palette: self.first,
        };
        let result = self.result.as_ref().and_then(serde_json::Value::as_str);
        let [ending, venue, side, friend] =
            [&self.ending, &self.venue, &self.side, &self.friend].map(field_str);
        let record = Record::from_raw_fields(details, ending, result, venue, side, friend)?;
        let ending = RawEnding { ending: record.ending, abandoned: self.abandoned }.to_ending();
        Ok(Record { ending, ..record })
    }
}

impl Record {
    /// Builds a record from its details and the text of the fields that format 2 added.
    pub fn from_raw_fields(
        details: RecordDetails,
        ending: Option<&str>,
        result: Option<&str>,
        venue: Option<&str>,
        side: Option<&str>,
        friend: Option<&str>,
    ) -> Result<Self, RecordError> {
        let mut record = match ending {
            None => Self::ended_on_board(details)?,
            Some(name) => {
                let ending = Ending::ALL.into_iter().find(|ending| ending.name() == name);
                let ending = ending.ok_or(RecordError::Ending)?;
                let outcome = result.and_then(parse_result).ok_or(RecordError::Result)?;
                Self::ended_early(details, ending, outcome)?
            }
        };
        if venue == Some(Venue::Link.name()) {
            let friend = friend.map_or(Ok(None), Name::parse_optional)?;
            let side = side.and_then(Color::from_name).ok_or(RecordError::Venue)?;
            record = record.with_link_venue(side, friend)?;
        }
        let fits_venue = venue.is_none_or(|name| name == record.venue().name());
        let fits_side = side.is_none() || side == record.side().map(Color::name);
        if fits_venue && fits_side { Ok(record) } else { Err(RecordError::Venue) }
    }

    /// The venue and the side to serialize. Both are `None` if the seats determine them.
    pub fn explicit_venue_and_side(&self) -> (Option<&'static str>, Option<&'static str>) {
        self.link_side.map(|side| (Venue::Link.name(), side.name())).unzip()
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RawRecord::deserialize(deserializer)?.validate().map_err(D::Error::custom)
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct SerializedRecord {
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
            #[serde(skip_serializing_if = "Palette::is_red_first")]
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
        let (venue, side) = self.explicit_venue_and_side();
        let RawEnding { ending, abandoned } = RawEnding::new(self.ending);
        let fields = SerializedRecord {
            id: self.id,
            moves: self.moves,
            red: self.red,
            yellow: self.yellow,
            started_at: self.started_at,
            finished_at: self.finished_at,
            assisted: self.assisted,
            set_up: (self.set_up > 0).then_some(self.set_up),
            first: self.palette,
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
