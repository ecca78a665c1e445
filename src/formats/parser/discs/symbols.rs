//! The characters that boards are drawn with, and how words and numbers map to them. A symbol is
//! the single `char` that represents one cell.

use crate::engine::Color;

/// Symbols for an empty cell, most likely first. Some drawings use those from `0` onwards for
/// discs.
const EMPTY: &str = "._-·•*+□◻◽▫⬜⬛◼◾▪0🟦◯○⚪⚫🔵obw";
/// Symbols that the first player usually has.
const FIRST_PLAYER: &str = "x1ra🔴🟥🟠🟧❌●⚫";
/// Each colour's name and its symbols, with its circle emoji first.
const COLORS: [(&str, &str); 6] = [
    ("black", "⚫b●⬛"),
    ("red", "🔴r🟥"),
    ("green", "🟢g🟩"),
    ("yellow", "🟡y🟨"),
    ("blue", "🔵b🟦"),
    ("white", "⚪w○⬜"),
];
/// The emoji for each of the eight ANSI terminal colours, which are called tints here.
const TINTS: [char; 8] = ['⚫', '🔴', '🟢', '🟡', '🔵', '🟣', '🔷', '⚪'];
/// Symbols that programs print for both sides, in different terminal colours.
const TINTABLE: [char; 7] = ['o', '●', '⬤', '◉', '•', '■', '█'];
/// The start of Unicode's private use area, where tinted discs are encoded.
const PRIVATE_USE_START: usize = 0xe000;

/// The lower the rank, the more likely the symbol means an empty cell.
pub fn rank_as_empty(symbol: char) -> usize {
    EMPTY.find(symbol).unwrap_or(EMPTY.len())
}

pub fn is_surely_empty(symbol: char) -> bool {
    rank_as_empty(symbol) <= rank_as_empty('0')
}

/// Of a board's two disc symbols, the one with the lower rank is shown as Red.
pub fn rank_as_red(symbol: Option<char>) -> usize {
    let is =
        |color: Color| symbol.zip(from_word(color.name())).is_some_and(|(a, b)| are_alike(a, b));
    match symbol.and_then(|symbol| FIRST_PLAYER.find(symbol)) {
        _ if is(Color::Red) => 0,
        _ if is(Color::Yellow) => usize::MAX,
        Some(index) => 1 + index,
        None => 1 + FIRST_PLAYER.len(),
    }
}

/// The symbol for a word: a single character is itself, and a colour name gives its emoji.
pub fn from_word(word: &str) -> Option<char> {
    let emoji = || COLORS.iter().find(|(name, _)| *name == word)?.1.chars().next();
    word.parse().ok().or_else(emoji)
}

/// Whether two symbols are equal or stand for the same colour.
pub fn are_alike(a: char, b: char) -> bool {
    a == b || COLORS.iter().any(|(_, all)| all.contains(a) && all.contains(b))
}

/// Replaces chat shortcodes such as `:red_circle:` with their emoji.
pub fn expand_shortcodes(text: &str) -> String {
    COLORS.iter().fold(text.into(), |text, &(name, _)| {
        text.replace(&format!(":{name}_circle:"), &String::from_iter(from_word(name)))
    })
}

/// Encodes a disc symbol and its terminal colour as one private-use character.
pub fn encode_tint(disc: char, tint: u8) -> Option<char> {
    let index = TINTABLE.iter().position(|&tintable| tintable == disc)?;
    char::from_u32((PRIVATE_USE_START + index * TINTS.len() + usize::from(tint)) as u32)
}

/// Reverses [`encode_tint`], returning the disc symbol and its colour's emoji.
pub fn decode_tint(symbol: char) -> Option<(char, char)> {
    let number = (symbol as usize).checked_sub(PRIVATE_USE_START)?;
    Some((*TINTABLE.get(number / TINTS.len())?, TINTS[number % TINTS.len()]))
}

pub fn is_delimiter(character: char) -> bool {
    character.is_whitespace() || ",;[](){}\"'|│┃║/:".contains(character)
}

/// The non-empty parts of `text` between delimiters.
pub fn split_fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_delimiter).filter(|field| !field.is_empty())
}

/// Whether the character is so common in drawn boards that a few rows of such characters must be
/// meant as a board.
pub fn is_common(character: char) -> bool {
    !(character.is_alphanumeric() || character.is_control()) || "xoryabw012".contains(character)
}

/// The cell symbols of a line. Drops a leading `board = array(` or quotation `>`, and maps each of
/// `-1`, `1.0` and `:red_circle:` to one symbol.
pub fn from_line(text: &str) -> Vec<char> {
    let cells = text.rsplit_once("array(").or_else(|| text.split_once("= "));
    let text = cells.map_or(text, |(_, cells)| cells).trim_start().trim_start_matches(['>', ' ']);
    let text = if text.contains("_circle:") { expand_shortcodes(text) } else { text.into() };
    let words = || split_fields(&text);
    // If the line has no 0, a dot may be an empty cell, unless every word ends with a dot.
    let are_numbers = words().all(|word| from_number(word).is_some())
        && (text.contains('0') || words().all(|word| word.ends_with('.')));
    let mut symbols = Vec::new();
    for word in words() {
        match (are_numbers || word == "-1").then(|| from_number(word)).flatten() {
            Some(symbol) => symbols.push(symbol),
            None => symbols.extend(word.chars()),
        }
    }
    symbols
}

/// The symbol of a cell that is written as 0, 1, 2 or -1, in any format: `1.`, `1,00`, `1e+00`.
pub fn from_number(word: &str) -> Option<char> {
    let value = match word.trim_start_matches(['-', '+']).as_bytes() {
        [b'0'..=b'2'] => word.parse(),
        [b'0'..=b'2', b'.' | b',' | b'e', ..] => word.replace(',', ".").parse::<f64>(),
        _ => return None,
    };
    let symbols = [(0.0, '0'), (1.0, '1'), (2.0, '2'), (-1.0, '2')];
    symbols.into_iter().find_map(|(number, symbol)| (value == Ok(number)).then_some(symbol))
}

/// The symbol of a cell in JSON or in a table.
pub fn from_field(field: &str) -> Option<char> {
    match field.trim() {
        "" | "null" | "none" | "empty" => Some('.'),
        word => from_number(word).or_else(|| from_word(word).filter(|c| !c.is_ascii_digit())),
    }
}
