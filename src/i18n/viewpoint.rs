//! Names the two sides in messages: "you" and the opponent's name in the player's own game. A
//! friend with no name, and both sides of any other game, are named by colour.

use arrayvec::ArrayString;

use super::{argument::ArgValue, color_name, seat_name};
use crate::engine::{Color, Opponent, Palette, Seat};

/// Room for a friend's name of 20 characters, between two bidi isolates.
type PlayerName = ArrayString<88>;

/// Whose point of view a game is described from, and the colours that the game is displayed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    /// The player's side, or `None` if the game isn't the player's own.
    pub side: Option<Color>,
    /// The computer opponent, or `None` against a person.
    pub opponent: Option<Opponent>,
    /// The name of the friend that the player faced.
    pub friend: Option<PlayerName>,
    pub palette: Palette,
}

/// One side of a game, as a message argument. A message has a `you` variant for the player, and a
/// `named` variant for anyone else.
#[derive(Clone, Copy)]
pub struct PlayerArg {
    is_you: bool,
    name: PlayerName,
}

impl Viewpoint {
    pub fn new(side: Option<Color>, against: Seat) -> Self {
        Self { side, opponent: side.and(against.opponent()), ..Self::default() }
    }

    pub fn with_palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    pub fn with_friend(self, name: &str) -> Self {
        Self { friend: PlayerName::from(&super::isolated(name)).ok(), ..self }
    }

    /// The displayed colour of a side.
    pub fn color(self, side: Color) -> Color {
        self.palette.color_of(side)
    }

    pub fn player(self, side: Color) -> PlayerArg {
        let is_you = self.side == Some(side);
        let name =
            self.opponent.filter(|_| !is_you).map(|opponent| seat_name(Seat::Computer(opponent)));
        let name =
            PlayerName::from(name.unwrap_or(color_name(self.color(side)))).unwrap_or_default();
        PlayerArg { is_you, name: self.friend.filter(|_| !is_you).unwrap_or(name) }
    }
}

impl PlayerArg {
    pub fn name(self) -> String {
        self.name.to_string()
    }
}

impl From<PlayerArg> for ArgValue {
    fn from(PlayerArg { is_you, name }: PlayerArg) -> Self {
        Self::Case { key: if is_you { "you" } else { "named" }, text: name.to_string() }
    }
}
