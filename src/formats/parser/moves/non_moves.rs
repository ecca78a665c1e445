//! Recognises numbers that are not moves, such as dates, scores, ids and rounded values.

use super::tokens::{Tokens, has_digit_groups, is_digits};
use crate::formats::parser::{MoveError::NoSuchColumn, move_token::MoveToken, raw_game::Evidence};

pub fn is_year(text: &str) -> bool {
    text.len() == 4 && is_digits(text) && (text.starts_with("19") || text.starts_with("20"))
}

/// Whether a spreadsheet may have rounded the number: `4.44353e+16`, or 15 digits followed only by
/// zeros.
pub fn is_rounded(text: &str) -> bool {
    let tail_max = || text.bytes().filter(u8::is_ascii_digit).skip(15).max();
    let is_exponent = |(digits, _): (&str, _)| digits.replace(',', ".").parse::<f64>().is_ok();
    (text.ends_with('0') && tail_max() == Some(b'0') && (is_digits(text) || has_digit_groups(text)))
        || (text.contains('+') && text.split_once("e+").is_some_and(is_exponent))
}

/// Matches `3-2`.
pub fn is_match_score(text: &str) -> bool {
    let is_number = |side: &str| side.trim().parse::<u8>().is_ok();
    text.split_once(['-', '–', ':']).is_some_and(|(a, b)| is_number(a) && is_number(b))
}

/// Matches `Red 3, Yellow 2`, where each side's number is a count and not a move.
pub fn is_tally(moves: &[MoveToken]) -> bool {
    let is_count = |pair: &[_]| matches!(pair, [MoveToken::Side(_), MoveToken::Number(_)]);
    (1..=4).contains(&moves.len()) && moves.chunks(2).all(is_count)
}

/// Matches rows such as `1,1,4`, `1,2,4`, `1,3,5`: a headerless table that starts with a game id
/// and a ply number.
pub fn are_id_ply_rows<'a>(rows: impl Iterator<Item = &'a Tokens>) -> bool {
    let start = |row: &Tokens| match row.moves[..] {
        [MoveToken::Number(id), MoveToken::Number(ply), _, ..] if !row.is_packed => Some((id, ply)),
        _ => None,
    };
    let starts: Vec<_> = rows.take(3).map_while(start).collect();
    let [(id, first @ 0..=1), second, third] = starts[..] else { return false };
    second == (id, first + 1) && third == (id, first + 2)
}

/// Whether the text starts with a date (2026-03, 2026-03-01, 1/3/2026) or contains a time (12:30).
pub fn is_date_or_time(text: &str) -> bool {
    let parts: Vec<_> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).take(3).collect();
    let is_date = match parts[..] {
        [first, month] => is_year(first) && month.len() == 2 && !text.contains(' '),
        [first, middle, last] if middle.len() <= 2 => {
            (is_year(first) && last.len() <= 2) || (is_year(last) && first.len() <= 2)
        }
        _ => false,
    };
    let is_time = text.split(|c: char| !c.is_ascii_digit() && c != ':').any(|word| {
        let mut parts = word.split(':').map(str::len);
        matches!((parts.next(), parts.next()), (Some(1 | 2), Some(2)))
    });
    is_date || is_time
}

/// Whether the tokens include a number that cannot be a column, or both a 0 and a 7.
pub fn has_invalid_column(tokens: &Tokens) -> bool {
    let is_invalid =
        |token: &_| matches!(token, MoveToken::Number(8..) | MoveToken::Invalid(NoSuchColumn(_)));
    tokens.moves.iter().any(is_invalid) || Evidence::from_moves(&tokens.moves).is_mixed()
}

/// Whether at least three entries, and at least a third of the list, have an invalid column. Some
/// ids, counts or timings are legal games by chance, so such a list is rejected as a whole.
pub fn are_mostly_non_moves<'a>(list: impl Iterator<Item = &'a Tokens>) -> bool {
    let tally = |(total, invalid), row| (total + 1, invalid + usize::from(has_invalid_column(row)));
    let (total, invalid) = list.fold((0, 0), tally);
    invalid >= 3 && 3 * invalid >= total
}
