//! A lenient parser for JSON, including the variants that Python and JavaScript print and that
//! people type: any quotes or none, and missing or extra commas. Strict parsers reject those, and
//! do not record each value's line number.

use std::borrow::Cow;

use crate::formats::parser::{Problem, names, text::Ahead};

const DEEPEST: usize = 32;

/// A parsed value, and the line on which it starts.
pub struct Value<'a> {
    pub line: usize,
    pub kind: Kind<'a>,
}

/// The type and content of a [`JsonValue`].
pub enum Kind<'a> {
    /// A number, `null`, or any other word without quotes.
    Word(&'a str),
    /// A quoted string.
    Text(Cow<'a, str>),
    List(Vec<Value<'a>>),
    /// The members in order, with keys passed through [`names::normalize`].
    Object(Vec<(String, Value<'a>)>),
}

impl<'a> Value<'a> {
    /// The text of a word or string.
    pub fn scalar(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word(word) => Some(word),
            Kind::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let Kind::List(items) = &self.kind { Some(items) } else { None }
    }

    /// The items' text, if this is a list of only words and strings.
    pub fn scalars(&self) -> Option<Vec<&str>> {
        self.items()?.iter().map(Self::scalar).collect()
    }

    pub fn members(&self) -> &[(String, Self)] {
        if let Kind::Object(members) = &self.kind { members } else { &[] }
    }

    pub fn find(&self, is_key: impl Fn(&str) -> bool) -> Option<&Self> {
        self.members().iter().find(|(key, _)| is_key(key)).map(|(_, value)| value)
    }

    /// The value at the end of a path of keys.
    pub fn at(&self, path: &[&str]) -> Option<&Self> {
        path.iter().try_fold(self, |value, name| value.find(|key| key == *name))
    }

    pub fn scalar_at(&self, path: &[&str]) -> Option<&str> {
        self.at(path)?.scalar()
    }
}

/// A recursive-descent parser for [`JsonValue`]s. Clone it to backtrack.
#[derive(Clone)]
pub struct Parser<'a> {
    text: &'a str,
    /// The input continues after `text`.
    is_cut: bool,
    pub at: usize,
    pub line: usize,
}

impl<'a> Parser<'a> {
    pub fn new(ahead: Ahead<'a>, offset: usize) -> Self {
        Self {
            text: ahead.within_limit(),
            is_cut: ahead.is_over_limit(),
            at: offset,
            line: ahead.line,
        }
    }

    fn rest(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or_default()
    }

    pub fn skip(&mut self, bytes: usize) {
        self.line += self.rest()[..bytes].matches('\n').count();
        self.at += bytes;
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
    pub fn take(&mut self, character: char) -> bool {
        let is_next = self.peek() == Some(character);
        self.at += if is_next { character.len_utf8() } else { 0 };
        is_next
    }

    /// Parses one value. After an error, `self.line` is the line of the error.
    pub fn value(&mut self) -> Result<Value<'a>, Problem> {
        self.nested(0)
    }

    fn ended(&self) -> Problem {
        if self.is_cut { Problem::TooLarge } else { Problem::BrokenData }
    }

    fn nested(&mut self, depth: usize) -> Result<Value<'a>, Problem> {
        let first = self.peek().ok_or_else(|| self.ended())?;
        let line = self.line;
        let kind = match first {
            _ if depth > DEEPEST => return Err(Problem::BrokenData),
            '[' | '(' => Kind::List(self.list(if first == '[' { ']' } else { ')' }, depth)?),
            '{' => Kind::Object(self.object(depth)?),
            '"' | '\'' | '“' => Kind::Text(self.string(first)?),
            _ => {
                let is_end = |c: char| c.is_whitespace() || ",:[]{}()\"'".contains(c);
                let word = self.rest().split(is_end).next().filter(|word| !word.is_empty());
                let word = word.ok_or(Problem::BrokenData)?;
                self.at += word.len();
                // A call such as `array([…], dtype=int8)` stands for its first argument.
                let arguments =
                    if self.rest().starts_with('(') { self.list(')', depth)? } else { vec![] };
                arguments.into_iter().next().map_or(Kind::Word(word), |first| first.kind)
            }
        };
        Ok(Value { line, kind })
    }

    fn list(&mut self, end: char, depth: usize) -> Result<Vec<Value<'a>>, Problem> {
        self.at += 1;
        let mut items = Vec::new();
        while !self.take(end) {
            items.push(self.nested(depth + 1)?);
        }
        Ok(items)
    }

    fn object(&mut self, depth: usize) -> Result<Vec<(String, Value<'a>)>, Problem> {
        self.at += 1;
        let mut members = Vec::new();
        while !self.take('}') {
            let key = self.key()?;
            members.push((key, self.nested(depth + 1)?));
        }
        Ok(members)
    }

    /// Parses an object key and the colon after it.
    pub fn key(&mut self) -> Result<String, Problem> {
        if matches!(self.peek(), Some('[' | '{' | '(')) {
            return Err(Problem::BrokenData);
        }
        let key = self.nested(DEEPEST)?;
        match (key.scalar(), self.take(':')) {
            (Some(key), true) => Ok(names::plain(key)),
            _ => Err(self.peek().map_or_else(|| self.ended(), |_| Problem::BrokenData)),
        }
    }

    fn string(&mut self, quote: char) -> Result<Cow<'a, str>, Problem> {
        let (inside, end) =
            (&self.rest()[quote.len_utf8()..], if quote == '“' { '”' } else { quote });
        let mut is_escaped = false;
        let length = inside.find(|character| {
            let is_end = character == '\n' || (character == end && !is_escaped);
            is_escaped = character == '\\' && !is_escaped;
            is_end
        });
        let (inside, after) = inside.split_at(length.ok_or_else(|| self.ended())?);
        if !after.starts_with(end) {
            return Err(Problem::BrokenData);
        }
        self.at += quote.len_utf8() + inside.len() + end.len_utf8();
        let unescaped = || serde_json::from_str::<String>(&format!("\"{inside}\"")).ok();
        Ok(inside.contains('\\').then(unescaped).flatten().map_or(inside.into(), Cow::Owned))
    }
}
