//! How a game ended, and the serialized forms of endings and results.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::engine::{Color, Outcome};

/// How a game ended, if not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Resigned,
    /// The loser's clock ran out.
    Timeout,
    /// The loser stopped playing, and no clock had run out.
    Abandoned,
    /// A draw, by agreement.
    Agreed,
}

impl Ending {
    pub const ALL: [Self; 4] = [Self::Resigned, Self::Timeout, Self::Abandoned, Self::Agreed];

    /// The name used in game links and the database. Requests and files use [`RawEnding`].
    pub const fn name(self) -> &'static str {
        match self {
            Self::Resigned => "resigned",
            Self::Timeout => "timeout",
            Self::Abandoned => "abandoned",
            Self::Agreed => "agreed",
        }
    }

    pub(super) fn allows(self, outcome: Outcome) -> bool {
        (self == Self::Agreed) == (outcome == Outcome::Draw)
    }
}

/// An ending as it appears in requests and files, where an abandoned game is a `timeout` with
/// `abandoned` set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RawEnding {
    pub ending: Option<Ending>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub abandoned: bool,
}

impl RawEnding {
    pub fn new(ending: Option<Ending>) -> Self {
        let abandoned = ending == Some(Ending::Abandoned);
        Self { ending: if abandoned { Some(Ending::Timeout) } else { ending }, abandoned }
    }

    pub fn to_ending(self) -> Option<Ending> {
        match self.ending {
            Some(Ending::Timeout) if self.abandoned => Some(Ending::Abandoned),
            ending => ending,
        }
    }
}

/// The name of a result in requests and files: `red`, `yellow` or `draw`.
pub const fn result_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(winner) => winner.name(),
        Outcome::Draw => "draw",
    }
}

pub(super) fn parse_result(name: &str) -> Option<Outcome> {
    let all = [Outcome::Win(Color::Red), Outcome::Win(Color::Yellow), Outcome::Draw];
    all.into_iter().find(|&outcome| result_name(outcome) == name)
}

/// An [`Outcome`] that serializes as its [`result_name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOutcome(pub Outcome);

impl FromStr for NamedOutcome {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        parse_result(name).map(Self).ok_or("a result must be red, yellow or draw")
    }
}

impl fmt::Display for NamedOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(result_name(self.0))
    }
}

crate::engine::serde_as_text!(NamedOutcome);
