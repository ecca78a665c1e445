//! Incremental parsing of a JSON value that is over the size limit or malformed.

use super::{
    games::{self, Place},
    value::{Kind, Parser, Value},
};
use crate::formats::parser::{
    Problem,
    found::{Claim, Found},
    names,
    text::Ahead,
};

/// A parser that goes through a JSON value one member at a time. When a member fails to parse, it
/// descends into that member or skips the line.
pub struct Pieces {
    line: usize,
    /// How many brackets are open.
    depth: usize,
    /// The context of values that have no key, and the depth at which that context applies.
    place: (Place, usize),
    /// While inside a single game's value, the depth of that value. The members of a game are not
    /// parsed as games.
    within_a_game: Option<usize>,
    has_found: bool,
    /// The line of the latest syntax error, so that each line is reported once.
    broken_at: Option<usize>,
}

impl Pieces {
    pub fn new(line: usize, context: Place) -> Self {
        let context = (context, 1);
        Self {
            line,
            depth: 0,
            place: context,
            within_a_game: None,
            has_found: false,
            broken_at: None,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.depth == 0
    }

    /// Consumes one member or bracket.
    pub fn read(&mut self, ahead: Ahead) -> Claim {
        let mut parser = Parser::new(ahead, 0);
        let mut found = Vec::new();
        match parser.peek() {
            // Long whitespace has used up part of the window. Consume only that, so that the next
            // member gets a full window.
            _ if parser.at > 1000 => {}
            None => {}
            Some(']' | '}' | ')') => {
                parser.skip(1);
                self.within_a_game.take_if(|depth| *depth == self.depth);
                self.depth = self.depth.saturating_sub(1);
            }
            Some(_) => found = self.member(&mut parser),
        }
        self.has_found |= !found.is_empty();
        Claim { length: parser.at, found }
    }

    fn member(&mut self, parser: &mut Parser) -> Vec<Found> {
        let mut with_key = parser.clone();
        let key = with_key.key().ok().inspect(|_| *parser = with_key);
        let mut trial = parser.clone();
        let error = match trial.value().inspect(|_| *parser = trial.clone()) {
            Ok(_) if self.within_a_game.is_some() => return Vec::new(),
            Ok(value) => {
                let is_item = self.place.1 == self.depth && key.is_none();
                let context = if is_item { self.place.0.within() } else { Place::Inside };
                let value = match key {
                    Some(key) => Value { line: value.line, kind: Kind::Object(vec![(key, value)]) },
                    None => value,
                };
                return games::of(&value, context, None);
            }
            Err(error) => error,
        };
        let is_game = key
            .as_ref()
            .is_some_and(|key| names::means_moves(key) || key == "steps" || key == "board");
        let should_report = match error {
            Problem::TooLarge => is_game && self.within_a_game.is_none(),
            _ => self.broken_at.replace(trial.line) != Some(trial.line),
        };
        let line = if error == Problem::TooLarge { parser.line } else { trial.line };
        match parser.peek() {
            Some('[' | '{' | '(') => {
                parser.skip(1);
                self.depth += 1;
                self.within_a_game = self.within_a_game.or(is_game.then_some(self.depth));
                self.place = key.map_or(self.place, |key| (Place::under(&key), self.depth));
            }
            Some(':') => parser.skip(1),
            Some(']' | '}' | ')') => {}
            _ => parser.skip_line(),
        }
        should_report.then(|| Found::unread(line, error)).into_iter().collect()
    }

    /// Returns an error for the value as a whole, if one is due and no syntax error has been
    /// reported.
    pub fn close(self) -> Option<Found> {
        match (self.broken_at, self.depth) {
            (Some(_), _) => None,
            (None, 0) => (!self.has_found).then(|| Found::unread(self.line, Problem::TooLarge)),
            (None, _) => Some(Found::unread(self.line, Problem::BrokenData)),
        }
    }
}
