//! Takes the wrapping off: finds the moves or the board in JSON, in CSV and in links.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use serde_json::value::RawValue;

const GAME_COLUMNS: [&str; 4] = ["moves", "position", "pos", "game"];

/// A piece of the text that may hold moves or a row of a board.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// A field that is known to hold one whole game.
    pub is_whole: bool,
    pub set_up: usize,
}

/// A [`Line`] with its text unescaped.
pub struct Field<'a> {
    found: Line<'a>,
    text: Cow<'a, str>,
}

impl<'a> Field<'a> {
    fn new(found: Line<'a>) -> Self {
        Self { found, text: percent_decode_str(found.text).decode_utf8_lossy() }
    }

    pub fn line(&self) -> Line<'_> {
        Line { text: &self.text, ..self.found }
    }
}

pub fn of(text: &str) -> Vec<Field<'_>> {
    let plain = text.lines().zip(1..).map(|(text, number)| Line {
        number,
        text,
        is_whole: false,
        set_up: 0,
    });
    let plain: Vec<_> = plain.filter(|line| !line.text.trim().is_empty()).collect();
    let mut in_json = ["moves", "board"].into_iter().map(|key| json_fields(text, key));
    in_json
        .find(|fields| !fields.is_empty())
        .or_else(|| csv_column(&plain))
        .unwrap_or_else(|| plain.into_iter().flat_map(unwrap_line).map(Field::new).collect())
}

/// The string or list under every `"key"`. The JSON may stand among other text, as it does in a log.
fn json_fields<'a>(text: &'a str, key: &str) -> Vec<Field<'a>> {
    // Python prints the other kind of quote.
    let json = text.replace('\'', "\"");
    let (mut fields, mut number) = (Vec::new(), 1);
    for (index, piece) in json.split(&format!("{key}\"")).enumerate() {
        if let Some(inside) = string_or_list(piece).filter(|_| index > 0) {
            let rest_of_object = piece.split('}').next().unwrap_or_default();
            let set_up = rest_of_object
                .split_once("\"set_up\"")
                .and_then(|(_, rest)| json_value(rest)?.parse().ok());
            let found = Line { number, text: "", is_whole: true, set_up: set_up.unwrap_or(0) };
            let inside = percent_decode_str(inside).decode_utf8_lossy();
            fields.push(Field { found, text: inside.into_owned().into() });
        }
        number += piece.matches('\n').count();
    }
    fields
}

/// What is between the quotes or the brackets that follow a key.
fn string_or_list(after_key: &str) -> Option<&str> {
    // A list as people type it, `[d, d, e,]`, is not JSON, but it is a game.
    let as_typed = || {
        after_key
            .split_once(':')
            .filter(|(gap, _)| gap.trim().is_empty())
            .map(|(_, value)| value.trim_start())
    };
    match json_value(after_key) {
        Some(value) => value.strip_prefix(['"', '['])?.strip_suffix(['"', ']']),
        None => match as_typed()?.split_at_checked(1)? {
            ("[", list) => list.split('}').next()?.rsplit_once(']').map(|(inside, _)| inside),
            ("\"", string) => string.split_once('"').map(|(inside, _)| inside),
            _ => None,
        },
    }
}

/// The value in the text that follows a key, as it is written.
fn json_value(after_key: &str) -> Option<&str> {
    let rest = after_key.trim_start().strip_prefix(':')?;
    Some(serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>().next()?.ok()?.get())
}

/// The rows of a table that has a column of whole games.
fn csv_column<'a>(lines: &[Line<'a>]) -> Option<Vec<Field<'a>>> {
    let may_be_header = |line: &Line| GAME_COLUMNS.iter().any(|name| line.text.contains(name));
    lines.windows(2).enumerate().filter(|(_, pair)| may_be_header(&pair[0])).find_map(
        |(at, pair)| {
            let delimiter = pair[0].text.bytes().find(|byte| b",;\t".contains(byte))?;
            let header = cells(pair[0].text, delimiter);
            let column = |name| header.iter().position(|cell| cell == name);
            let (moves, set_up) = (GAME_COLUMNS.into_iter().find_map(column)?, column("set_up"));
            let field = |row: &Line<'a>| {
                let cells = cells(row.text, delimiter);
                let set_up = set_up.and_then(|at| cells.get(at)?.parse().ok()).unwrap_or(0);
                let cell =
                    cells.get(moves).filter(|cell| cells.len() == header.len() && !cell.is_empty());
                let text = percent_decode_str(cell.unwrap_or(row.text)).decode_utf8_lossy();
                Field {
                    found: Line { is_whole: true, set_up, ..*row },
                    text: text.into_owned().into(),
                }
            };
            let rows =
                lines[at + 1..].iter().filter(|row| row.text.contains(char::is_alphanumeric));
            let is_table = cells(pair[1].text, delimiter).len() == header.len()
                || !pair[1].text.contains(char::is_alphanumeric);
            is_table.then(|| rows.map(field).collect())
        },
    )
}

/// Each row is read alone, so that a stray quote spoils no other.
fn cells(row: &str, delimiter: u8) -> csv::StringRecord {
    // People type a space after a comma, and CSV would take the quote after it for text.
    let row = row.split('"').map(|part| part.trim_end_matches(' ')).collect::<Vec<_>>().join("\"");
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).trim(csv::Trim::All).buffer_capacity(256);
    reader
        .from_reader(row.as_bytes())
        .into_records()
        .next()
        .and_then(Result::ok)
        .unwrap_or_default()
}

/// The moves in a line's links, or else the line, split where it holds a list of lists.
fn unwrap_line(line: Line<'_>) -> Vec<Line<'_>> {
    let linked = |word| {
        Some(Line {
            text: moves_in_link(word)?,
            is_whole: true,
            set_up: number_after(word, "setup="),
            ..line
        })
    };
    let links: Vec<_> = line.text.split_whitespace().filter_map(linked).collect();
    if !links.is_empty() {
        return links;
    }
    line.text
        .split("],")
        .filter(|text| !text.trim().is_empty())
        .map(|text| Line { text, ..line })
        .collect()
}

fn moves_in_link(word: &str) -> Option<&str> {
    if !word.contains("://") && !word.contains(['?', '#']) {
        return None;
    }
    let word = word.trim_end_matches([')', '>', '"', '\'', '.', ',']);
    let parts = || word.split(['?', '#', '&', '/']);
    let named = |key| parts().find_map(|part| part.strip_prefix(key)?.strip_prefix('='));
    let last = parts().rfind(|part| !part.is_empty())?.rsplit('=').next()?;
    let unnamed = (word.contains("://")
        && !last.is_empty()
        && last.bytes().all(|byte| byte.is_ascii_digit()))
    .then_some(last);
    // In our own links, `game` is the whole of a game that `pos` is a part of.
    let whole = named("game").filter(|game| named("pos").is_some_and(|pos| game.starts_with(pos)));
    whole.or_else(|| ["pos", "moves", "position"].into_iter().find_map(named)).or(unnamed)
}

fn number_after(text: &str, label: &str) -> usize {
    let digits = || {
        text.split_once(label)?
            .1
            .trim_start()
            .split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    digits().unwrap_or(0)
}
