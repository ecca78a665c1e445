//! What a table's header, and its first rows, say that it holds.

use super::steps::Steps;
use crate::{
    engine::Cell,
    reading::{
        moves::{SIDES, Tokens, are_mostly_figures, first_prose, is_digits},
        names::{self, is_among},
    },
};

const ROUNDS: &str = "round move moves turn ply no nr n";
const PLIES: &str = "movenumber movenum moveno moveindex ply plynumber turn turnnumber step move";
const IDS: &str = "game gameid gamenumber gamenum gameno gameindex episode episodeid match matchid";

pub enum Layout {
    /// A game a row, in this field.
    Games { moves: usize, set_up: Option<usize>, first: Option<usize> },
    /// A game a row, with a field for each move.
    Spread(Vec<usize>),
    /// A board a row, in this field.
    Boards(usize),
    /// A board a row, with a field for each cell from this one on. `by_columns` as in the UCI data set.
    Cells { from: usize, by_columns: bool },
    /// A move a row.
    Steps(Steps),
    /// Something else. Its numbers are not games.
    Other,
}

/// Whether these could be the names of columns, and are not moves, a sentence, or `Red  Yellow` over rounds.
pub fn are_names(header: &[String]) -> bool {
    let is_name = |name: &String| {
        name.len() <= 40
            && !name.contains([':', '=', '\'', '’', '!', '?'])
            && name.split(' ').count() <= 6
            && (name.starts_with(|it: char| it.is_alphabetic() || "#%_".contains(it))
                || name.is_empty())
    };
    let is_of_rounds = |name: &String| {
        let name = names::plain(name);
        SIDES.contains(&name.as_str()) || is_among(ROUNDS, &name) || name.is_empty()
    };
    let are_rounds =
        header.iter().all(is_of_rounds) && header.iter().any(|it| SIDES.contains(&it.as_str()));
    let has_a_word = header.iter().any(|name| first_prose(name).is_some());
    header.len() > 1
        && header.iter().all(is_name)
        && !are_rounds
        && (has_a_word || has_cells(header).is_some())
}

/// Where 42 names for the cells begin: `a1` to `g6`, or one name with numbers.
fn has_cells(header: &[String]) -> Option<usize> {
    let stem = |name: &String| {
        let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
        (stem.len() < name.len())
            .then(|| if stem.len() == 1 { String::new() } else { names::plain(stem) })
    };
    header.windows(Cell::COUNT).position(|names| {
        let is_cell = |name: &String| stem(name).is_some() && stem(name) == stem(&names[0]);
        names.iter().all(is_cell) && names.iter().skip(1).all(|name| *name != names[0])
    })
}

impl Layout {
    pub fn of(header: &[String], rows: &[Vec<String>]) -> Self {
        let names: Vec<_> = header.iter().map(|name| names::plain(name)).collect();
        let find =
            |list: &str| list.split(' ').find_map(|it| names.iter().position(|name| name == it));
        let values = |at: usize| rows.iter().filter_map(move |row| row.get(at)).map(String::as_str);
        let games = |moves| Self::Games { moves, set_up: find("setup"), first: find("first") };

        let moves = names.iter().position(|name| names::means_moves(name));
        if let Some(moves) = moves.filter(|&at| !are_counts(values(at))) {
            return games(moves);
        }
        let is_one_move = |name: &str| {
            let number = ["move", "ply"].iter().find_map(|stem| name.strip_prefix(stem));
            number.is_some_and(|number| !number.is_empty() && is_digits(number))
        };
        let spread: Vec<_> = (0..names.len()).filter(|&at| is_one_move(&names[at])).collect();
        if spread.len() > 2 {
            return Self::Spread(spread);
        }
        let (id, player) = (find(IDS), find("player moveplayer color colour side"));
        let column = names.iter().position(|name| names::means_column(name));
        let column = column
            .or(find("move").filter(|&at| !are_move_numbers(values(at))))
            .or(find("action").filter(|_| player.is_some()));
        let ply = PLIES.split(' ').filter_map(find).find(|&at| Some(at) != column);
        let is_a_move = |text: &str| text.len() <= 2 && !text.is_empty();
        if let Some(column) = column.filter(|_| id.or(player).or(ply).is_some())
            && 2 * values(column).filter(|it| is_a_move(it)).count() >= rows.len()
        {
            return Self::Steps(Steps::new(column, id, ply, player));
        }
        let mut weak = "position pos game".split(' ').filter_map(find);
        match (weak.find(|&at| are_games(values(at))), has_cells(header), find("board")) {
            (Some(moves), ..) => games(moves),
            (_, Some(from), _) => {
                Self::Cells { from, by_columns: names[from..][..2] == ["a1", "a2"] }
            }
            (.., Some(board)) => Self::Boards(board),
            _ => Self::Other,
        }
    }
}

/// A column called `moves` may say how many each game had.
fn are_counts<'a>(values: impl Iterator<Item = &'a str>) -> bool {
    let counts: Option<Vec<usize>> = values.map(|value| value.parse().ok()).collect();
    counts
        .is_some_and(|it| it.len() > 1 && it.iter().all(|count| (7..=Cell::COUNT).contains(count)))
}

/// A column called `move` may only number the moves, from 0 or 1 in each game.
fn are_move_numbers<'a>(values: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Option<Vec<u8>> = values.map(|value| value.parse().ok()).collect();
    let Some(numbers @ [first @ (0 | 1), ..]) = numbers.as_deref() else { return false };
    let follows = |pair: &[u8]| pair[1] == *first || pair[0].checked_add(1) == Some(pair[1]);
    numbers.contains(&(first + 2)) && numbers.windows(2).all(follows)
}

/// A column called `game` or `position` is as likely to hold ids or ranks.
fn are_games<'a>(values: impl Iterator<Item = &'a str> + Clone) -> bool {
    let tokens: Vec<_> = values.clone().map(Tokens::of_field).collect();
    let numbers: Vec<u64> = values.filter_map(|value| value.parse().ok()).collect();
    let count_up = numbers.len() > 1
        && numbers.windows(2).all(|it| it[1].checked_sub(it[0]).is_some_and(|step| step <= 1));
    tokens.iter().any(|it| it.are_all_moves() && it.count() > 2)
        && !count_up
        && !are_mostly_figures(tokens.iter())
}
