//! Parses URLs that carry moves in a parameter: `?pos=4453`, `#moves=4453`.

use percent_encoding::percent_decode_str;

use super::{
    moves::Tokens,
    raw_game::{ParsedSpan, RawGame},
    text_window::TextLine,
};

/// Consumes a line that has at least one such link. The rest of the line is ignored.
pub fn parse_line(line: TextLine) -> Option<ParsedSpan> {
    let found: Vec<_> =
        line.text.split_whitespace().filter_map(|word| parse_link(line.number, word)).collect();
    (!found.is_empty()).then_some(ParsedSpan { length: line.end, found })
}

/// `None` unless `word` is a link with a `pos`, `moves` or `position` parameter.
pub fn parse_link(line: usize, word: &str) -> Option<RawGame> {
    if !word.contains("://") && !word.contains(['?', '#']) {
        return None;
    }
    let word = percent_decode_str(word).decode_utf8_lossy().replace("&amp;", "&");
    let word = word.trim_end_matches([')', '>', '"', '\'', '.', ',']);
    let param = |key: &str| {
        word.split(['?', '#', '&', '/']).find_map(|part| part.strip_prefix(key)?.strip_prefix('='))
    };
    // In Fourfall's own links, `game` is the full game and `pos` is a prefix of it.
    let full_game =
        param("game").filter(|game| param("pos").is_some_and(|pos| game.starts_with(pos)));
    let moves = full_game.or_else(|| ["pos", "moves", "position"].into_iter().find_map(param))?;
    let query = ["/analysis?", "/analysis/?"].iter().find_map(|page| word.split_once(page));
    let query = query.filter(|_| param("pos").is_some()).map(|(_, query)| query.into());
    let found = RawGame::from_moves(line, Tokens::parse_field(moves).moves);
    Some(RawGame { query, ..found.with_fields(param("setup"), param("first")) })
}

/// Parses a JSON or table field that holds either a link or only moves.
pub fn parse_field(line: usize, field: &str) -> RawGame {
    parse_link(line, field)
        .unwrap_or_else(|| RawGame::from_moves(line, Tokens::parse_field(field).moves))
}
