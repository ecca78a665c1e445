//! Parses an exported history. One invalid item rejects the whole file.

use serde::Deserialize;
use serde_json::{error::Category, value::RawValue};

use super::export::{FORMAT, VERSION};
use crate::formats::parser;
use crate::model::record::{ProgressEntry, RawRecord, Record, RecordError};

/// Large enough for the maximum number of games that a server stores for one player.
pub const MAX_FILE_BYTES: usize = 32_000_000;

const BYTES_PER_STEP: usize = 1_000_000;
const GAMES_PER_STEP: usize = 1000;

/// The reason that a file can't be imported. Items are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// The file is blank.
    Empty,
    /// The file is a CSV export, which can't be imported.
    Csv,
    /// The file is not a Fourfall history.
    NotAnExport,
    /// The JSON ends too soon.
    Truncated,
    /// The JSON is malformed on this line.
    Syntax { line: usize },
    /// The file has this format version, from a newer release.
    NewerVersion(u32),
    /// A game is invalid. `cause` is `None` if a field has the wrong JSON type.
    Game { number: usize, cause: Option<RecordError> },
    /// An item of `puzzles` is invalid.
    Puzzle { number: usize },
    /// An item of `progress` or `rushes` is invalid. The two lists are numbered as one.
    Progress { number: usize },
}

/// The top level of a JSON export.
#[derive(Deserialize)]
struct ExportFile<'a> {
    format: String,
    version: u32,
    /// The lists are not parsed until the version is known.
    #[serde(borrow)]
    games: Option<&'a RawValue>,
    #[serde(borrow)]
    puzzles: Option<&'a RawValue>,
    #[serde(borrow)]
    progress: Option<&'a RawValue>,
    #[serde(borrow)]
    rushes: Option<&'a RawValue>,
}

/// The validated contents of an export.
#[derive(Debug, PartialEq)]
pub struct Imported {
    pub games: Vec<Record>,
    pub progress: Vec<ProgressEntry>,
}

/// Parses a JSON export. `pause` is awaited between short steps with the fraction done, from 0 to
/// 1.
pub async fn read(file: &str, pause: impl AsyncFn(f64)) -> Result<Imported, ImportError> {
    let (mut text, mut rest) = (String::with_capacity(file.len()), file);
    while !rest.is_empty() {
        let step;
        (step, rest) = rest.split_at(rest.floor_char_boundary(BYTES_PER_STEP));
        text += &parser::strip_invisible(step);
        pause(0.2 * (1.0 - rest.len() as f64 / file.len() as f64)).await;
    }
    // Format 1 is case-insensitive. Later formats may contain names, so their case is preserved
    // unless the whole file is in upper case.
    let lowercase = text.to_ascii_lowercase();
    pause(0.2).await;
    let mut file = ExportFile::parse(&lowercase)?;
    if file.version > 1 && text.contains(|character: char| character.is_ascii_lowercase()) {
        pause(0.3).await;
        file = ExportFile::parse(&text)?;
    }
    pause(0.4).await;

    let raw_games = parse_array(file.games.ok_or(ImportError::NotAnExport)?)?;
    let mut games = Vec::with_capacity(raw_games.len());
    for step in raw_games.chunks(GAMES_PER_STEP) {
        pause(0.5 + 0.5 * games.len() as f64 / raw_games.len() as f64).await;
        for &json in step {
            let number = games.len() + 1;
            games.push(parse_game(json).map_err(|cause| ImportError::Game { number, cause })?);
        }
    }
    let puzzles = file.puzzles.map(parse_array).transpose()?.unwrap_or_default();
    let others = file.progress.map(parse_array).transpose()?.unwrap_or_default();
    let rushes = file.rushes.map(parse_array).transpose()?.unwrap_or_default();
    let mut progress = Vec::new();
    for (json, number) in puzzles.into_iter().zip(1..) {
        let attempt = serde_json::from_str(json.get()).map(ProgressEntry::Puzzle);
        progress.push(attempt.map_err(|_| ImportError::Puzzle { number })?);
    }
    for (json, number) in others.into_iter().chain(rushes).zip(1..) {
        let entry = serde_json::from_str(&json.get().to_ascii_lowercase()).ok();
        let entry = entry.filter(ProgressEntry::is_valid);
        progress.push(entry.ok_or(ImportError::Progress { number })?);
    }
    Ok(Imported { games, progress })
}

/// The error is `None` if a field has the wrong JSON type.
fn parse_game(json: &RawValue) -> Result<Record, Option<RecordError>> {
    let as_typed = || serde_json::from_str::<RawRecord>(json.get()).ok();
    let validate = |raw: Option<RawRecord>| raw.ok_or(None)?.validate().map_err(Some);
    // Retry in lower case, in case `human` was edited to `Human`. The name keeps its case.
    validate(as_typed()).or_else(|_| {
        let lowercase = json.get().to_ascii_lowercase();
        let raw = serde_json::from_str::<RawRecord>(&lowercase).ok();
        validate(raw.map(|raw| raw.with_friend_from(as_typed())))
    })
}

impl<'a> ExportFile<'a> {
    fn parse(text: &'a str) -> Result<Self, ImportError> {
        // Skip any title or blank space before the first brace.
        let (title, json) = text.split_at(text.find('{').ok_or_else(|| match text.trim() {
            "" => ImportError::Empty,
            text if text.contains("finished_at") => ImportError::Csv,
            _ => ImportError::NotAnExport,
        })?);
        let file: Self = serde_json::from_str(json).map_err(|error| match error.classify() {
            Category::Eof => ImportError::Truncated,
            Category::Data => ImportError::NotAnExport,
            _ => ImportError::Syntax { line: title.matches('\n').count() + error.line() },
        })?;
        match file.version {
            _ if file.format != FORMAT => Err(ImportError::NotAnExport),
            version if version > VERSION => Err(ImportError::NewerVersion(version)),
            _ => Ok(file),
        }
    }
}

