//! What the two sides are called: "you" and the opponent's name where the game is the player's own, and otherwise their colours.

use super::{argument::Value, color_name, seat_name};
use crate::engine::{Color, Opponent, Palette, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    /// The player's.
    pub side: Option<Color>,
    pub opponent: Option<Opponent>,
    pub palette: Palette,
}

/// One side of a game, as an argument. A message has a case for `you`, and names anybody else.
#[derive(Clone, Copy)]
pub struct Player {
    is_you: bool,
    name: &'static str,
}

impl Viewpoint {
    pub fn new(side: Option<Color>, against: Seat) -> Self {
        Self { side, opponent: side.and(against.opponent()), palette: Palette::default() }
    }

    pub fn shown_in(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    pub fn color(self, side: Color) -> Color {
        self.palette.color_of(side)
    }

    pub fn player(self, side: Color) -> Player {
        let is_you = self.side == Some(side);
        let name =
            self.opponent.filter(|_| !is_you).map(|opponent| seat_name(Seat::Computer(opponent)));
        Player { is_you, name: name.unwrap_or(color_name(self.color(side))) }
    }
}

impl Player {
    pub fn name(self) -> &'static str {
        self.name
    }
}

impl From<Player> for Value {
    fn from(Player { is_you, name }: Player) -> Self {
        Self::Case { key: if is_you { "you" } else { "named" }, text: name }
    }
}
