//! The history as files.

use serde::Serialize;

use crate::{record::Record, study::Attempt};

pub const FORMAT: &str = "fourfall-history";
pub const VERSION: u32 = 1;

pub fn json(records: &[Record], attempts: &[Attempt]) -> serde_json::Result<String> {
    let (games, puzzles) = (list(records)?, list(attempts)?);
    Ok(format!(
        "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"games\":{games},\"puzzles\":{puzzles}}}\n"
    ))
}

/// One item a line, so that the file can be read and compared.
fn list(items: &[impl Serialize]) -> serde_json::Result<String> {
    let lines = items.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("[\n{}\n]", lines.join(",\n")))
}

/// No field needs quoting, and none can be taken for a formula: each is written from a type that holds no free text.
pub fn csv(records: &[Record]) -> String {
    let row = |record: &Record| {
        let started_at = record.started_at.map(|time| time.to_string()).unwrap_or_default();
        let (id, finished_at, red, yellow) =
            (record.id, record.finished_at, record.red, record.yellow);
        format!(
            "{id},{started_at},{finished_at},{red},{yellow},{},{},{},{}\r\n",
            record.result(),
            record.assisted,
            record.moves,
            record.set_up
        )
    };
    "id,started_at,finished_at,red,yellow,result,assisted,moves,set_up\r\n".to_owned()
        + &records.iter().map(row).collect::<String>()
}
