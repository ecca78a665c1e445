//! Works out what a table holds from its header and first rows.

use std::collections::BTreeSet;

use super::{boards::BoardColumns, move_rows::MoveRows};
use crate::engine::Cell;
use crate::formats::parser::{
    discs::RawBoard,
    moves::{COLOR_NAMES, Tokens, are_mostly_non_moves, find_prose, is_rounded},
    names::{self, is_among},
};

const PAIR_NUMBER_NAMES: &str = "round move moves turn ply no nr n";
const PLY_NAMES: &str =
    "movenumber movenum moveno moveindex ply plynumber turn turnnumber step move";
const ID_NAMES: &str =
    "game gameid gamenumber gamenum gameno gameindex episode episodeid match matchid";

/// How games are laid out in a table. Each `usize` is a field index.
pub enum TableLayout {
    /// One game per row, in the field `moves`. `first` is the field for who started.
    /// Trailing zeros usually mean that a spreadsheet rounded the moves, but `has_real_zeros` says
    /// that they are moves: a long game in the sample uses column 0 and is not rounded.
    GamePerRow { moves: usize, setup: Option<usize>, first: Option<usize>, has_real_zeros: bool },
    /// One game per row, with a field for each move.
    MovePerField(Vec<usize>),
    /// One position per row, with no moves.
    BoardPerRow(BoardColumns),
    /// One move or move pair per row, so a game spans several rows.
    MovePerRow(MoveRows),
    /// An unrelated table, whose numbers must not be parsed as games.
    Other,
}

/// The two players' columns, if the header is like `Red  Yellow` or `turn,red,yellow`.
pub fn move_pair_columns(header: &[String]) -> Option<[usize; 2]> {
    let mut sides = Vec::new();
    for (at, name) in header.iter().map(|name| names::normalize(name)).enumerate() {
        if COLOR_NAMES.contains(&name.as_str()) {
            sides.push(at);
        } else if !name.is_empty() && !is_among(PAIR_NUMBER_NAMES, &name) {
            return None;
        }
    }
    sides.try_into().ok()
}

/// Whether the fields could be column names, as opposed to moves or a sentence. `pair` is their
/// [`move_pair_columns`].
pub fn are_column_names(header: &[String], pair: Option<[usize; 2]>) -> bool {
    let is_name = |name: &String| {
        name.len() <= 40
            && !name.contains([':', '=', '\'', '’', '!', '?'])
            && name.split(' ').count() <= 6
            && name.chars().next().is_none_or(|c| c.is_alphabetic() || "#%_".contains(c))
    };
    let has_word = pair.is_some() || header.iter().any(|name| find_prose(name).is_some());
    // A spreadsheet pads a title with empty fields.
    let is_title = header.len() > 2 && header[1..].iter().all(String::is_empty);
    (header.len() > 1 && header.iter().all(is_name) && has_word && !is_title)
        || BoardColumns::from_header(header).is_some()
}

