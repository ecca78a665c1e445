//! A table's rows, split into fields.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::formats::parser::text::{Ahead, Line};

/// The most lines that a field in quotes may run over.
const LONGEST_ROW: usize = 50;

pub enum Splitter {
    Csv(Box<Reader>),
    /// Markdown's.
    Bars,
    /// Aligned by spaces.
    Spaces,
}

impl Splitter {
    pub fn for_header(header: &str) -> Self {
        match header.bytes().find(|byte| b",;\t|".contains(byte)) {
            Some(b'|') => Self::Bars,
            Some(delimiter) => {
                Self::Csv(Box::new(ReaderBuilder::new().delimiter(delimiter).build()))
            }
            None => Self::Spaces,
        }
    }

    /// Each row is read alone, so that a stray quote spoils no other.
    pub fn split(&mut self, row: &str) -> Vec<String> {
        let trimmed = |field: &str| field.trim().into();
        let reader = match self {
            Self::Spaces => return row.split_whitespace().map(trimmed).collect(),
            Self::Bars => return row.trim().trim_matches('|').split('|').map(trimmed).collect(),
            Self::Csv(reader) => reader,
        };
        // People type a space after a comma, and CSV would take the quote after it for text.
        let parts = || row.split('"').map(|part| part.trim_end_matches(' ')).collect::<Vec<_>>();
        let row = if row.contains('"') { &parts().join("\"") } else { row };
        let (mut bytes, mut ends) = (vec![0; row.len() + 1], vec![0; row.len() + 2]);
        reader.reset();
        let (result, _, _, mut count) = reader.read_record(row.as_bytes(), &mut bytes, &mut ends);
        if result == ReadRecordResult::InputEmpty {
            count += reader.read_record(&[], &mut [0], &mut ends[count..]).3;
        }
        let starts = [0].into_iter().chain(ends.iter().copied());
        let field = |(start, &end)| whole(String::from_utf8_lossy(&bytes[start..end]).trim());
        starts.zip(&ends[..count]).map(field).collect()
    }

    /// The row that begins with `line`, and where it ends. It has more lines only if they give it `width` fields.
    pub fn row(&mut self, ahead: Ahead, line: Line, width: usize) -> (Vec<String>, usize) {
        let has_unclosed_quote = |text: &str| text.matches('"').count() % 2 == 1;
        let multiline = || {
            let later = ahead.lines().skip_while(|next| next.start <= line.start);
            let last = later.take(LONGEST_ROW).find(|next| has_unclosed_quote(next.text))?;
            let fields = self.split(ahead.text[line.start..last.end].trim_end_matches('\n'));
            (fields.len() == width).then_some((fields, last.end))
        };
        let multiline = has_unclosed_quote(line.text).then(multiline).flatten();
        multiline.unwrap_or_else(|| (self.split(line.text), line.end))
    }
}

/// pandas and spreadsheets write a whole number as `4.0`, `4.00e+00` or, with all its digits, `4.453e+03`.
fn whole(field: &str) -> String {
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
