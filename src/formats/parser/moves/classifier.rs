//! Classifies a single line as moves or prose, and strips labels and comments from the moves.

use super::{
    labels::{self, LineLabel},
    non_moves::{is_date_or_time, is_match_score, is_year},
    tokens::{
        COLOR_NAMES, RESULTS, Tokens, find_prose, has_compact_numbering, has_non_move_numbers,
        is_digits,
    },
};
use crate::formats::parser::{
    move_token::MoveToken,
    names::{self, is_among},
};

/// Fewer moves than this at the start of a line of prose are more likely a number in a title.
const MIN_MOVES_BEFORE_PROSE: usize = 4;
/// Words which suggest that the numbers before them, or on the lines below, are a game.
const GAME_WORDS: &str = "game games move moves position opening won wins win resigned resigns \
    draw drawn blunder mistake trap threat zugzwang vs";
/// Words that mark a line as the log of an engine's search.
const SEARCH_WORDS: &str = "depth node nodes candidate trying alpha beta";
/// A number before one of these words, or before a plural, is a quantity.
const UNITS: &str = "people children men women sec msec min kb mb gb px percent pos ply out of per";
/// English words that use only the column letters a to g.
const A_TO_G_WORDS: &str = "a ace add added age aged bad badge bag baggage bead bed bee beef beg \
    begged cab cabbage cafe cage dad dead deaf decade deed edge egg facade face faced fade faded \
    fed fee feed";

/// The classification of one line.
pub enum LineContent {
    /// Possible moves, with any label and comments removed.
    Moves(LineKind, String),
    Prose(HeadingKind),
    /// A line with no letters or digits, such as a horizontal rule.
    Separator,
}

/// How a line of possible moves relates to a game.
#[derive(Clone, Copy, PartialEq)]
pub enum LineKind {
    Unlabelled,
    /// Has a label such as `Moves:`, so always starts a new game.
    Labelled,
    /// One move or move pair, which counts as a game only together with other lines.
    Partial,
    /// A few moves followed by prose. Counts only if it continues a game, and is otherwise a title.
    BeforeProse,
    /// Numbers that are not moves.
    NonMoves,
}

/// What the latest line of prose implies about the numbers below it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum HeadingKind {
    /// Nothing has come before.
    #[default]
    StartOfText,
    /// The numbers are a game.
    Game,
    /// The numbers are scores, timings or similar.
    Metric,
    Other,
}

/// Classifies `line`. `is_alone` means that it is the only line of the text.
pub fn classify(line: &str, is_alone: bool) -> LineContent {
    if !line.contains(char::is_alphanumeric) {
        return LineContent::Separator;
    }
    let as_prose = || LineContent::Prose(classify_heading(line));
    let Some(line) = strip_comments(line) else { return as_prose() };
    let line = line.trim();
    if let Some((label, rest)) = labels::split(line) {
        // A search log lists many moves that were never played.
        let is_search_log = matches!(label, LineLabel::Move(_))
            && names::words(line).any(|word| is_among(SEARCH_WORDS, word));
        return classify_labelled(label, rest).filter(|_| !is_search_log).unwrap_or_else(as_prose);
    }
    if !line.contains(char::is_alphanumeric) {
        return LineContent::Separator;
    }
    if RESULTS.contains(&line) || is_date_or_time(line) || (!is_alone && are_english_words(line)) {
        return as_prose();
    }
    let (moves, comment) = split_comment(line);
    let kind = match comment {
        "" if has_compact_numbering(moves) && moves.matches('.').count() == 1 => LineKind::Partial,
        "" if has_non_move_numbers(moves) || is_win_count(moves) => LineKind::NonMoves,
        "" if is_one_side_only(&Tokens::parse(moves)) => LineKind::NonMoves,
        "" => LineKind::Unlabelled,
        _ if cannot_be_moves(moves, comment) => return as_prose(),
        _ if moves == "a" || are_english_words(moves) => return as_prose(),
        // Prose between numbered moves. Keep the whole line, so that the error points at the prose.
        _ if is_numbered(moves)
            && is_numbered(comment.trim_start_matches(|c: char| !c.is_ascii_digit())) =>
        {
            return LineContent::Moves(LineKind::Unlabelled, line.into());
        }
        _ if are_surely_moves(moves, comment) => LineKind::Unlabelled,
        _ => LineKind::BeforeProse,
    };
    LineContent::Moves(kind, moves.into())
}

/// Classifies the text after a label. `None` if that text is not moves.
fn classify_labelled(label: LineLabel, rest: &str) -> Option<LineContent> {
    let (moves, comment) = split_comment(rest);
    let is_result = RESULTS.contains(&moves) || is_match_score(moves);
    if is_result || is_date_or_time(moves) || is_year(moves) || cannot_be_moves(moves, comment) {
        return None;
    }
    match label {
        LineLabel::Game { min_moves } => {
            let min_moves = if comment.is_empty() { min_moves } else { min_moves.max(3) };
            (Tokens::parse(moves).move_count() >= min_moves || moves == "start")
                .then(|| LineContent::Moves(LineKind::Labelled, moves.into()))
        }
        LineLabel::Move(Some(number)) => {
            Some(LineContent::Moves(LineKind::Partial, format!("{number}. {moves}")))
        }
        LineLabel::Move(None) => {
            let is_game = Tokens::parse(moves).move_count() > 2;
            let kind = if is_game { LineKind::Labelled } else { LineKind::Partial };
            Some(LineContent::Moves(kind, moves.into()))
        }
    }
}

