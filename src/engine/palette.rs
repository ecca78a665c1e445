//! The mapping between the engine's sides and the disc colours that are displayed.

use serde::{Deserialize, Serialize};

use super::Color;

/// The colours that a game is displayed in. The engine always calls the first player Red, but on a
/// real board either colour may move first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Palette {
    #[default]
    #[serde(rename = "red")]
    RedFirst,
    #[serde(rename = "yellow")]
    YellowFirst,
}

impl Palette {
    pub const ALL: [Self; 2] = [Self::RedFirst, Self::YellowFirst];

    pub const fn from_first_color(color: Color) -> Self {
        Self::ALL[color as usize]
    }

    /// Parses the name of the colour that moved first, as stored in links and in the database.
    pub fn from_name(name: &str) -> Option<Self> {
        Color::from_name(name).map(Self::from_first_color)
    }

    pub fn swapped(self) -> Self {
        Self::from_first_color(!self.first_color())
    }

    /// The displayed colour of the side that moved first.
    pub fn first_color(self) -> Color {
        self.color_of(Color::Red)
    }

    /// The displayed colour of an engine side.
    pub fn color_of(self, side: Color) -> Color {
        if self.is_red_first() { side } else { !side }
    }

    /// The engine side that is displayed in this colour.
    pub fn side_of(self, color: Color) -> Color {
        self.color_of(color)
    }

    pub fn is_red_first(&self) -> bool {
        *self == Self::RedFirst
    }
}
