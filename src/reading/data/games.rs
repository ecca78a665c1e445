//! The games in a value: under keys that name them, or as the value itself.

use std::collections::VecDeque;

use super::{
    boards, episodes,
    value::{Kind, Parser, Value},
};
use crate::{
    engine::Color,
    reading::{
        Problem,
        discs::Legend,
        found::Found,
        links,
        moves::{Paragraph, Tokens, is_digits},
        names,
        text::Ahead,
    },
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
        if names::is_among("games positions openings boards", key) {
            Self::Many
        } else {
            Self::Inside
        }
    }

    /// That of a list's items.
    pub fn within(self) -> Self {
        if self == Self::Many { Self::Top } else { self }
    }
}

pub fn of(value: &Value, place: Place, legend: Option<Legend>) -> Vec<Found> {
    let mut search = Search { found: VecDeque::new(), lists: Paragraph::default(), legend };
    search.value(value, place);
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

    fn value(&mut self, value: &Value, place: Place) {
        match &value.kind {
            Kind::Object(members) => match object(value, place, self.legend) {
                Some(found) => self.add(found),
                None => {
                    members.iter().for_each(|(key, value)| self.value(value, Place::under(key)))
                }
            },
            Kind::List(items) => self.list(value, items, place),
            // An episode is sometimes sent as a string.
            Kind::Text(text) if text.starts_with("{\"") => {
                let ahead = Ahead { text, line: value.line };
                if let Ok(value) = Parser::new(ahead, 0).value() {
                    self.value(&value, Place::Inside);
                }
            }
            Kind::Text(text) if place == Place::Top => match links::game(value.line, text) {
                Some(found) => self.add([found]),
                None => {
                    _ = self.lists.add(value.line, &format!("[{text}]"), false, &mut self.found)
                }
            },
            _ => {}
        }
    }

    fn list(&mut self, value: &Value, items: &[Value], place: Place) {
        let whole = match place {
            Place::Inside | Place::Many => None,
            Place::Top | Place::Named => boards::of(value, self.legend),
        };
        let steps = || episodes::of_steps(value, None).map(|it| vec![it]);
        let is_top = place == Place::Top;
        let columns = || is_top.then(|| columns(value, false))?.map(|it| vec![moves(value, &it)]);
        if let Some(found) = whole.or_else(steps).or_else(columns) {
            return self.add(found);
        }
        let is_a_game =
            |it: &Value| matches!(&it.kind, Kind::Text(text) if Tokens::of(text).count() > 1);
        let is_a_pair = |it: &Value| it.scalars().is_some_and(|pair| pair.len() == 2);
        match value.scalars() {
            Some(scalars) if is_top && !items.iter().all(is_a_game) => {
                self.lists.add(
                    value.line,
                    &format!("[{}]", scalars.join(", ")),
                    false,
                    &mut self.found,
                );
            }
            // They may be rounds, or each a column and a row.
            _ if items.len() > 2 && items.iter().all(is_a_pair) => {}
            _ => items.iter().for_each(|item| self.value(item, place.within())),
        }
    }
}

/// `None` if it is no game itself, though it may hold some.
fn object(value: &Value, place: Place, legend: Option<Legend>) -> Option<Vec<Found>> {
    if let Some(episode) = episodes::of(value) {
        return Some(vec![episode]);
    }
    let written = value.find(names::means_moves).and_then(|moves| Some((moves, written(moves)?)));
    let position = || {
        let position = value.find(|key| key == "position" || key == "pos")?;
        let Kind::Text(text) = &position.kind else { return None };
        (place == Place::Top && (is_digits(text) || text == "start"))
            .then(|| (position, text.to_string()))
    };
    let Some((field, text)) = written.or_else(position) else {
        return boards::in_object(value, legend);
    };
    if !episodes::is_our_size(value) {
        return Some(vec![Found::unread(value.line, Problem::OtherGame)]);
    }
    let found = links::game(field.line, &text).unwrap_or_else(|| moves(field, &text));
    Some(vec![found.with_fields(value.scalar_at(&["setup"]), value.scalar_at(&["first"]))])
}

fn moves(value: &Value, text: &str) -> Found {
    Found::moves(value.line, Tokens::of_field(text).moves)
}

/// The text of a `moves` field. A number alone is how many there were.
fn written(value: &Value) -> Option<String> {
    if let Kind::Text(text) = &value.kind {
        return Some(text.to_string());
    }
    // Pairs of numbers may be rounds, or a column and a row. Pairs of cells can only be rounds.
    let rounds = || {
        let rounds: Vec<_> = value.items()?.iter().map(Value::scalars).collect::<Option<_>>()?;
        Some(rounds.concat()).filter(|moves| !moves.iter().copied().any(is_digits))
    };
    value.scalars().or_else(rounds).map(|moves| moves.join(", ")).or_else(|| columns(value, true))
}

/// Of a list with an object for each move. Unless it `is_known` to be one, each must say whose or how good it is.
fn columns(list: &Value, is_known: bool) -> Option<String> {
    let column = |item: &'_ Value| {
        let is_a_move =
            || item.find(|key| names::is_among("player color side ply turn grade", key));
        let named = item.find(names::means_column);
        let column =
            named.or_else(|| item.find(|key| is_known && names::is_among("move action cell", key)));
        column.filter(|_| is_known || is_a_move().is_some())?.scalar().map(str::to_owned)
    };
    // Who made each is kept, as a colour, so that one out of turn is noticed.
    let player = |item: &Value| {
        Some(item.find(|key| names::is_among("player color side", key))?.scalar()?.to_owned())
    };
    let first = player(list.items()?.first()?);
    let first_color = first.as_deref().and_then(Color::named).unwrap_or(Color::Red);
    let with_color = |item: &Value| {
        let color =
            player(item).map(|it| if Some(it) == first { first_color } else { !first_color });
        Some(format!("{} {}", color.map_or("", Color::name), column(item)?))
    };
    let columns: Vec<_> = list.items()?.iter().map(with_color).collect::<Option<_>>()?;
    (!columns.is_empty()).then(|| columns.join(", "))
}
