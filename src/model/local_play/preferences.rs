//! The player's saved preferences.

use serde::{Deserialize, Serialize};

use crate::engine::{Color, Opponent, Seat};
use crate::formats::versioned::Versioned;

/// The player's settings, and which one-time notices they have seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub opponent: Seat,
    /// Whether `opponent` has yet to be uploaded. Until then it overrides the server's value.
    pub opponent_unsent: bool,
    /// Whether `opponent` was chosen on a linked device and the player hasn't been notified yet.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub opponent_is_from_elsewhere: bool,
    pub order: TurnOrder,
    pub theme: ColorScheme,
    pub board: BoardTheme,
    pub sound: bool,
    /// Whether single-key shortcuts are on. Speech input can trigger them by accident.
    pub shortcuts: bool,
    /// Whether to show each column's outcome during play.
    pub outcomes: bool,
    /// Whether the opponents' chat is turned off.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub mutes_chat: bool,
    /// Whether the player has seen the notice that games are copied to the server.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_told_of_copy: bool,
    /// Whether the player has been advised to install the app or export their games.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_offered_backup: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            opponent: Seat::Computer(Opponent::Classic),
            opponent_unsent: false,
            opponent_is_from_elsewhere: false,
            order: TurnOrder::First,
            theme: ColorScheme::System,
            board: BoardTheme::Blue,
            sound: true,
            shortcuts: true,
            outcomes: false,
            mutes_chat: false,
            was_told_of_copy: false,
            was_offered_backup: false,
        }
    }
}

impl Versioned for Preferences {
    const VERSION: u32 = 1;
}

/// Whether the player moves first or second in a new game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnOrder {
    First,
    Second,
    /// Alternates from game to game.
    ByTurns,
}

impl TurnOrder {
    /// The player's colour in the next game, given their colour in the last one.
    pub fn color_after(self, last: Color) -> Color {
        match self {
            Self::First => Color::Red,
            Self::Second => Color::Yellow,
            Self::ByTurns => !last,
        }
    }
}

/// The page's light or dark appearance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ColorScheme {
    System,
    Light,
    Dark,
}

impl ColorScheme {
    /// The name used in storage and in the stylesheets.
    pub const fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// The look of the board and its discs. The themes are defined in `style/themes.css`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardTheme {
    Wood,
    Forest,
    Neon,
    Contrast,
    /// Also the fallback for an unknown theme saved by a later release.
    #[serde(other)]
    Blue,
}

impl BoardTheme {
    pub const ALL: [Self; 5] = [Self::Blue, Self::Wood, Self::Forest, Self::Neon, Self::Contrast];

    /// The name used in storage and in the stylesheets.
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
