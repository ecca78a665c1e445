//! Exports the game history as JSON or CSV.

use serde::Serialize;

use crate::engine::Color;
use crate::formats::spreadsheet;
use crate::model::record::{Ending, ProgressEntry, RawEnding, Record, result_name};

/// The value of the `format` field in a JSON export.
pub const FORMAT: &str = "fourfall-history";
pub const VERSION: u32 = 2;

pub fn to_json(records: &[Record], entries: &[ProgressEntry]) -> serde_json::Result<String> {
    // Puzzle attempts have their own list, as in format 1. So do rushes, which lets a release that
    // has no puzzle rush import the rest.
    let (mut attempts, mut rushes, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for entry in entries {
        match entry {
            ProgressEntry::Puzzle(attempt) => attempts.push(attempt),
            ProgressEntry::Rush(_) => rushes.push(entry),
            other => others.push(other),
        }
    }
    others.sort_by_cached_key(|entry| entry.name());
    let (games, puzzles) = (json_array(records)?, json_array(&attempts)?);
    let mut progress = String::new();
    for (name, list) in [("progress", others), ("rushes", rushes)] {
        if !list.is_empty() {
            progress += &format!(",\"{name}\":{}", json_array(&list)?);
        }
    }
    Ok(format!(
        "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"games\":{games},\"puzzles\":{puzzles}{progress}}}\n"
    ))
}

/// Serializes an array with one item per line, so that the file is easy to read and diff.
fn json_array(items: &[impl Serialize]) -> serde_json::Result<String> {
    let lines = items.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("[\n{}\n]", lines.join(",\n")))
}

pub fn to_csv(records: &[Record]) -> Option<String> {
    let header = "id,started_at,finished_at,red,yellow,result,assisted,moves,set_up,ending,venue,side,friend,first";
    let mut writer = spreadsheet::csv_writer();
    writer.write_record(header.split(',')).ok()?;
    for record in records {
        let fields = [
            record.id.to_string(),
            record.started_at.map(|time| time.to_string()).unwrap_or_default(),
            record.finished_at.to_string(),
            record.red.to_string(),
            record.yellow.to_string(),
            result_name(record.outcome()).into(),
            record.assisted.to_string(),
            spreadsheet::cell_names(record.moves),
            record.set_up.to_string(),
            RawEnding::new(record.ending()).ending.map_or("", Ending::name).into(),
            record.venue().name().into(),
            record.side().map_or("", Color::name).into(),
            record.friend().map(|name| spreadsheet::escape_name(name.as_str())).unwrap_or_default(),
            record.palette.first_color().name().into(),
        ];
        writer.write_record(fields).ok()?;
    }
    String::from_utf8(writer.into_inner().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path, process::Command};

    use crate::engine::{Game, Palette};
    use crate::formats::parser;
    use crate::model::record::{RawRecord, Record};

    const V1: &str = include_str!("../../../tests/fixtures/history-v1.json");
    const V2: &str = include_str!("../../../tests/fixtures/history-v2.json");
    const CSV_V1: &str = include_str!("../../../tests/fixtures/history-v1.csv");
    const CSV_V3: &str = include_str!("../../../tests/fixtures/history-v3.csv");

    fn records(json: &str) -> Vec<Record> {
        #[derive(serde::Deserialize)]
        struct ExportedGames<'a> {
            #[serde(borrow)]
            games: Vec<RawRecord<'a>>,
        }
        let file: ExportedGames = serde_json::from_str(json).unwrap();
        file.games.into_iter().map(|game| game.validate().unwrap()).collect()
    }

    fn games_in(csv: &str) -> Vec<(Game, usize, Palette)> {
        let entries = parser::parse(csv, Default::default(), &|_| ()).unwrap().into_iter();
        entries.map(|entry| (entry.game.unwrap(), entry.setup_moves, entry.palette)).collect()
    }

    #[test]
    fn every_released_csv_format_parses_to_its_games() {
        let csv_v2 = include_str!("../../../tests/fixtures/history-v2.csv");
        for (csv, json) in [(CSV_V1, V1), (csv_v2, V2), (CSV_V3, V2)] {
            let games = records(json).into_iter();
            let expected = games.map(|game| (game.moves, usize::from(game.set_up), game.palette));
            assert_eq!(games_in(csv), expected.collect::<Vec<_>>());
        }
    }

    /// Opens a CSV file in LibreOffice Calc and saves it again. `language` is a Windows locale id.
    fn through_libreoffice(csv: &str, language: u32, profile: &Path) -> String {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("games.csv"), csv).unwrap();
        let output = Command::new("soffice")
            .arg(format!("-env:UserInstallation=file://{}", profile.display()))
            // Commas, quotes and UTF-8. Like Excel, detect dates and numbers in quoted fields too.
            .arg(format!("--infilter=CSV:44,34,76,1,,{language},false,true"))
            .args(["--headless", "--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76"])
            .args(["--outdir", "saved", "games.csv"])
            .current_dir(&folder)
            .output()
            .expect("this test needs LibreOffice Calc (`soffice`)");
        let saved = fs::read_to_string(folder.path().join("saved/games.csv"));
        saved.unwrap_or_else(|error| panic!("{error}: {output:?}"))
    }

    #[test]
    fn the_csv_export_survives_libreoffice() {
        let mut games = [records(V1), records(V2)].concat();
        let names = ["Zoë ليلى", "007", "1/2", "May 5", "1e5", "12:30", "5%", "TRUE", "=1+1"];
        let moves = ["", "4", "12", "112", "4443533455226116"].into_iter().cycle();
        for (name, moves) in names.into_iter().zip(moves) {
            let json = V2.replacen("\"445\"", &format!("\"{moves}\""), 1);
            let json = json.replace(r#"=Ann, \"A\";+1"#, name);
            games.push(records(&json)[0]);
            assert_eq!(games.last().unwrap().friend().unwrap().as_str(), name);
        }
        let csv = super::to_csv(&games).unwrap();
        let fields = |csv: &str| {
            // LibreOffice writes `assisted` in capitals.
            let csv = csv.replace(",TRUE,", ",true,").replace(",FALSE,", ",false,");
            let mut reader =
                csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
            reader.records().map(Result::unwrap).collect::<Vec<_>>()
        };
        let profile = tempfile::tempdir().unwrap();
        let (english, german) = (1033, 1031);
        for language in [english, german] {
            let saved = through_libreoffice(&csv, language, profile.path());
            assert_eq!(fields(&saved), fields(&csv));
            assert_eq!(games_in(&saved), games_in(&csv));
        }
        let read_back = games_in(&csv).into_iter().map(|(game, ..)| game);
        assert!(read_back.eq(games.iter().map(|game| game.moves)));

        let damaged = through_libreoffice(CSV_V1, english, profile.path());
        let entries = parser::parse(&damaged, Default::default(), &|_| ()).unwrap();
        assert_eq!(entries[1].game, Err(parser::ParseError::RoundedBySpreadsheet));
    }
}
