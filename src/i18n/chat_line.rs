//! The argument that picks one of an opponent's lines. `locales/en/on-demand/chat.ftl` says when
//! each is used.

use super::argument::ArgValue;

/// A line that every opponent has. The commonest lines come in two versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChatLine {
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

impl From<ChatLine> for ArgValue {
    fn from(chat_line: ChatLine) -> Self {
        let key = match chat_line {
            ChatLine::Hello => "hello",
            ChatLine::Hello2 => "hello-2",
            ChatLine::Foiled => "foiled",
            ChatLine::Foiled2 => "foiled-2",
            ChatLine::Blocked => "blocked",
            ChatLine::Blocked2 => "blocked-2",
            ChatLine::Pressed => "pressed",
            ChatLine::Lucky => "lucky",
            ChatLine::Won => "won",
            ChatLine::Won2 => "won-2",
            ChatLine::Lost => "lost",
            ChatLine::Lost2 => "lost-2",
            ChatLine::Draw => "draw",
            ChatLine::Why => "why",
            ChatLine::WhyBlock => "why-block",
        };
        Self::Case { key, text: String::new() }
    }
}
