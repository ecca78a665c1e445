//! The history as files.

use crate::record::Record;

pub const FORMAT: &str = "fourfall-history";
pub const VERSION: u32 = 1;

/// One game a line, so that the file can be read and compared.
pub fn json(records: &[Record]) -> serde_json::Result<String> {
    let games =
        records.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?.join(",\n");
    Ok(format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"games\":[\n{games}\n]}}\n"))
}

/// No field needs quoting, and none can be taken for a formula: each is written from a type that holds no free text.
pub fn csv(records: &[Record]) -> String {
    let row = |record: &Record| {
        let started_at = record.started_at.map(|time| time.to_string()).unwrap_or_default();
        let (id, finished_at, red, yellow) =
            (record.id, record.finished_at, record.red, record.yellow);
        format!(
            "{id},{started_at},{finished_at},{red},{yellow},{},{},{}\r\n",
            record.result(),
            record.assisted,
            record.moves
        )
    };
    "id,started_at,finished_at,red,yellow,result,assisted,moves\r\n".to_owned()
        + &records.iter().map(row).collect::<String>()
}