impl TableLayout {
    /// Chooses the layout from the header, its [`move_pair_columns`] and at least one sample row.
    pub fn detect(header: &[String], pair: Option<[usize; 2]>, rows: &[Vec<String>]) -> Self {
        let names: Vec<_> = header.iter().map(|name| names::normalize(name)).collect();
        let find = |list: &str| {
            list.split(' ').find_map(|wanted| names.iter().position(|name| name == wanted))
        };
        let values = |at: usize| rows.iter().filter_map(move |row| row.get(at)).map(String::as_str);
        let is_exact = |game: &str| game.len() > 15 && game.contains('0') && !is_rounded(game);
        let (setup, first) = (find("setup"), find("first"));
        let games = |moves| {
            let has_real_zeros = values(moves).any(is_exact);
            Self::GamePerRow { moves, setup, first, has_real_zeros }
        };

        if let Some([column, reply]) = pair {
            let ply = (0..names.len()).find(|&at| at != column && at != reply);
            let reply = Some(reply);
            return Self::MovePerRow(MoveRows { column, reply, ply, ..MoveRows::default() });
        }
        if let Some(moves) = names.iter().position(|name| names::means_moves(name))
            && !are_move_counts(values(moves), find("sequence").is_some())
        {
            return games(moves);
        }
        let numbered = |(at, name): (usize, &String)| {
            Some((name.strip_prefix("move").or(name.strip_prefix("ply"))?.parse::<u8>().ok()?, at))
        };
        let move_fields: BTreeSet<_> = names.iter().enumerate().filter_map(numbered).collect();
        if move_fields.len() > 2 {
            return Self::MovePerField(move_fields.into_iter().map(|(_, at)| at).collect());
        }
        let (id, player) = (find(ID_NAMES), find("player moveplayer color colour side"));
        let column = names.iter().position(|name| names::means_column(name));
        let column = column
            .or(find("move").filter(|&at| !are_move_numbers(values(at))))
            .or(find("action").filter(|_| player.is_some()));
        let ply = PLY_NAMES.split(' ').filter_map(find).find(|&at| Some(at) != column);
        let player = player.filter(|&at| values(at).any(|name| !name.is_empty()));
        let holds_boards =
            |&at: &usize| rows.iter().any(|row| BoardColumns::Single(at).parse(row).is_ok());
        let field = (0..names.len()).find(holds_boards).or(find("board"));
        let boards = BoardColumns::from_header(header).or(field.map(BoardColumns::Single));
        // A move next to a board is only a label, unless the rows follow a game from its start.
        let is_move_log = boards.as_ref().map_or(id.or(player).or(ply).is_some(), |boards| {
            let is_game_start = |board: RawBoard| board.grids[0].disc_columns().len() <= 1;
            id.or(ply).is_some() && boards.parse(&rows[0]).is_ok_and(is_game_start)
        });
        let is_move = |text: &str| text.len() <= 2 && !text.is_empty();
        if let Some(column) = column.filter(|_| is_move_log)
            && 2 * values(column).filter(|text| is_move(text)).count() >= rows.len()
        {
            return Self::MovePerRow(MoveRows { column, id, ply, player, ..MoveRows::default() });
        }
        let fallback = if boards.is_some() { "position pos" } else { "sequence position pos game" };
        let holds_games = |&at: &usize| Some(at) != field && are_games(values(at));
        let fallback = fallback.split(' ').filter_map(find).find(holds_games);
        fallback.map(games).or(boards.map(Self::BoardPerRow)).unwrap_or(Self::Other)
    }
}

/// Whether a column called `moves` holds each game's length. Lengths below 7 look like one-move
/// games, so they are accepted only if there is also a `sequence` column.
fn are_move_counts<'a>(values: impl Iterator<Item = &'a str>, has_sequence: bool) -> bool {
    let counts: Option<Vec<usize>> = values.map(|value| value.parse().ok()).collect();
    let is_count = |&count: &usize| count <= Cell::COUNT && (count >= 7 || has_sequence);
    counts.is_some_and(|counts| counts.len() > 1 && counts.iter().all(is_count))
}

/// Whether a column called `move` only numbers the moves, from 0 or 1 in each game.
fn are_move_numbers<'a>(values: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Option<Vec<u8>> = values.map(|value| value.parse().ok()).collect();
    let Some(numbers @ [first @ (0 | 1), ..]) = numbers.as_deref() else { return false };
    let follows = |pair: &[u8]| pair[1] == *first || pair[0].checked_add(1) == Some(pair[1]);
    numbers.contains(&(first + 2)) && numbers.windows(2).all(follows)
}

/// Whether a column called `game` or `position` holds games, and not ids or ranks.
fn are_games<'a>(values: impl Iterator<Item = &'a str> + Clone) -> bool {
    let tokens: Vec<_> = values.clone().map(Tokens::parse_field).collect();
    let numbers: Vec<u64> = values.filter_map(|value| value.parse().ok()).collect();
    let is_step = |pair: &[u64]| matches!(pair[1].checked_sub(pair[0]), Some(0 | 1));
    let counts_up = numbers.len() > 1 && numbers.windows(2).all(is_step);
    let has_game = tokens.iter().any(|game| game.are_all_moves() && game.move_count() > 2);
    has_game && !counts_up && !are_mostly_non_moves(tokens.iter())
}
