use serde::{Deserialize, Serialize};

use super::Color;

/// The colours in which a game is shown. The rules call the side that begins Red, but on a real board either may.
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

    pub const fn begun_by(color: Color) -> Self {
        Self::ALL[color as usize]
    }

    /// By the name of the colour that began, as links and the database give it.
    pub fn named(name: &str) -> Option<Self> {
        Color::named(name).map(Self::begun_by)
    }

    pub fn swapped(self) -> Self {
        Self::begun_by(!self.first())
    }

    /// The colour of the side that began.
    pub fn first(self) -> Color {
        self.color_of(Color::Red)
    }

    pub fn color_of(self, side: Color) -> Color {
        if self.is_usual() { side } else { !side }
    }

    pub fn side_of(self, color: Color) -> Color {
        self.color_of(color)
    }

    pub fn is_usual(&self) -> bool {
        *self == Self::RedFirst
    }
}
