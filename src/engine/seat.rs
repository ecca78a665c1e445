//! Who plays a side (a person or a computer opponent), and the name for each choice.

use std::{fmt, str::FromStr};

use super::Opponent;

/// Who plays a side. A seat is parsed, displayed and serialised as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// A person.
    Human,
    /// A computer opponent.
    Computer(Opponent),
}

/// The error for a name that isn't a seat's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such seat (the seats are {})", Seat::all().map(Seat::name).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownSeat;

impl Seat {
    /// Every seat: the opponents from weakest to strongest, then a person.
    pub fn all() -> impl Iterator<Item = Self> {
        Opponent::ALL.iter().copied().map(Self::Computer).chain([Self::Human])
    }

    pub(crate) const fn opponent(self) -> Option<Opponent> {
        if let Self::Computer(opponent) = self { Some(opponent) } else { None }
    }

    /// The seat's name in commands, files and requests: `human`, `classic`, `level-1` and so on.
    ///
    /// ```
    /// # use fourfall::engine::{Opponent, Seat};
    /// assert_eq!(Seat::Computer(Opponent::Level3).name(), "level-3");
    /// assert_eq!("human".parse::<Seat>()?, Seat::Human);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(Opponent::Classic) => "classic",
            Self::Computer(Opponent::Easy) => "easy",
            Self::Computer(Opponent::Hard) => "hard",
            Self::Computer(Opponent::Expert) => "expert",
            Self::Computer(Opponent::Perfect) => "perfect",
            Self::Computer(Opponent::Level1) => "level-1",
            Self::Computer(Opponent::Level2) => "level-2",
            Self::Computer(Opponent::Level3) => "level-3",
            Self::Computer(Opponent::Level4) => "level-4",
            Self::Computer(Opponent::Level5) => "level-5",
            Self::Computer(Opponent::Level6) => "level-6",
            Self::Computer(Opponent::Level7) => "level-7",
            Self::Computer(Opponent::Level8) => "level-8",
            Self::Computer(Opponent::Level9) => "level-9",
            Self::Computer(Opponent::Level10) => "level-10",
        }
    }
}

impl FromStr for Seat {
    type Err = UnknownSeat;

    fn from_str(name: &str) -> Result<Self, UnknownSeat> {
        Self::all().find(|seat| seat.name() == name).ok_or(UnknownSeat)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

super::serde_as_text!(Seat);
