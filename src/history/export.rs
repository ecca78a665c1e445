//! The history as files.

use serde::Serialize;

use crate::{
    engine::Color,
    record::{Effort, Ending, Record, result_name},
};

pub const FORMAT: &str = "fourfall-history";
pub const VERSION: u32 = 2;

pub fn json(records: &[Record], efforts: &[Effort]) -> serde_json::Result<String> {
    // Tries at puzzles have a list of their own, as in format 1.
    let (mut attempts, mut others) = (Vec::new(), Vec::new());
    for effort in efforts {
        match effort {
            Effort::Puzzle(attempt) => attempts.push(attempt),
            other => others.push(other),
        }
    }
    others.sort_by_cached_key(|effort| effort.name());
    let (games, puzzles) = (list(records)?, list(&attempts)?);
    let progress =
        if others.is_empty() { String::new() } else { format!(",\"progress\":{}", list(&others)?) };
    Ok(format!(
        "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"games\":{games},\"puzzles\":{puzzles}{progress}}}\n"
    ))
}

/// One item a line, so that the file can be read and compared.
fn list(items: &[impl Serialize]) -> serde_json::Result<String> {
    let lines = items.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("[\n{}\n]", lines.join(",\n")))
}

pub fn csv(records: &[Record]) -> Option<String> {
    let header = "id,started_at,finished_at,red,yellow,result,assisted,moves,set_up,ending,venue,side,friend,first";
    let mut file =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    file.write_record(header.split(',')).ok()?;
    for record in records {
        let fields = [
            record.id.to_string(),
            record.started_at.map(|time| time.to_string()).unwrap_or_default(),
            record.finished_at.to_string(),
            record.red.to_string(),
            record.yellow.to_string(),
            result_name(record.outcome()).into(),
            record.assisted.to_string(),
            record.moves.to_string(),
            record.set_up.to_string(),
            record.ending().map_or("", Ending::name).into(),
            record.venue().name().into(),
            record.side().map_or("", Color::name).into(),
            record.friend().map(|name| as_text(name.as_str())).unwrap_or_default(),
            record.palette.first().name().into(),
        ];
        file.write_record(fields).ok()?;
    }
    String::from_utf8(file.into_inner().ok()?).ok()
}

/// A name is the one field of free text, which a spreadsheet must not take for a formula. Where a semicolon
/// parts the fields, one could begin after that too.
fn as_text(name: &str) -> String {
    let guard =
        |part: &str| match part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            true => format!("'{part}"),
            false => part.into(),
        };
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}
