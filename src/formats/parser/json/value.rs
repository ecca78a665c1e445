//! A lenient parser for JSON, including the variants that Python and JavaScript print and that
//! people type: any quotes or none, and missing or extra commas. Strict parsers reject those, and
//! do not record each value's line number.

use std::borrow::Cow;

use crate::formats::parser::{ParseError, names, text_window::TextAhead};

const MAX_DEPTH: usize = 32;

/// A parsed value, and the line on which it starts.
pub struct JsonValue<'a> {
    pub line: usize,
    pub kind: JsonKind<'a>,
}

/// The type and content of a [`JsonValue`].
pub enum JsonKind<'a> {
    /// A number, `null`, or any other word without quotes.
    Word(&'a str),
    /// A quoted string.
    Text(Cow<'a, str>),
    List(Vec<JsonValue<'a>>),
    /// The members in order, with keys passed through [`names::normalize`].
    Object(Vec<(String, JsonValue<'a>)>),
}

impl<'a> JsonValue<'a> {
    /// The text of a word or string.
    pub fn scalar(&self) -> Option<&str> {
        if let JsonKind::Word(word) = self.kind { Some(word) } else { self.text() }
    }

    /// The text of a quoted string.
    pub fn text(&self) -> Option<&str> {
        if let JsonKind::Text(text) = &self.kind { Some(text) } else { None }
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let JsonKind::List(items) = &self.kind { Some(items) } else { None }
    }

    /// The items' text, if this is a list of only words and strings.
    pub fn scalars(&self) -> Option<Vec<&str>> {
        self.items()?.iter().map(Self::scalar).collect()
    }

    pub fn members(&self) -> &[(String, Self)] {
        if let JsonKind::Object(members) = &self.kind { members } else { &[] }
    }

    pub fn find(&self, is_key: impl Fn(&str) -> bool) -> Option<&Self> {
        self.members().iter().find(|(key, _)| is_key(key)).map(|(_, value)| value)
    }

    /// The value at the end of a path of keys.
    pub fn get(&self, path: &[&str]) -> Option<&Self> {
        path.iter().try_fold(self, |value, name| value.find(|key| key == *name))
    }

    pub fn scalar_at(&self, path: &[&str]) -> Option<&str> {
        self.get(path)?.scalar()
    }
}

/// A recursive-descent parser for [`JsonValue`]s. Clone it to backtrack.
#[derive(Clone)]
pub struct JsonParser<'a> {
    text: &'a str,
    /// The input continues after `text`.
    is_truncated: bool,
    pub offset: usize,
    pub line: usize,
}

impl<'a> JsonParser<'a> {
    pub fn new(ahead: TextAhead<'a>, offset: usize) -> Self {
        let text = ahead.within_limit();
        Self { text, is_truncated: ahead.is_over_limit(), offset, line: ahead.line }
    }

    fn rest(&self) -> &'a str {
        self.text.get(self.offset..).unwrap_or_default()
    }

    pub fn skip(&mut self, bytes: usize) {
        self.line += self.rest()[..bytes].matches('\n').count();
        self.offset += bytes;
    }

    pub fn skip_line(&mut self) {
        self.skip(self.rest().find('\n').unwrap_or(self.rest().len()));
    }

    /// Skips whitespace, commas and comments, and returns the next character.
    pub fn peek(&mut self) -> Option<char> {
        loop {
            let rest = self.rest().trim_start_matches(|c: char| c.is_whitespace() || c == ',');
            self.skip(self.rest().len() - rest.len());
            if !rest.starts_with("//") && !rest.starts_with("# ") {
                return rest.chars().next();
            }
            self.skip_line();
        }
    }

    /// Consumes `character` if it comes next, and returns whether it did.
    pub fn eat(&mut self, character: char) -> bool {
        let is_next = self.peek() == Some(character);
        self.offset += if is_next { character.len_utf8() } else { 0 };
        is_next
    }

    /// Parses one value. After an error, `self.line` is the line of the error.
    pub fn value(&mut self) -> Result<JsonValue<'a>, ParseError> {
        self.value_at_depth(0)
    }

    fn end_of_input_error(&self) -> ParseError {
        if self.is_truncated { ParseError::TooLarge } else { ParseError::InvalidJson }
    }

    fn value_at_depth(&mut self, depth: usize) -> Result<JsonValue<'a>, ParseError> {
        let first = self.peek().ok_or_else(|| self.end_of_input_error())?;
        let line = self.line;
        let kind = match first {
            _ if depth > MAX_DEPTH => return Err(ParseError::InvalidJson),
            '[' => JsonKind::List(self.list(']', depth)?),
            '(' => JsonKind::List(self.list(')', depth)?),
            '{' => JsonKind::Object(self.object(depth)?),
            '"' | '\'' | '“' => JsonKind::Text(self.string(first)?),
            _ => {
                let is_end = |c: char| c.is_whitespace() || ",:[]{}()\"'".contains(c);
                let word = self.rest().split(is_end).next().filter(|word| !word.is_empty());
                let word = word.ok_or(ParseError::InvalidJson)?;
                self.offset += word.len();
                // A call such as `array([…], dtype=int8)` stands for its first argument.
                let arguments =
                    if self.rest().starts_with('(') { self.list(')', depth)? } else { vec![] };
                arguments.into_iter().next().map_or(JsonKind::Word(word), |first| first.kind)
            }
        };
        Ok(JsonValue { line, kind })
    }

    fn list(&mut self, end: char, depth: usize) -> Result<Vec<JsonValue<'a>>, ParseError> {
        self.offset += 1;
        let mut items = Vec::new();
        while !self.eat(end) {
            items.push(self.value_at_depth(depth + 1)?);
        }
        Ok(items)
    }

    fn object(&mut self, depth: usize) -> Result<Vec<(String, JsonValue<'a>)>, ParseError> {
        self.offset += 1;
        let mut members = Vec::new();
        while !self.eat('}') {
            let key = self.key()?;
            members.push((key, self.value_at_depth(depth + 1)?));
        }
        Ok(members)
    }

    /// Parses an object key and the colon after it.
    pub fn key(&mut self) -> Result<String, ParseError> {
        if matches!(self.peek(), Some('[' | '{' | '(')) {
            return Err(ParseError::InvalidJson);
        }
        let key = self.value_at_depth(MAX_DEPTH)?;
        match (key.scalar(), self.eat(':')) {
            (Some(key), true) => Ok(names::normalize(key)),
            _ if self.peek().is_none() => Err(self.end_of_input_error()),
            _ => Err(ParseError::InvalidJson),
        }
    }

    fn string(&mut self, quote: char) -> Result<Cow<'a, str>, ParseError> {
        let inside = &self.rest()[quote.len_utf8()..];
        let end = if quote == '“' { '”' } else { quote };
        let mut is_escaped = false;
        let length = inside.find(|character| {
            let is_end = character == '\n' || (character == end && !is_escaped);
            is_escaped = character == '\\' && !is_escaped;
            is_end
        });
        let (inside, after) = inside.split_at(length.ok_or_else(|| self.end_of_input_error())?);
        if !after.starts_with(end) {
            return Err(ParseError::InvalidJson);
        }
        self.offset += quote.len_utf8() + inside.len() + end.len_utf8();
        let unescaped = || serde_json::from_str::<String>(&format!("\"{inside}\"")).ok();
        Ok(inside.contains('\\').then(unescaped).flatten().map_or(inside.into(), Cow::Owned))
    }
}
