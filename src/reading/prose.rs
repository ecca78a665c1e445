//! Tells a line's moves from the titles, labels and comments around them.

use super::tokens::{RESULTS, Tokens, Written, first_prose, has_numbering, is_digits};

/// Labels that can only introduce moves.
const LABELS: [&str; 6] = ["game", "move", "moves", "pos", "position", "turn"];
/// Beside other words, fewer moves than this are more likely the "12" of a title.
const FEWEST_BESIDE_PROSE: usize = 4;

pub enum Content {
    Moves(String),
    /// A few moves and then words: a comment in the middle of a game, and anywhere else a title.
    Doubtful(String),
    Title,
}

pub fn classify(line: &str) -> Content {
    let line = without_comments(line);
    let line = line.trim();
    if RESULTS.contains(&line) || is_date_or_time(line) {
        return Content::Title;
    }
    let Some(prose_at) = first_prose(line) else { return Content::Moves(line.into()) };
    let before_prose =
        |text: &str| text[..first_prose(text).unwrap_or(text.len())].trim().to_owned();
    let (label, labelled) =
        line.split_once([':', '=']).filter(|(label, _)| prose_at < label.len()).unwrap_or_default();
    let (leading, labelled) = (before_prose(line), before_prose(labelled));
    let last_word = line.rsplit(' ').next().filter(|word| is_digits(word)).unwrap_or_default();

    if has_numbering(&leading)
        && has_numbering(line[prose_at..].trim_start_matches(|c: char| !c.is_ascii_digit()))
    {
        // Words in the middle of the moves. Reading on will name them.
        return Content::Moves(line.into());
    }
    let is_labelled = label.split(|c: char| !c.is_alphabetic()).any(|word| LABELS.contains(&word));
    if is_labelled
        && labelled.contains(char::is_alphanumeric)
        && !is_date_or_time(&labelled)
        && !is_year(&labelled)
    {
        return Content::Moves(labelled);
    }
    let moves = [&leading, &labelled, last_word].into_iter().find(|text| is_surely_moves(text));
    match moves {
        Some(moves) => Content::Moves(moves.into()),
        None if leading.contains(char::is_alphanumeric) && !is_date_or_time(&leading) => {
            Content::Doubtful(leading)
        }
        None => Content::Title,
    }
}

fn is_surely_moves(text: &str) -> bool {
    let tokens = Tokens::of(text);
    let has_stray = tokens.moves.iter().any(|written| matches!(written, Written::Stray(_)));
    let is_a_word = text.chars().all(char::is_alphabetic);
    tokens.count() >= FEWEST_BESIDE_PROSE
        && !has_stray
        && !is_a_word
        && !is_year(text)
        && !is_date_or_time(text)
}

/// Leaves out `{…}` and `(…)` that have words in them.
fn without_comments(line: &str) -> String {
    let mut pieces = line.split_inclusive(['{', '(']);
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let comment =
            piece.split_once(['}', ')']).filter(|(inside, _)| first_prose(inside).is_some());
        kept += comment.map_or(piece, |(_, after)| after);
    }
    kept
}

pub fn is_year(text: &str) -> bool {
    text.len() == 4 && is_digits(text) && (text.starts_with("19") || text.starts_with("20"))
}

/// It begins with 2026-03-01 or 1/3/2026, or is 12:30.
fn is_date_or_time(text: &str) -> bool {
    let parts: Vec<_> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).take(3).collect();
    let is_date = matches!(parts[..], [first, middle, last]
        if middle.len() <= 2 && ((is_year(first) && last.len() <= 2) || (is_year(last) && first.len() <= 2)));
    let is_time = text.split_once(':').is_some_and(|(hours, minutes)| {
        (1..=2).contains(&hours.len())
            && minutes.len() == 2
            && is_digits(hours)
            && is_digits(minutes)
    });
    is_date || is_time
}
