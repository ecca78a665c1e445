//! Recognises the names that people use in JSON keys, table headers and line labels. The parser's
//! word lists are space-separated strings.

/// Words that can precede "moves" when it still means the moves of a game, unlike "legal" or
/// "total".
pub const QUALIFIERS: &str =
    "all game the my our played opening start starting final current past previous whole full";
/// Words that can follow "move" or "moves", as in "move list".
const SEQUENCE_SUFFIXES: &str = "list sequence seq history string played order";
/// Names for numbers that are not moves.
const METRICS: &str = "id score value eval node time ms sec second depth count total visit seed \
    rating elo reward loss length size speed rate year date age price amount number result winner \
    version code port page probability weight error duration timing epoch point rank";

/// Whether `word` is in the space-separated `list`.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Keeps only letters and digits. The input is already lower case, so `move_list`, `Move List` and
/// `moveList` all become `movelist`.
pub fn normalize(name: &str) -> String {
    name.replace(|character: char| !character.is_alphanumeric(), "")
}

/// Whether a [`normalize`]d name can only mean all the moves of a game.
pub fn means_moves(name: &str) -> bool {
    let after_move = |qualifier: &str| name.strip_prefix(qualifier)?.strip_prefix("move");
    let is_suffix = |word: &str| is_among(SEQUENCE_SUFFIXES, word);
    let mut rests = QUALIFIERS.split(' ').chain([""]).filter_map(after_move);
    rests
        .any(|rest| rest == "s" || is_suffix(rest) || rest.strip_prefix('s').is_some_and(is_suffix))
}

/// Whether a [`normalize`]d name means the column of a single move.
pub fn means_column(name: &str) -> bool {
    let bare = ["move", "played", "chosen"].iter().find_map(|prefix| name.strip_prefix(prefix));
    is_among("column col columnindex colindex columnplayed", bare.unwrap_or(name))
}

pub fn is_metric(word: &str) -> bool {
    is_among(METRICS, word) || word.strip_suffix('s').is_some_and(|word| is_among(METRICS, word))
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether a record's name for its game means Connect Four.
pub fn is_connect_four(name: &str) -> bool {
    let name = normalize(name);
    let known = ["connect4", "connectfour", "connectx", "fourinarow", "fourfall"];
    name == "c4" || known.iter().any(|known| name.contains(known))
}