fn parse_array(list: &RawValue) -> Result<Vec<&RawValue>, ImportError> {
    serde_json::from_str(list.get()).map_err(|_| ImportError::NotAnExport)
}

#[cfg(test)]
mod tests {
    use std::{
        pin::pin,
        task::{Context, Poll, Waker},
    };

    use proptest::prelude::*;

    use super::*;
    use crate::{engine::strategies::seeded_config, model::game_history::export};

    const V1: &str = include_str!("../../../tests/fixtures/history-v1.json");
    const V2: &str = include_str!("../../../tests/fixtures/history-v2.json");
    const CSV_V1: &str = include_str!("../../../tests/fixtures/history-v1.csv");
    const CSV_V3: &str = include_str!("../../../tests/fixtures/history-v3.csv");

    fn read(text: &str) -> Result<Imported, ImportError> {
        let mut context = Context::from_waker(Waker::noop());
        match pin!(super::read(text, async |_| ())).poll(&mut context) {
            Poll::Ready(result) => result,
            Poll::Pending => unreachable!("it waits for nothing but its pauses"),
        }
    }

    #[test]
    fn format_1_imports_and_exports_with_the_same_games_and_columns() {
        let Imported { games, progress } = read(V1).unwrap();
        assert_eq!(
            export::to_json(&games, &progress).unwrap(),
            V1.replace("\"version\":1", "\"version\":2")
        );
        let (csv, released) = (export::to_csv(&games).unwrap(), CSV_V1);
        assert_eq!(csv.lines().count(), released.lines().count());
        // Only `moves`, the eighth column, is written differently.
        let without_moves = |row: &str| {
            let mut fields: Vec<_> = row.split(',').collect();
            fields.remove(7);
            fields.join(",") + ","
        };
        for (row, released_row) in csv.trim_start_matches('\u{feff}').lines().zip(released.lines())
        {
            assert!(without_moves(row).starts_with(&without_moves(released_row)), "{row}");
        }
    }

    #[test]
    fn format_2_round_trips() {
        let Imported { games, progress } = read(V2).unwrap();
        assert_eq!(export::to_json(&games, &progress).unwrap(), V2);
        assert_eq!(export::to_csv(&games).unwrap().replace("\r\n", "\n"), CSV_V3);
    }

    #[test]
    fn rushes_are_exported_in_a_list_of_their_own_and_imported_again() {
        let json = include_str!("../../../tests/fixtures/progress-v2.json");
        let all: crate::model::record::ProgressSet = crate::formats::versioned::read(json).unwrap();
        let exported = export::to_json(&[], all.entries()).unwrap();
        assert!(exported.contains("\"rushes\":[\n{\"kind\":\"rush\""), "{exported}");
        assert_eq!(read(&exported).unwrap().progress, all.entries());
    }

    #[test]
    fn encoding_line_endings_titles_and_case_do_not_affect_the_import() {
        for clean in [V1, V2] {
            for text in [
                format!("\u{feff}{clean}"),
                format!("My games\n\n{clean}").replace('\n', "\r\n"),
                // UTF-16 with no byte-order mark, decoded as UTF-8.
                clean.chars().flat_map(|character| ['\0', character]).collect(),
            ] {
                assert_eq!(read(&text), read(clean));
            }
            // In an upper-case file, the original case of a name is lost.
            assert_eq!(
                read(&clean.to_uppercase()),
                read(&clean.replace("=Ann, \\\"A", "=ann, \\\"a"))
            );
        }
        assert_eq!(read(&V2.replace("human", "Human").replace("timeout", "TIMEOUT")), read(V2));
        assert_eq!(read(&V1.replace("human", "Human").replace("false", "False")), read(V1));
    }

    #[test]
    fn each_bad_file_gets_the_matching_error() {
        let game = |number, cause| ImportError::Game { number, cause: Some(cause) };
        let bad_moves = "4494326".parse::<crate::engine::Game>().unwrap_err();
        for (text, error) in [
            (" \n".to_owned(), ImportError::Empty),
            (CSV_V1.to_owned(), ImportError::Csv),
            (CSV_V3.to_owned(), ImportError::Csv),
            ("{\"name\": 1}".to_owned(), ImportError::NotAnExport),
            (V1[..200].to_owned(), ImportError::Truncated),
            (format!("Title\n{}", V1.replacen(':', ";", 1)), ImportError::Syntax { line: 2 }),
            (V1.replace("\"version\":1", "\"version\":3"), ImportError::NewerVersion(3)),
            (V1.replace("4454326", "4494326"), game(1, RecordError::Moves(bad_moves))),
            (V1.replace("1212121", "121212"), game(3, RecordError::Unfinished)),
            (V1.replace("\"red\":", "\"blue\":"), game(1, RecordError::Missing("red"))),
            (V1.replace("\"4454326\"", "4454326"), ImportError::Game { number: 1, cause: None }),
            (V1.replace("700", "-7"), ImportError::Puzzle { number: 1 }),
            (V2.replace("open-three", "open three"), ImportError::Progress { number: 2 }),
        ] {
            assert_eq!(read(&text), Err(error));
        }
    }

    proptest! {
        #![proptest_config(seeded_config(500))]

        #[test]
        fn a_damaged_byte_never_loses_a_game_silently(at in 0..V1.len(), byte: u8) {
            let mut bytes = V1.as_bytes().to_vec();
            bytes[at] = byte;
            prop_assert!(read(&String::from_utf8_lossy(&bytes)).map_or(true, |file| file.games.len() == 3));
        }
    }
}