fn classify_heading(line: &str) -> HeadingKind {
    let words = || names::words(line);
    match words().next_back() {
        Some(last) if names::is_metric(last) && words().count() <= 3 => HeadingKind::Metric,
        _ if words().any(|word| word == "per") => HeadingKind::Metric,
        _ if words().any(|word| is_among(GAME_WORDS, word)) => HeadingKind::Game,
        _ => HeadingKind::Other,
    }
}

/// Splits the text into moves and a trailing comment, at the first word of prose. An "a" between
/// digits and that word is an article, and is dropped from the moves.
fn split_comment(text: &str) -> (&str, &str) {
    let Some(at) = find_prose(text) else { return (text.trim(), "") };
    let before = text[..at].trim_end();
    let has_digits = |before: &&str| before.contains(|c: char| c.is_ascii_digit());
    (before.strip_suffix(" a").filter(has_digits).unwrap_or(before).trim(), &text[at..])
}

/// Whether the text before a comment is blank, or is a quantity or some other kind of number.
fn cannot_be_moves(text: &str, comment: &str) -> bool {
    !text.contains(char::is_alphanumeric) || has_non_move_numbers(text) || starts_with_unit(comment)
}

/// Whether the comment starts with a unit for the number before it, as in `12 nodes` but not
/// `4453 nodes=12`.
fn starts_with_unit(comment: &str) -> bool {
    names::words(comment).next().is_some_and(|first| {
        let is_plural =
            first.ends_with('s') && !is_among("is was has resigns loses wins vs", first);
        (is_plural || is_among(UNITS, first)) && !comment[first.len()..].starts_with([':', '='])
    })
}

fn are_surely_moves(moves: &str, comment: &str) -> bool {
    let tokens = Tokens::parse(moves);
    let are_cells = tokens.moves.iter().all(|token| matches!(token, MoveToken::Letter(_, Some(_))));
    let is_long = tokens.move_count() >= MIN_MOVES_BEFORE_PROSE;
    let words = || names::words(comment);
    let names_side =
        names::words(moves).chain(words()).any(|word| COLOR_NAMES[..2].contains(&word));
    // "4453 wins" could equally be a count of wins.
    let is_about_game = names_side
        || (words().any(|word| is_among(GAME_WORDS, word)) && !comment.starts_with("wins"));
    let is_numbered = !tokens.move_numbers.is_empty();
    tokens.are_all_moves()
        && !is_year(moves)
        && (is_long || is_numbered)
        && (are_cells || is_about_game || (is_long && tokens.move_numbers.len() > 1))
}

fn is_numbered(text: &str) -> bool {
    !Tokens::parse(text).move_numbers.is_empty()
}

fn are_english_words(text: &str) -> bool {
    names::words(text).all(|word| is_among(A_TO_G_WORDS, word))
        && names::words(text).any(|word| word != "a")
}

/// Matches `Red: 54`.
fn is_win_count(text: &str) -> bool {
    let [side, count] = names::words(text).collect::<Vec<_>>()[..] else { return false };
    COLOR_NAMES.contains(&side) && count.len() > 1 && is_digits(count)
}

/// Matches `Red 4 3 5`, which lists only one player's moves.
fn is_one_side_only(tokens: &Tokens) -> bool {
    matches!(tokens.moves[..], [MoveToken::Side(_), _, _, ..])
        && tokens.move_count() + 1 == tokens.moves.len()
        && !tokens.is_packed
}

/// Removes `#` and `//` comments, and comments in braces or parentheses. `None` if the whole line
/// is a comment, or if the line starts with a variation.
fn strip_comments(line: &str) -> Option<String> {
    let line = line.trim();
    let marks = ["#", "//"].iter().flat_map(|mark| line.match_indices(mark));
    let is_apart = |&at: &usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    // The `#` in "Game #2" does not start a comment.
    let is_comment =
        |&at: &usize| at == 0 || !line[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let line = match marks.map(|(at, _)| at).filter(is_apart).filter(is_comment).min() {
        Some(0) => return None,
        at => &line[..at.unwrap_or(line.len())],
    };
    let mut parts = line.split_inclusive(['{', '(']);
    let mut stripped = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let Some((inside, after)) = part.split_once(['}', ')']) else {
            stripped += part;
            continue;
        };
        let is_first = !stripped.contains(char::is_alphanumeric)
            || stripped.trim_end_matches(['(', '{', ' ']).ends_with([':', '=']);
        if find_prose(inside).is_some() || !is_first {
            stripped += " ";
        } else if line.ends_with(part) && !after.contains(char::is_alphanumeric) {
            // A tuple of moves, unless it is lettered moves separated only by spaces, which is a
            // variation.
            let is_spaced = !inside.contains(',') && inside.trim().contains(' ');
            if is_spaced && inside.contains(char::is_alphabetic) {
                return None;
            }
            stripped += inside;
        } else {
            // In `(1) d1 d2`, the parentheses hold a move number.
            if inside.len() > 2 || inside.parse::<u8>().is_err() {
                return None;
            }
            stripped = format!("{inside}. ");
        }
        stripped += after;
    }
    Some(stripped)
}
