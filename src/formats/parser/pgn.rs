//! Parses records in the style of chess's PGN: tags, then moves with comments, variations and a
//! result.

use super::{
    ParseError, boards,
    moves::{RESULTS, Tokens, find_prose},
    names,
    raw_game::{ParsedSpan, RawContent, RawGame},
    text_window::{TextAhead, TextLine},
};
use crate::engine::{Game, Palette};

/// The maximum length of a record. Also limits how much text an unclosed comment can consume.
const MAX_LINES: usize = 1000;

/// Parses one record, or returns `None` if the text does not start with a tag.
pub fn parse(ahead: TextAhead) -> Option<ParsedSpan> {
    let mut lines = ahead.lines().take(MAX_LINES).peekable();
    let (mut tags, mut length) = (Vec::<(&str, &str)>::new(), 0);
    // A repeated tag starts the next record.
    while let Some(&line) = lines.peek()
        && let Some(tag) = parse_tag(line)
        && tags.iter().all(|earlier| earlier.0 != tag.0)
    {
        tags.push(tag);
        length = line.end;
        lines.next();
    }
    tags.first()?;

    let (mut text, mut comments) = (String::new(), CommentStripper::default());
    for line in lines {
        let was_in_comment = comments.is_in_braces || comments.variation_depth > 0;
        let bare = comments.strip(line.text);
        let tokens = Tokens::parse(&bare);
        let is_movetext = !tokens.move_numbers.is_empty()
            || (find_prose(&bare).is_none() && (text.is_empty() || !tokens.is_packed));
        if !was_in_comment && (parse_tag(line).is_some() || !(is_movetext || has_result(&bare))) {
            break;
        }
        text = text + " " + &bare;
        length = line.end;
        if has_result(&bare) {
            break;
        }
    }
    let found = parse_game(ahead.line, &tags, &text)
        .unwrap_or_else(|error| RawGame::error(ahead.line, error));
    Some(ParsedSpan { length, found: vec![found] })
}

/// Splits `[name "value"]` into its name and value.
fn parse_tag(line: TextLine<'_>) -> Option<(&str, &str)> {
    let (name, value) = line.text.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    let value = value.trim().strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])?;
    name.starts_with(char::is_alphabetic).then_some((name, value))
}

fn has_result(text: &str) -> bool {
    text.split_whitespace().next_back().is_some_and(|word| RESULTS.contains(&word))
}

fn parse_game(line: usize, tags: &[(&str, &str)], text: &str) -> Result<RawGame, ParseError> {
    let tag_value = |name| tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1);
    let is_other_game =
        |name: &str| !names::is_connect_four(name) && !names::is_among("standard ? ", name);
    if tag_value("variant").is_some_and(is_other_game) {
        return Err(ParseError::OtherGame);
    }
    let fen = tag_value("fen").filter(|fen| !names::is_among("startpos start ", fen));
    let (start, palette, _) = match fen {
        Some(fen) => boards::parse_fen(fen).ok_or(ParseError::OtherGame)?.to_game(None, 0)?,
        None => (Game::new(), Palette::RedFirst, None),
    };
    let words = tag_value("moves").unwrap_or(text).split_whitespace();
    let words: Vec<_> = words.filter(|word| !RESULTS.contains(word)).collect();
    let moves = Tokens::parse_field(&words.join(" ")).moves;
    if moves.is_empty() && start.moves().is_empty() {
        return Err(ParseError::NoMoves);
    }
    let game = RawGame::new(line, RawContent::Moves(start, moves));
    Ok(RawGame { setup_moves: start.moves().len(), palette, ..game })
}

/// Removes `{…}` comments and `(…)` variations, which may span lines, and `;` comments, which run
/// to the end of the line.
#[derive(Default)]
struct CommentStripper {
    is_in_braces: bool,
    variation_depth: usize,
}

impl CommentStripper {
    fn strip(&mut self, line: &str) -> String {
        let mut bare = String::new();
        for character in line.chars() {
            match character {
                '}' => self.is_in_braces = false,
                _ if self.is_in_braces => {}
                '{' => self.is_in_braces = true,
                ';' => break,
                '(' => self.variation_depth += 1,
                ')' if self.variation_depth > 0 => self.variation_depth -= 1,
                _ if self.variation_depth > 0 => {}
                _ => bare.push(character),
            }
            if "})".contains(character) {
                bare.push(' ');
            }
        }
        // Words such as `$1` are PGN's numeric annotation glyphs ("good move" and so on).
        bare.split_whitespace().filter(|word| !word.starts_with('$')).collect::<Vec<_>>().join(" ")
    }
}
