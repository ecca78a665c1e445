//! Recognises labels that introduce moves: `Moves: 4453`, `Game 2: 445`,
//! `position startpos moves d1 d2`.

use super::tokens::is_digits;
use crate::formats::parser::names::{self, QUALIFIERS, is_among};

const LOG_LEVELS: &str = "info debug trace warn";

/// What a line's label introduces.
pub enum LineLabel {
    /// A whole game, if at least `min_moves` moves follow. Fewer are more likely a count or an id.
    Game { min_moves: usize },
    /// One move or move pair, with its move number if the label has one.
    Move(Option<usize>),
}

/// Splits a line into its label and the text after the label.
pub fn split(line: &str) -> Option<(LineLabel, &str)> {
    let mut start = 0;
    for (at, separator) in line.match_indices([':', '=']) {
        let mut text = &line[start..at];
        // In `winner=red moves=4453`, only the last word is the label.
        if start > 0 && separator == "=" {
            text = text.trim_end().rsplit(' ').next().unwrap_or(text);
        }
        match parse_label(text) {
            Some(LineLabel::Game { .. }) if start > 0 => {
                return Some((LineLabel::Game { min_moves: 3 }, &line[at + 1..]));
            }
            Some(label) => return Some((label, &line[at + 1..])),
            None => start = at + 1,
        }
    }
    if let Some(rest) = line.strip_prefix("position startpos moves ") {
        return Some((LineLabel::Game { min_moves: 1 }, rest));
    }
    strip_bare_label(line).map(|rest| (LineLabel::Game { min_moves: 4 }, rest))
}

/// Whether `text` is a label for a whole game.
pub fn introduces_moves(text: &str) -> bool {
    matches!(parse_label(text), Some(LineLabel::Game { .. }))
}

fn parse_label(text: &str) -> Option<LineLabel> {
    let mut words: Vec<_> = names::words(text).collect();
    let has_metric = words.iter().any(|word| names::is_metric(word) || *word == "per");
    if matches!(words[..], ["game", number, ..] if is_digits(number)) {
        let names_moves = words.last().is_some_and(|last| names::means_moves(last));
        let min_moves = if words.len() == 2 { 1 } else { 3 };
        let has_plural = words[2..].iter().any(|word| word.ends_with('s') && word.len() > 4);
        let is_game = !has_metric && (names_moves || !has_plural);
        return is_game.then_some(LineLabel::Game { min_moves });
    }
    // The moves after "can force a win in 9 moves" do not start from the empty board.
    if matches!(words[..], [.., "a", "win", "in", _, _]) {
        return None;
    }
    let number = words.pop_if(|last| is_digits(last)).and_then(|last| last.parse().ok());
    let name_length = [2, 1].into_iter().find(|&length| {
        words.len() >= length && names::means_moves(&words[words.len() - length..].concat())
    });
    let (before, name) = words.split_at(words.len().saturating_sub(name_length.unwrap_or(1)));
    let is_unqualified = before.last().is_none_or(|word| {
        is_digits(word) || is_among(QUALIFIERS, word) || is_among(LOG_LEVELS, word)
    });
    let min_moves = if before.is_empty() { 1 } else { 3 };
    match name {
        _ if has_metric => None,
        ["game"] => Some(LineLabel::Game { min_moves: if number.is_some() { 1 } else { 3 } }),
        _ if !is_unqualified => None,
        _ if name_length.is_some() => Some(LineLabel::Game { min_moves }),
        ["position" | "pos"] => Some(LineLabel::Game { min_moves }),
        ["move"] => Some(LineLabel::Move(number)),
        ["turn" | "ply"] => number.map(|number| LineLabel::Move(Some(number))),
        _ => None,
    }
}

/// The text after a label that has no `:` or `=`, as in `moves 4453` or `game 2 4453`.
fn strip_bare_label(line: &str) -> Option<&str> {
    let numbered_game = || {
        let (number, rest) = line.strip_prefix("game ")?.trim_start().split_once(' ')?;
        (is_digits(number.trim_end_matches(['.', ','])) && is_digits(rest.trim())).then_some(rest)
    };
    line.strip_prefix("moves ").or_else(numbered_game)
}
