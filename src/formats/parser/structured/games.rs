//! Searches a JSON value for games, either under keys that name them or as the value itself.

use std::collections::VecDeque;

use super::{
    boards, episodes,
    value::{Kind, Parser, Value},
};
use crate::formats::parser::{
    Problem,
    discs::{Legend, Order},
    found::Found,
    links,
    moves::{Paragraph, Tokens, is_digits},
    names,
    text::Ahead,
    written::Written,
};

/// Where a value appears, which decides what the value may be when it has no key such as `moves` or
/// `board`.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// At the top level: moves or a board.
    Top,
    /// Under a key such as `games`: a list whose items count as top-level values.
    Many,
    /// After a name in the text, such as `b =`: only a board.
    Named,
    /// Under any other key: neither moves nor a board.
    Inside,
}

impl Place {
    pub fn under(key: &str) -> Self {
        let holds_many = names::is_among("games positions openings boards", key);
        if holds_many { Self::Many } else { Self::Inside }
    }

    /// The context of the items of a list that is in this context.
    pub fn within(self) -> Self {
        if self == Self::Many { Self::Top } else { self }
    }
}

/// Returns every game in `value`, in order.
pub fn of(value: &Value, context: Place, legend: Option<Legend>) -> Vec<Found> {
    let mut search = Search { found: VecDeque::new(), lists: Paragraph::default(), legend };
    search.value(value, context);
    search.add(None);
    search.found.into()
}

struct Search {
    found: VecDeque<Found>,
    /// Groups and filters unlabelled lists in the same way as plain lines of moves.
    lists: Paragraph,
    legend: Option<Legend>,
}

impl Search {
    fn add(&mut self, found: impl IntoIterator<Item = Found>) {
        self.lists.close(&mut self.found);
        self.found.extend(found);
    }

    fn bare(&mut self, value: &Value, moves: &str) {
        self.lists.add(value.line, &format!("[{moves}]"), false, &mut self.found);
    }

    fn value(&mut self, value: &Value, context: Place) {
        match &value.kind {
            Kind::Object(members) => match object(value, context, self.legend) {
                Some(found) => self.add(found),
                None => members.iter().for_each(|(key, part)| self.value(part, Place::under(key))),
            },
            Kind::List(items) => self.list(value, items, context),
            // An episode is sometimes sent as a string.
            Kind::Text(text) if text.starts_with("{\"") => {
                let ahead = Ahead { text, line: value.line };
                if let Ok(value) = Parser::new(ahead, 0).value() {
                    self.value(&value, Place::Inside);
                }
            }
            Kind::Text(text) if context == Place::Top => match links::game(value.line, text) {
                Some(found) => self.add([found]),
                None => self.bare(value, text),
            },
            _ => {}
        }
    }

    fn list(&mut self, value: &Value, items: &[Value], context: Place) {
        let board = match context {
            Place::Inside | Place::Many => None,
            Place::Top | Place::Named => boards::of(value, self.legend, Order::ANY),
        };
        let steps = || episodes::of_steps(value, None).map(|game| vec![game]);
        let is_top = context == Place::Top;
        let columns = || is_top.then(|| columns(value, false))?.map(|game| vec![game]);
        if let Some(found) = board.or_else(steps).or_else(columns) {
            return self.add(found);
        }
        let is_game =
            |item: &Value| matches!(&item.kind, Kind::Text(text) if Tokens::of(text).count() > 1);
        let is_pair = |item: &Value| item.scalars().is_some_and(|pair| pair.len() == 2);
        match value.scalars() {
            Some(scalars) if is_top && !items.iter().all(is_game) => {
                self.bare(value, &scalars.join(", "))
            }
            // Skip these: they could be move pairs, or (column, row) coordinates.
            _ if items.len() > 2 && items.iter().all(is_pair) => {}
            _ => items.iter().for_each(|item| self.value(item, context.within())),
        }
    }
}

/// `None` if the object is not itself a game or board. Its members may still contain games.
fn object(value: &Value, context: Place, legend: Option<Legend>) -> Option<Vec<Found>> {
    if let Some(episode) = episodes::of(value) {
        return Some(vec![episode]);
    }
    let position = || {
        let position = value.find(|key| key == "position" || key == "pos")?;
        let Kind::Text(text) = &position.kind else { return None };
        moves(position).filter(|_| context == Place::Top && (is_digits(text) || text == "start"))
    };
    let Some(found) = value.find(names::means_moves).and_then(moves).or_else(position) else {
        return boards::in_object(value, legend);
    };
    if !episodes::is_our_size(value) {
        return Some(vec![Found::unread(value.line, Problem::OtherGame)]);
    }
    Some(vec![found.with_fields(value.scalar_at(&["setup"]), value.scalar_at(&["first"]))])
}

/// Parses a `moves` field. A single number is a move count, and gives `None`.
fn moves(value: &Value) -> Option<Found> {
    if let Kind::Text(text) = &value.kind {
        return Some(links::game_or_moves(value.line, text));
    }
    // Pairs of numbers could be move pairs or coordinates. Pairs of cell names must be move pairs.
    let pairs = || {
        let pairs: Vec<_> = value.items()?.iter().map(Value::scalars).collect::<Option<_>>()?;
        Some(pairs.concat()).filter(|moves| !moves.iter().copied().any(is_digits))
    };
    let game = |moves: Vec<&str>| links::game_or_moves(value.line, &moves.join(", "));
    value.scalars().or_else(pairs).map(game).or_else(|| columns(value, true))
}

/// Parses a list with one object for each move. Unless the list `is_known` to hold moves, each
/// object must also have a player, ply or grade.
fn columns(list: &Value, is_known: bool) -> Option<Found> {
    let mut moves = Vec::new();
    for item in list.items().filter(|items| !items.is_empty())? {
        let among = |keys| item.find(|key| names::is_among(keys, key));
        let player = among("player color side");
        (is_known || player.or(among("ply turn grade")).is_some()).then_some(())?;
        let column =
            item.find(names::means_column).or(among("move action cell").filter(|_| is_known));
        // Keep the player, so that a move out of turn is detected.
        moves.extend(player.and_then(Value::scalar).map(|name| Written::Side(name.into())));
        moves.extend(Tokens::of_field(column?.scalar()?).moves);
    }
    Some(Found::moves(list.line, moves))
}
