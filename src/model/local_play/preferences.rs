use serde::{Deserialize, Serialize};

use crate::{
    engine::{Color, Opponent, Seat},
    formats::versioned::Versioned,
};

/// What the player has chosen, remembered from game to game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub opponent: Seat,
    /// The server has not been told of this choice yet, so it outranks what the server says.
    pub opponent_unsent: bool,
    /// The opponent was chosen on a linked device, and the player has yet to be told.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub opponent_is_from_elsewhere: bool,
    pub order: Order,
    pub theme: Theme,
    pub board: BoardTheme,
    pub sound: bool,
    /// Single-key shortcuts can be set off by speech input, so they can be turned off.
    pub shortcuts: bool,
    /// Show every column's outcome while playing.
    pub outcomes: bool,
    /// A result card has said that games are copied to the server.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_told_of_copy: bool,
    /// The player has been advised to install the app or export their games.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_offered_backup: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            opponent: Seat::Computer(Opponent::Classic),
            opponent_unsent: false,
            opponent_is_from_elsewhere: false,
            order: Order::First,
            theme: Theme::System,
            board: BoardTheme::Blue,
            sound: true,
            shortcuts: true,
            outcomes: false,
            was_told_of_copy: false,
            was_offered_backup: false,
        }
    }
}

impl Versioned for Preferences {
    const VERSION: u32 = 1;
}

/// When the player moves in a new game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    First,
    Second,
    ByTurns,
}

impl Order {
    /// The player's colour, given the one that they had in the last game.
    pub fn color_after(self, last: Color) -> Color {
        match self {
            Self::First => Color::Red,
            Self::Second => Color::Yellow,
            Self::ByTurns => !last,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    /// As storage and the styles spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// The look of the board and its discs. `style/themes.css` has each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardTheme {
    Wood,
    Forest,
    Neon,
    Contrast,
    /// Also what becomes of one that a later release has added.
    #[serde(other)]
    Blue,
}

impl BoardTheme {
    pub const ALL: [Self; 5] = [Self::Blue, Self::Wood, Self::Forest, Self::Neon, Self::Contrast];

    /// As storage and the styles spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Wood => "wood",
            Self::Forest => "forest",
            Self::Neon => "neon",
            Self::Contrast => "contrast",
        }
    }
}
