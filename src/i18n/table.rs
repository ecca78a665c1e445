//! Interpolates arguments into message templates. The build compiles each message to a one-line
//! template, and a *table* is a list of templates, one per line. The syntax is:
//!
//! | syntax | meaning |
//! | --- | --- |
//! | `{0}` | the first argument |
//! | `{0#}` | the first argument, as a number with thousands separators |
//! | `{0\|one:a game\|*:{0} games}` | the first case that matches the argument; `*` matches all |

use super::{argument::ArgValue, formatter::LocaleFormatter};

/// Returns the template's text with `values` inserted.
pub fn interpolate(template: &str, values: &[ArgValue], formatter: &dyn LocaleFormatter) -> String {
    Interpolator { rest: template, values, formatter }.read_text()
}

/// A recursive-descent parser that writes out a template as it reads it.
struct Interpolator<'a> {
    rest: &'a str,
    values: &'a [ArgValue],
    formatter: &'a dyn LocaleFormatter,
}

impl<'a> Interpolator<'a> {
    /// Reads to the end of the template, or to the end of the current case.
    fn read_text(&mut self) -> String {
        let mut text = self.take_until(b"{|}").to_owned();
        while self.skip('{') {
            text += &self.read_argument();
            text += self.take_until(b"{|}");
        }
        text
    }

    /// Reads a placeholder, starting after its `{`, and returns the text that replaces it.
    fn read_argument(&mut self) -> String {
        let index = self.take_until(b"#|}").bytes().next().unwrap_or_default().wrapping_sub(b'0');
        let Some(value) = self.values.get(usize::from(index)) else { return String::new() };
        let is_grouped = self.skip('#');
        let mut chosen = None;
        while self.skip('|') {
            let case = self.take_until(b":");
            self.skip(':');
            let text = self.read_text();
            if chosen.is_none() && self.case_matches(case, value) {
                chosen = Some(text);
            }
        }
        self.skip('}');
        chosen.unwrap_or_else(|| match value {
            ArgValue::Number(number) if is_grouped => self.formatter.format_grouped(*number),
            ArgValue::Number(number) => number.to_string(),
            ArgValue::Text(text) | ArgValue::Case { text, .. } => text.clone(),
            ArgValue::Items(items, style) => self.formatter.join_list(items, *style),
        })
    }

    fn case_matches(&self, case: &str, value: &ArgValue) -> bool {
        let matches_count =
            |count: i64| case == count.to_string() || case == self.formatter.plural_form(count);
        match value {
            _ if case == "*" => true,
            ArgValue::Number(number) => matches_count(*number),
            ArgValue::Items(items, _) => matches_count(items.len() as i64),
            ArgValue::Case { key, .. } => case == *key,
            ArgValue::Text(_) => false,
        }
    }

    fn take_until(&mut self, stops: &[u8]) -> &'a str {
        let end = self.rest.bytes().position(|byte| stops.contains(&byte));
        let taken;
        (taken, self.rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        taken
    }

    /// Consumes `delimiter` if it is next, and returns whether it was.
    fn skip(&mut self, delimiter: char) -> bool {
        self.rest.strip_prefix(delimiter).map(|rest| self.rest = rest).is_some()
    }
}

/// Applies `transform` to each run of literal text in a table, leaving the template syntax
/// unchanged.
#[cfg(not(target_family = "wasm"))]
pub fn map_text(table: &str, transform: impl Fn(&str) -> String) -> String {
    const DELIMITERS: [char; 5] = ['{', '|', '}', ':', '\n'];
    let (mut rewritten, mut is_syntax) = (String::new(), false);
    for piece in table.split_inclusive(DELIMITERS) {
        let text = piece.strip_suffix(DELIMITERS).unwrap_or(piece);
        let delimiter = &piece[text.len()..];
        rewritten += &if is_syntax { text.to_owned() } else { transform(text) };
        rewritten += delimiter;
        is_syntax = matches!(delimiter, "{" | "|");
    }
    rewritten
}
