//! Incremental parsing of a JSON value that is over the size limit or malformed.

use super::{
    games::{self, JsonContext},
    value::{JsonKind, JsonParser, JsonValue},
};
use crate::formats::parser::{
    ParseError, names,
    raw_game::{ParsedSpan, RawGame},
    text_window::TextAhead,
};

/// A parser that goes through a JSON value one member at a time. When a member fails to parse, it
/// descends into that member or skips the line.
pub struct JsonStream {
    line: usize,
    /// How many brackets are open.
    depth: usize,
    /// The context of values that have no key, and the depth at which that context applies.
    context: (JsonContext, usize),
    /// While inside a single game's value, the depth of that value. The members of a game are not
    /// parsed as games.
    game_depth: Option<usize>,
    has_found: bool,
    /// The line of the latest syntax error, so that each line is reported once.
    error_line: Option<usize>,
}

impl JsonStream {
    pub fn new(line: usize, context: JsonContext) -> Self {
        let context = (context, 1);
        Self { line, depth: 0, context, game_depth: None, has_found: false, error_line: None }
    }

    pub fn is_closed(&self) -> bool {
        self.depth == 0
    }

    /// Consumes one member or bracket.
    pub fn parse_next(&mut self, ahead: TextAhead) -> ParsedSpan {
        let mut parser = JsonParser::new(ahead, 0);
        let mut found = Vec::new();
        match parser.peek() {
            // Long whitespace has used up part of the window. Consume only that, so that the next
            // member gets a full window.
            _ if parser.offset > 1000 => {}
            None => {}
            Some(']' | '}' | ')') => {
                parser.skip(1);
                self.game_depth.take_if(|depth| *depth == self.depth);
                self.depth = self.depth.saturating_sub(1);
            }
            Some(_) => found = self.parse_member(&mut parser),
        }
        self.has_found |= !found.is_empty();
        ParsedSpan { length: parser.offset, found }
    }

    fn parse_member(&mut self, parser: &mut JsonParser) -> Vec<RawGame> {
        let mut with_key = parser.clone();
        let key = with_key.key().ok().inspect(|_| *parser = with_key);
        let mut trial = parser.clone();
        let error = match trial.value().inspect(|_| *parser = trial.clone()) {
            Ok(_) if self.game_depth.is_some() => return Vec::new(),
            Ok(mut value) => {
                let (context, depth) = self.context;
                let is_item = depth == self.depth && key.is_none();
                let context = if is_item { context.for_items() } else { JsonContext::Nested };
                if let Some(key) = key {
                    let line = value.line;
                    value = JsonValue { line, kind: JsonKind::Object(vec![(key, value)]) };
                }
                return games::find_games(&value, context, None);
            }
            Err(error) => error,
        };
        let is_game_key = |key: &str| names::means_moves(key) || key == "steps" || key == "board";
        let is_game = key.as_deref().is_some_and(is_game_key);
        let should_report = match error {
            ParseError::TooLarge => is_game && self.game_depth.is_none(),
            _ => self.error_line.replace(trial.line) != Some(trial.line),
        };
        let line = if error == ParseError::TooLarge { parser.line } else { trial.line };
        match parser.peek() {
            Some('[' | '{' | '(') => {
                parser.skip(1);
                self.depth += 1;
                self.game_depth = self.game_depth.or(is_game.then_some(self.depth));
                self.context =
                    key.map_or(self.context, |key| (JsonContext::for_key(&key), self.depth));
            }
            Some(':') => parser.skip(1),
            Some(']' | '}' | ')') => {}
            _ => parser.skip_line(),
        }
        should_report.then(|| RawGame::error(line, error)).into_iter().collect()
    }

    /// Returns an error for the value as a whole, if one is due and no syntax error has been
    /// reported.
    pub fn finish(self) -> Option<RawGame> {
        match (self.error_line, self.depth) {
            (Some(_), _) => None,
            (None, 0) => (!self.has_found).then(|| RawGame::error(self.line, ParseError::TooLarge)),
            (None, _) => Some(RawGame::error(self.line, ParseError::InvalidJson)),
        }
    }
}
