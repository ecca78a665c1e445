//! The parser's tests, and the functions that they share.

mod boards;
mod false_positives;
mod moves;
mod orientations;
mod records;
mod streams;
mod tables;

use proptest::prelude::*;

use super::{ParseError, ParseOptions, ParsedGame, parse};
use crate::engine::{Game, strategies::unfinished_game};

fn parse_all(text: impl AsRef<str>) -> Vec<ParsedGame> {
    parse(text.as_ref(), ParseOptions::default(), &|_| ()).unwrap_or_default()
}

/// Each game's moves, or `?` for an error, joined by " / ".
fn parsed_moves(text: impl AsRef<str>) -> String {
    let describe = |entry: ParsedGame| entry.game.map_or("?".into(), |game| game.to_string());
    parse_all(text).into_iter().map(describe).collect::<Vec<_>>().join(" / ")
}

/// The error for the whole text, or else for the first game that has one.
fn first_error(text: impl AsRef<str>) -> Option<ParseError> {
    let result = parse(text.as_ref(), ParseOptions::default(), &|_| ());
    result.map_or_else(Some, |entries| entries.into_iter().find_map(|entry| entry.game.err()))
}

/// A game of at least five moves. Half the time a forced move is added, which may end the game.
fn any_game() -> impl Strategy<Value = Game> {
    (unfinished_game(5..42), any::<bool>()).prop_map(|(game, ends)| {
        let last = game.position().unwrap().forced_move().filter(|_| ends);
        last.and_then(|column| game.with_move(column)).unwrap_or(game)
    })
}

/// The same text with different titles, letter case, line endings and encodings.
fn saved_variants(text: &str) -> Vec<String> {
    let titled = ["Tuesday's game, round 2\n=======\n\n", "2026-03-01\n", "Партия 1\n"]
        .map(|title| format!("{title}{text}\n\n"));
    let plain = [
        format!("\u{feff}{text}"),
        text.to_uppercase(),
        text.replace('\n', "\r\n\r\n"),
        text.replace('\n', "\r"),
    ];
    // UTF-16 with no byte-order mark, taken for UTF-8.
    let wide =
        text.is_ascii().then(|| text.chars().flat_map(|character| ['\0', character]).collect());
    plain.into_iter().chain(titled).chain(wide).collect()
}
