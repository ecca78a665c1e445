//! Parses JSON and JSON-like data, whether it is the whole text, one value per line, or embedded in
//! a log.

mod boards;
mod episodes;
mod games;
mod stream;
mod value;

pub use episodes::parse_open_spiel_state;
pub use stream::JsonStream;

use self::{
    games::JsonContext,
    value::{JsonKind, JsonParser, JsonValue},
};
use super::{
    ParseError,
    discs::Legend,
    moves::{find_prose, introduces_moves},
    names,
    raw_game::ParsedSpan,
    text_window::TextAhead,
};

/// How many opening brackets on a line are tried as the start of a value. A log line has its own
/// brackets first, such as `[INFO]`.
const MAX_BRACKETS_TRIED: usize = 8;

/// Parses a value that starts on the first line. If the value is too large or malformed, also
/// returns a [`JsonStream`], with which the caller must parse the value itself.
pub fn parse(ahead: TextAhead, legend: Option<Legend>) -> Option<(ParsedSpan, Option<JsonStream>)> {
    let text = ahead.within_limit();
    if text.trim_start().starts_with(['"', '\'']) {
        let mut parser = JsonParser::new(ahead, 0);
        if let Ok(value) = parser.value()
            && let Some(found) = boards::from_drawing(&value, legend)
        {
            return Some((ParsedSpan { length: end_of_value(text, parser.offset), found }, None));
        }
    }
    let brackets = text.match_indices(['{', '[', '\n']).take_while(|(_, mark)| *mark != "\n");
    for (at, bracket) in brackets.take(MAX_BRACKETS_TRIED) {
        let before = text[..at].trim();
        let mut parser = JsonParser::new(ahead, at);
        let is_certain = has_quoted_key(parser.clone());
        let context = context_after(before);
        let marks: &[char] = if bracket == "[" { &['=', '(', ':'] } else { &['=', '('] };
        if !(is_certain || before.is_empty() || before.ends_with(marks)) || before.contains(" # ") {
            continue;
        }
        match parser.value() {
            Ok(value) if should_parse_as_json(&value, parser.line) => {
                let found = games::find_games(&value, context, legend);
                let length = end_of_value(text, parser.offset);
                return Some((ParsedSpan { length, found }, None));
            }
            Err(error) if is_certain || (error == ParseError::TooLarge && before.is_empty()) => {
                let stream = JsonStream::new(ahead.line, context);
                return Some((ParsedSpan { length: at, found: Vec::new() }, Some(stream)));
            }
            _ => {}
        }
    }
    None
}

/// Whether the value starts with an object that has a quoted key. Such text is treated as JSON even
/// if it turns out to be malformed.
fn has_quoted_key(mut parser: JsonParser) -> bool {
    (0..4).for_each(|_| _ = parser.eat('['));
    parser.eat('{') && matches!(parser.peek(), Some('"' | '\'' | '“')) && parser.key().is_ok()
}

/// The context implied by the text before a value, such as `moves =` or `scores =`.
fn context_after(before: &str) -> JsonContext {
    let name = before.rsplit_once([':', '=']).map_or("", |(name, _)| name);
    match names::words(name).next_back() {
        Some(last) if JsonContext::for_key(last) == JsonContext::GameList => JsonContext::GameList,
        Some(_) if !introduces_moves(name) => JsonContext::Assigned,
        _ => JsonContext::Top,
    }
}

/// False for a flat list that is on one line or contains prose. Those are left to the line parsers,
/// which also consider the neighbouring lines.
fn should_parse_as_json(value: &JsonValue, last_line: usize) -> bool {
    let Some(items) = value.items().filter(|_| value.scalars().is_some()) else { return true };
    let is_prose = |item: &JsonValue| match item.kind {
        JsonKind::Word(word) => find_prose(word).is_some() && word != "null",
        _ => false,
    };
    last_line > value.line && !items.iter().any(is_prose)
}

/// Extends a value's span to the end of its line, or to the start of the next value.
fn end_of_value(text: &str, at: usize) -> usize {
    text[at..].find(['\n', '{', '[']).map_or(text.len(), |more| at + more)
}
