//! The argument that picks one of an opponent's lines. `locales/en/on-demand/talk.ftl` says when
//! each is used.

use super::argument::ArgValue;

/// A line that every opponent has. The commonest lines come in two versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quip {
    Hello,
    Hello2,
    Foiled,
    Foiled2,
    Blocked,
    Blocked2,
    Pressed,
    Lucky,
    Won,
    Won2,
    Lost,
    Lost2,
    Draw,
    Why,
    WhyBlock,
}

impl From<Quip> for ArgValue {
    fn from(quip: Quip) -> Self {
        let key = match quip {
            Quip::Hello => "hello",
            Quip::Hello2 => "hello-2",
            Quip::Foiled => "foiled",
            Quip::Foiled2 => "foiled-2",
            Quip::Blocked => "blocked",
            Quip::Blocked2 => "blocked-2",
            Quip::Pressed => "pressed",
            Quip::Lucky => "lucky",
            Quip::Won => "won",
            Quip::Won2 => "won-2",
            Quip::Lost => "lost",
            Quip::Lost2 => "lost-2",
            Quip::Draw => "draw",
            Quip::Why => "why",
            Quip::WhyBlock => "why-block",
        };
        Self::Case { key, text: String::new() }
    }
}
