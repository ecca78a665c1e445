//! Splits a table's rows into fields.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::formats::parser::text_window::{TextAhead, TextLine};

/// The maximum number of extra lines that a quoted field may span.
const MAX_ROW_LINES: usize = 50;

/// The way in which a table's fields are separated.
pub enum FieldSplitter {
    /// Commas, semicolons or tabs, with CSV quoting.
    Csv(Box<Reader>),
    /// Vertical bars.
    Markdown,
    /// Runs of whitespace.
    Spaces,
}

impl FieldSplitter {
    pub fn for_header(header: &str) -> Self {
        match header.bytes().find(|byte| b",;\t|".contains(byte)) {
            Some(b'|') => Self::Markdown,
            Some(byte) => Self::Csv(Box::new(ReaderBuilder::new().delimiter(byte).build())),
            None => Self::Spaces,
        }
    }

    /// Splits one row. Each row is parsed separately, so that a stray quote cannot affect later
    /// rows.
    pub fn split(&mut self, row: &str) -> Vec<String> {
        let trimmed = |field: &str| field.trim().into();
        let reader = match self {
            Self::Spaces => return row.split_whitespace().map(trimmed).collect(),
            Self::Markdown => {
                return row.trim().trim_matches('|').split('|').map(trimmed).collect();
            }
            Self::Csv(reader) => reader,
        };
        // People type a space after a comma, and CSV would then treat an opening quote as plain
        // text.
        let parts = || row.split('"').map(|part| part.trim_end_matches(' ')).collect::<Vec<_>>();
        let row = if row.contains('"') { &parts().join("\"") } else { row };
        let (mut bytes, mut ends) = (vec![0; row.len() + 1], vec![0; row.len() + 2]);
        reader.reset();
        let (result, _, _, mut count) = reader.read_record(row.as_bytes(), &mut bytes, &mut ends);
        if result == ReadRecordResult::InputEmpty {
            count += reader.read_record(&[], &mut [0], &mut ends[count..]).3;
        }
        let starts = [0].into_iter().chain(ends.iter().copied());
        let field =
            |(start, &end)| normalize_integer(String::from_utf8_lossy(&bytes[start..end]).trim());
        starts.zip(&ends[..count]).map(field).collect()
    }

    /// Returns the fields of the row that starts at `line`, and the row's end offset. A quoted
    /// field may continue on later lines, but only if the row then has `width` fields.
    pub fn split_row(
        &mut self,
        ahead: TextAhead,
        line: TextLine,
        width: usize,
    ) -> (Vec<String>, usize) {
        let has_unclosed_quote = |text: &str| text.matches('"').count() % 2 == 1;
        let multiline = || {
            let later = ahead.lines().skip_while(|next| next.start <= line.start);
            let last = later.take(MAX_ROW_LINES).find(|next| has_unclosed_quote(next.text))?;
            let fields = self.split(ahead.text[line.start..last.end].trim_end_matches('\n'));
            (fields.len() == width).then_some((fields, last.end))
        };
        let multiline = has_unclosed_quote(line.text).then(multiline).flatten();
        multiline.unwrap_or_else(|| (self.split(line.text), line.end))
    }
}

/// Rewrites an integer that pandas or a spreadsheet formatted as `4.0`, `4.00e+00` or, with no
/// digits lost, `4.453e+03`. Other fields are unchanged.
fn normalize_integer(field: &str) -> String {
    if !field.bytes().any(|byte| byte == b'.' || byte == b'+') {
        return field.into();
    }
    let is_exact = |&(digits, power): &(&str, &str)| power.parse() == Ok(digits.len() as i64 - 2);
    let number = match field.split_once("e+").filter(is_exact) {
        Some((digits, _)) => digits.replace(['.', ','], ""),
        None => {
            field.trim_end_matches("e+00").trim_end_matches(".00").trim_end_matches(".0").into()
        }
    };
    if number.parse::<i64>().is_ok() { number } else { field.into() }
}
