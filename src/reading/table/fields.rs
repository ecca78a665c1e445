//! A table's rows, split into fields.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::reading::text::{Ahead, Line};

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
            Some(mark) => Self::Csv(Box::new(ReaderBuilder::new().delimiter(mark).build())),
            None => Self::Spaces,
        }
    }

    /// Each row is read alone, so that a stray quote spoils no other.
    pub fn split(&mut self, row: &str) -> Vec<String> {
        let reader = match self {
            Self::Spaces => return row.split_whitespace().map(Into::into).collect(),
            Self::Bars => {
                return row
                    .trim()
                    .trim_matches('|')
                    .split('|')
                    .map(|it| it.trim().into())
                    .collect();
            }
            Self::Csv(reader) => reader,
        };
        // People type a space after a comma, and CSV would take the quote after it for text.
        let row =
            row.split('"').map(|part| part.trim_end_matches(' ')).collect::<Vec<_>>().join("\"");
        let (mut bytes, mut ends) = (vec![0; row.len() + 1], vec![0; row.len() + 2]);
        reader.reset();
        let (result, _, _, mut count) = reader.read_record(row.as_bytes(), &mut bytes, &mut ends);
        if result == ReadRecordResult::InputEmpty {
            count += reader.read_record(&[], &mut [0], &mut ends[count..]).3;
        }
        let starts = [0].into_iter().chain(ends.iter().copied());
        let field =
            |(start, &end)| whole(String::from_utf8_lossy(&bytes[start..end]).trim()).into();
        starts.zip(&ends[..count]).map(field).collect()
    }

    /// The row that begins with `line`, and where it ends. It has more lines only if they give it `width` fields.
    pub fn row(&mut self, ahead: Ahead, line: Line, width: usize) -> (Vec<String>, usize) {
        let is_open = |text: &str| text.matches('"').count() % 2 == 1;
        let longer = || {
            let later = ahead.lines().skip_while(|it| it.start <= line.start);
            let last = later.take(LONGEST_ROW).find(|it| is_open(it.text))?;
            let fields = self.split(ahead.text[line.start..last.end].trim_end_matches('\n'));
            (fields.len() == width).then_some((fields, last.end))
        };
        let longer = is_open(line.text).then(longer).flatten();
        longer.unwrap_or_else(|| (self.split(line.text), line.end))
    }
}

/// A column of whole numbers with a gap in it comes out of pandas as `4.0`.
fn whole(field: &str) -> &str {
    field.strip_suffix(".0").filter(|it| it.parse::<i64>().is_ok()).unwrap_or(field)
}
