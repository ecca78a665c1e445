//! What people call things, in the keys of JSON, the headers of tables and the labels of lines.

/// They leave "moves" the moves of a game. "Legal" or "total" would not.
pub const QUALIFIERS: &str =
    "all game the my our played opening start starting final current past previous whole full";
const SEQUENCES: &str = "list sequence seq history string played order";
/// Numbers under these names are not columns.
const MEASURES: &str = "id score value eval node time ms sec second depth count total visit seed \
    rating elo reward loss length size speed rate year date age price amount number result winner \
    version code port page probability weight error duration timing epoch point rank";

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// `move_list`, `Move List` and `moveList` are one name.
pub fn plain(name: &str) -> String {
    name.replace(|character: char| !character.is_alphanumeric(), "")
}

/// Whether a [`plain`] name can only stand for all the moves of a game.
pub fn means_moves(name: &str) -> bool {
    let unqualified =
        QUALIFIERS.split(' ').chain([""]).filter_map(|qualifier| name.strip_prefix(qualifier));
    unqualified.filter_map(|name| name.strip_prefix("move")).any(|rest| {
        rest == "s"
            || is_among(SEQUENCES, rest)
            || rest.strip_prefix('s').is_some_and(|rest| is_among(SEQUENCES, rest))
    })
}

/// Whether it stands for the column of one move.
pub fn means_column(name: &str) -> bool {
    let name = ["move", "played", "chosen"]
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix))
        .unwrap_or(name);
    is_among("column col columnindex colindex columnplayed", name)
}

pub fn is_a_measure(word: &str) -> bool {
    is_among(MEASURES, word) || word.strip_suffix('s').is_some_and(|word| is_among(MEASURES, word))
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether a record's own name for its game is one of ours.
pub fn is_our_game(name: &str) -> bool {
    let name = plain(name);
    ["connect4", "connectfour", "connectx", "fourinarow", "fourfall"]
        .iter()
        .any(|known| name.contains(known))
        || name == "c4"
}
