//! Parses JSON and JSON-like data, whether it is the whole text, one value per line, or embedded in
//! a log.

mod boards;
mod episodes;
mod games;
mod pieces;
mod value;

pub use episodes::read_open_spiel_state;
pub use pieces::Pieces;

use self::{
    games::Place,
    value::{Kind, Parser, Value},
};
use super::{
    Problem,
    discs::Legend,
    found::Claim,
    moves::{first_prose, introduces_moves},
    names,
    text::Ahead,
};

/// How many opening brackets on a line are tried as the start of a value. A log line has its own
/// brackets first, such as `[INFO]`.
const MOST_TRIES: usize = 8;

/// Parses a value that starts on the first line. If the value is too large or malformed, also
/// returns a [`JsonStream`], with which the caller must parse the value itself.
pub fn read(ahead: Ahead, legend: Option<Legend>) -> Option<(Claim, Option<Pieces>)> {
    let text = ahead.within_limit();
    if text.trim_start().starts_with(['"', '\'']) {
        let mut parser = Parser::new(ahead, 0);
        let found = parser.value().ok().and_then(|value| boards::drawn(&value, legend));
        if let Some(found) = found {
            return Some((Claim { length: end_of_data(text, parser.at), found }, None));
        }
    }
    let brackets = text.match_indices(['{', '[', '\n']).take_while(|(_, mark)| *mark != "\n");
    for (at, bracket) in brackets.take(MOST_TRIES) {
        let (before, mut parser) = (text[..at].trim(), Parser::new(ahead, at));
        let (is_certain, context) = (has_quoted_key(parser.clone()), place(before));
        let marks: &[char] = if bracket == "[" { &['=', '(', ':'] } else { &['=', '('] };
        if !(is_certain || before.is_empty() || before.ends_with(marks)) || before.contains(" # ") {
            continue;
        }
        match parser.value() {
            Ok(value) if is_data(&value, parser.line) => {
                let found = games::of(&value, context, legend);
                return Some((Claim { length: end_of_data(text, parser.at), found }, None));
            }
            Err(error) if is_certain || (error == Problem::TooLarge && before.is_empty()) => {
                let stream = Pieces::new(ahead.line, context);
                return Some((Claim { length: at, found: Vec::new() }, Some(stream)));
            }
            _ => {}
        }
    }
    None
}

/// Whether the value starts with an object that has a quoted key. Such text is treated as JSON even
/// if it turns out to be malformed.
fn has_quoted_key(mut parser: Parser) -> bool {
    (0..4).for_each(|_| _ = parser.take('['));
    parser.take('{') && matches!(parser.peek(), Some('"' | '\'' | '“')) && parser.key().is_ok()
}

/// The context implied by the text before a value, such as `moves =` or `scores =`.
fn place(before: &str) -> Place {
    let name = before.rsplit_once([':', '=']).map_or("", |(name, _)| name);
    match names::words(name).next_back() {
        Some(last) if Place::under(last) == Place::Many => Place::Many,
        Some(_) if !introduces_moves(name) => Place::Named,
        _ => Place::Top,
    }
}

/// False for a flat list that is on one line or contains prose. Those are left to the line parsers,
/// which also consider the neighbouring lines.
fn is_data(value: &Value, last_line: usize) -> bool {
    let is_prose = |item: &Value| matches!(item.kind, Kind::Word(word) if first_prose(word).is_some() && word != "null");
    match value.items() {
        Some(items) if value.scalars().is_some() => {
            last_line > value.line && !items.iter().any(is_prose)
        }
        _ => true,
    }
}

/// Extends a value's span to the end of its line, or to the start of the next value.
fn end_of_data(text: &str, at: usize) -> usize {
    text[at..].find(['\n', '{', '[']).map_or(text.len(), |more| at + more)
}
