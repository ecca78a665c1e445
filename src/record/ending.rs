use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::engine::{Color, Outcome};

/// How a game ended, if not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Resigned,
    Timeout,
    /// A draw, by agreement.
    Agreed,
}

impl Ending {
    pub const ALL: [Self; 3] = [Self::Resigned, Self::Timeout, Self::Agreed];

    /// As requests and files spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Resigned => "resigned",
            Self::Timeout => "timeout",
            Self::Agreed => "agreed",
        }
    }

    pub(super) fn allows(self, outcome: Outcome) -> bool {
        (self == Self::Agreed) == (outcome == Outcome::Draw)
    }
}

/// A result as requests and files spell it.
pub const fn result_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(winner) => winner.name(),
        Outcome::Draw => "draw",
    }
}

pub(super) fn result_named(name: &str) -> Option<Outcome> {
    let all = [Outcome::Win(Color::Red), Outcome::Win(Color::Yellow), Outcome::Draw];
    all.into_iter().find(|&outcome| result_name(outcome) == name)
}

/// An [`Outcome`] that is written as its [`result_name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision(pub Outcome);

impl FromStr for Decision {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        result_named(name).map(Self).ok_or("a result must be red, yellow or draw")
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(result_name(self.0))
    }
}

crate::engine::serde_as_text!(Decision);
