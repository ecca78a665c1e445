//! The games in a value: under keys that name them, or as the value itself.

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

/// What may be there without a key that says so.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// Moves or a board.
    Top,
    /// Under `games` or the like: a list of what may be at the top.
    Many,
    /// After a name in the text, such as `b =`: a board.
    Named,
    /// Under some other key: nothing.
    Inside,
}

impl Place {
    pub fn under(key: &str) -> Self {
        let holds_many = names::is_among("games positions openings boards", key);
        if holds_many { Self::Many } else { Self::Inside }
    }

    /// That of a list's items.
    pub fn within(self) -> Self {
        if self == Self::Many { Self::Top } else { self }
    }
}

pub fn of(value: &Value, context: Place, legend: Option<Legend>) -> Vec<Found> {
    let mut search = Search { found: VecDeque::new(), lists: Paragraph::default(), legend };
    search.value(value, context);
    search.add(None);
    search.found.into()
}

struct Search {
    found: VecDeque<Found>,
    /// Bare lists are judged together, as lines are.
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
            // They may be rounds, or each a column and a row.
            _ if items.len() > 2 && items.iter().all(is_pair) => {}
            _ => items.iter().for_each(|item| self.value(item, context.within())),
        }
    }
}

/// `None` if it is no game itself, though it may hold some.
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

/// The game in a `moves` field. A number alone is how many there were.
fn moves(value: &Value) -> Option<Found> {
    if let Kind::Text(text) = &value.kind {
        return Some(links::game_or_moves(value.line, text));
    }
    // Pairs of numbers may be rounds, or a column and a row. Pairs of cells can only be rounds.
    let pairs = || {
        let pairs: Vec<_> = value.items()?.iter().map(Value::scalars).collect::<Option<_>>()?;
        Some(pairs.concat()).filter(|moves| !moves.iter().copied().any(is_digits))
    };
    let game = |moves: Vec<&str>| links::game_or_moves(value.line, &moves.join(", "));
    value.scalars().or_else(pairs).map(game).or_else(|| columns(value, true))
}

/// Of a list with an object for each move. Unless it `is_known` to be one, each must say whose or how good it is.
fn columns(list: &Value, is_known: bool) -> Option<Found> {
    let mut moves = Vec::new();
    for item in list.items().filter(|items| !items.is_empty())? {
        let among = |keys| item.find(|key| names::is_among(keys, key));
        let player = among("player color side");
        (is_known || player.or(among("ply turn grade")).is_some()).then_some(())?;
        let column =
            item.find(names::means_column).or(among("move action cell").filter(|_| is_known));
        // Who made each is kept, so that one out of turn is noticed.
        moves.extend(player.and_then(Value::scalar).map(|name| Written::Side(name.into())));
        moves.extend(Tokens::of_field(column?.scalar()?).moves);
    }
    Some(Found::moves(list.line, moves))
}
