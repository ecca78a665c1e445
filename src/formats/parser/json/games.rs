//! Searches a JSON value for games, either under keys that name them or as the value itself.

use super::{
    boards, episodes,
    value::{JsonKind, JsonParser, JsonValue},
};
use crate::formats::parser::{
    ParseError,
    discs::{CellOrder, Legend},
    links,
    move_token::MoveToken,
    moves::{LineGrouper, Tokens, is_digits},
    names,
    raw_game::RawGame,
    text_window::TextAhead,
};

/// Where a value appears, which decides what the value may be when it has no key such as `moves` or
/// `board`.
#[derive(Clone, Copy, PartialEq)]
pub enum JsonContext {
    /// At the top level: moves or a board.
    Top,
    /// Under a key such as `games`: a list whose items count as top-level values.
    GameList,
    /// After a name in the text, such as `b =`: only a board.
    Assigned,
    /// Under any other key: neither moves nor a board.
    Nested,
}

impl JsonContext {
    pub fn for_key(key: &str) -> Self {
        let holds_many = names::is_among("games positions openings boards", key);
        if holds_many { Self::GameList } else { Self::Nested }
    }

    /// The context of the items of a list that is in this context.
    pub fn for_items(self) -> Self {
        if self == Self::GameList { Self::Top } else { self }
    }
}

/// Returns every game in `value`, in order.
pub fn find_games(value: &JsonValue, context: JsonContext, legend: Option<Legend>) -> Vec<RawGame> {
    let mut collector = GameCollector { grouper: LineGrouper::default(), legend };
    collector.visit(value, context);
    collector.grouper.flush();
    collector.grouper.found.into()
}

/// The state of one search through a value.
struct GameCollector {
    /// Groups and filters unlabelled lists in the same way as plain lines of moves.
    grouper: LineGrouper,
    legend: Option<Legend>,
}

impl GameCollector {
    fn push_bare_list(&mut self, value: &JsonValue, moves: &str) {
        self.grouper.push_line(value.line, &format!("[{moves}]"), false);
    }

    fn visit(&mut self, value: &JsonValue, context: JsonContext) {
        match &value.kind {
            JsonKind::Object(members) => {
                if let Some(game) = from_object(value, context) {
                    self.grouper.push_games([game]);
                } else if let Some(found) = boards::from_object(value, self.legend) {
                    self.grouper.push_games(found);
                } else {
                    for (key, member) in members {
                        self.visit(member, JsonContext::for_key(key));
                    }
                }
            }
            JsonKind::List(items) => self.visit_list(value, items, context),
            // An episode is sometimes sent as a string.
            JsonKind::Text(text) if text.starts_with("{\"") => {
                let ahead = TextAhead { text, line: value.line };
                if let Ok(value) = JsonParser::new(ahead, 0).value() {
                    self.visit(&value, JsonContext::Nested);
                }
            }
            JsonKind::Text(text) if context == JsonContext::Top => {
                match links::parse_link(value.line, text) {
                    Some(found) => self.grouper.push_games([found]),
                    None => self.push_bare_list(value, text),
                }
            }
            _ => {}
        }
    }

    fn visit_list(&mut self, value: &JsonValue, items: &[JsonValue], context: JsonContext) {
        if matches!(context, JsonContext::Top | JsonContext::Assigned)
            && let Some(found) = boards::from_value(value, self.legend, CellOrder::ANY)
        {
            return self.grouper.push_games(found);
        }
        let is_top = context == JsonContext::Top;
        let move_objects = || is_top.then(|| from_move_objects(value, false))?;
        if let Some(game) = episodes::from_steps(value, None).or_else(move_objects) {
            return self.grouper.push_games([game]);
        }
        let is_game =
            |item: &JsonValue| item.text().is_some_and(|text| Tokens::parse(text).move_count() > 1);
        let is_pair = |item: &JsonValue| item.scalars().is_some_and(|pair| pair.len() == 2);
        match value.scalars() {
            Some(scalars) if is_top && !items.iter().all(is_game) => {
                self.push_bare_list(value, &scalars.join(", "))
            }
            // Skip these: they could be move pairs, or (column, row) coordinates.
            _ if items.len() > 2 && items.iter().all(is_pair) => {}
            _ => items.iter().for_each(|item| self.visit(item, context.for_items())),
        }
    }
}

/// `None` if the object is not itself a game. It may still be a board, or contain games.
fn from_object(value: &JsonValue, context: JsonContext) -> Option<RawGame> {
    if let Some(episode) = episodes::from_object(value) {
        return Some(episode);
    }
    let position = || {
        let position = value.find(|key| key == "position" || key == "pos")?;
        let text = position.text().filter(|text| is_digits(text) || *text == "start")?;
        (context == JsonContext::Top).then(|| links::parse_field(position.line, text))
    };
    let game = value.find(names::means_moves).and_then(from_moves_field).or_else(position)?;
    if !episodes::is_standard_size(value) {
        return Some(RawGame::error(value.line, ParseError::OtherGame));
    }
    Some(game.with_fields(value.scalar_at(&["setup"]), value.scalar_at(&["first"])))
}

/// Parses a `moves` field. A single number is a move count, and gives `None`.
fn from_moves_field(value: &JsonValue) -> Option<RawGame> {
    if let Some(text) = value.text() {
        return Some(links::parse_field(value.line, text));
    }
    // Pairs of numbers could be move pairs or coordinates. Pairs of cell names must be move pairs.
    let pairs = || {
        let pairs: Vec<_> = value.items()?.iter().map(JsonValue::scalars).collect::<Option<_>>()?;
        Some(pairs.concat()).filter(|moves| !moves.iter().copied().any(is_digits))
    };
    let game = |moves: Vec<&str>| links::parse_field(value.line, &moves.join(", "));
    value.scalars().or_else(pairs).map(game).or_else(|| from_move_objects(value, true))
}

/// Parses a list with one object for each move. Unless the list `is_known` to hold moves, each
/// object must also have a player, ply or grade.
fn from_move_objects(list: &JsonValue, is_known: bool) -> Option<RawGame> {
    let mut moves = Vec::new();
    for item in list.items().filter(|items| !items.is_empty())? {
        let among = |keys| item.find(|key| names::is_among(keys, key));
        let player = among("player color side");
        if !is_known && player.or(among("ply turn grade")).is_none() {
            return None;
        }
        let column =
            item.find(names::means_column).or(among("move action cell").filter(|_| is_known));
        // Keep the player, so that a move out of turn is detected.
        moves.extend(player.and_then(JsonValue::scalar).map(|name| MoveToken::Side(name.into())));
        moves.extend(Tokens::parse_field(column?.scalar()?).moves);
    }
    Some(RawGame::from_moves(list.line, moves))
}
