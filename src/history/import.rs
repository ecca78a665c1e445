//! Reads an exported history back. A file is taken whole or not at all.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{error::Category, value::RawValue};

use super::export::{FORMAT, VERSION};
use crate::{reading::text::decode, record::Record, study::Attempt};

/// Room for the most games that a server keeps for one player.
pub const SIZE_LIMIT: usize = 32_000_000;

#[derive(Debug, thiserror::Error)]
pub enum BadFile {
    #[error("it is over the limit of {} MB", SIZE_LIMIT / 1_000_000)]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error("it is a CSV file, and only the JSON export can be imported")]
    Csv,
    #[error("it is not a Fourfall history")]
    Foreign,
    #[error("it is cut short")]
    CutShort,
    #[error("it is not valid JSON ({0})")]
    Syntax(serde_json::Error),
    #[error("it is in format {0}, which needs a newer version of Fourfall")]
    Newer(u32),
    #[error("{noun} {number} is not valid ({cause})")]
    Item { noun: &'static str, number: usize, cause: String },
}

#[derive(Deserialize)]
struct File<'a> {
    format: String,
    version: u32,
    /// Left unread until the version is known.
    #[serde(borrow)]
    games: Option<&'a RawValue>,
    #[serde(borrow)]
    puzzles: Option<&'a RawValue>,
}

#[derive(Debug, PartialEq)]
pub struct Imported {
    pub games: Vec<Record>,
    pub puzzles: Vec<Attempt>,
}

pub fn read(bytes: &[u8]) -> Result<Imported, BadFile> {
    if bytes.len() > SIZE_LIMIT {
        return Err(BadFile::TooLarge);
    }
    let text = decode(bytes);
    // Whatever stands before the first brace is a title, or blank.
    let json = text.find('{').map(|start| &text[start..]).ok_or_else(|| match text.trim() {
        "" => BadFile::Empty,
        text if text.contains("finished_at") => BadFile::Csv,
        _ => BadFile::Foreign,
    })?;
    let file: File = serde_json::from_str(json).map_err(|error| match error.classify() {
        Category::Eof => BadFile::CutShort,
        Category::Data => BadFile::Foreign,
        _ => BadFile::Syntax(error),
    })?;
    if file.format != FORMAT {
        return Err(BadFile::Foreign);
    }
    if file.version > VERSION {
        return Err(BadFile::Newer(file.version));
    }
    let puzzles = file.puzzles.map(|puzzles| items(puzzles, "puzzle")).transpose()?;
    Ok(Imported {
        games: items(file.games.ok_or(BadFile::Foreign)?, "game")?,
        puzzles: puzzles.unwrap_or_default(),
    })
}

fn items<T: DeserializeOwned>(list: &RawValue, noun: &'static str) -> Result<Vec<T>, BadFile> {
    let list: Vec<&RawValue> = serde_json::from_str(list.get()).map_err(|_| BadFile::Foreign)?;
    let item = |(json, number): (&RawValue, usize)| {
        serde_json::from_str(json.get()).map_err(|error| {
            // Its line and column count from the start of the item, which would mislead.
            let cause = error
                .to_string()
                .split(" at line ")
                .next()
                .unwrap_or_default()
                .chars()
                .take(160)
                .collect();
            BadFile::Item { noun, number, cause }
        })
    };
    list.into_iter().zip(1..).map(item).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{engine::strategies::seeded, history::export};

    const V1: &str = include_str!("../../tests/fixtures/history-v1.json");

    #[test]
    fn format_1_opens_whole_and_is_written_back_the_same() {
        let Imported { games: records, puzzles } = read(V1.as_bytes()).unwrap();
        assert_eq!(export::json(&records, &puzzles).unwrap(), V1);
        assert_eq!(
            export::csv(&records).replace("\r\n", "\n"),
            include_str!("../../tests/fixtures/history-v1.csv")
        );
    }

    #[test]
    fn the_way_a_file_was_saved_makes_no_difference() {
        let marked = format!("\u{feff}{V1}");
        for bytes in [
            marked.clone().into_bytes(),
            format!("My games\n\n{V1}").replace('\n', "\r\n").into_bytes(),
            V1.to_uppercase().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            V1.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ] {
            assert_eq!(read(&bytes).unwrap(), read(V1.as_bytes()).unwrap());
        }
    }

    #[test]
    fn each_bad_file_is_told_its_cause() {
        for (text, message) in [
            (" \n".to_owned(), "it is empty"),
            (include_str!("../../tests/fixtures/history-v1.csv").to_owned(), "CSV"),
            ("{\"name\": 1}".to_owned(), "not a Fourfall history"),
            (V1[..200].to_owned(), "cut short"),
            (V1.replacen(':', ";", 1), "not valid JSON"),
            (V1.replace("\"version\":1", "\"version\":2"), "format 2"),
            (V1.replace("4454326", "4494326"), "game 1 is not valid (move 3: no such column"),
            (V1.replace("1212121", "121212"), "game 3 is not valid (the game is unfinished)"),
            (V1.replace("classic", "robot"), "game 1 is not valid (no such seat"),
            (V1.replace("700", "-7"), "puzzle 1 is not valid"),
            (" ".repeat(SIZE_LIMIT + 1), "limit of 32 MB"),
        ] {
            let error = read(text.as_bytes()).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_damaged_byte_never_loses_a_game_silently(at in 0..V1.len(), byte: u8) {
            let mut bytes = V1.as_bytes().to_vec();
            bytes[at] = byte;
            prop_assert!(read(&bytes).map_or(true, |file| file.games.len() == 3));
        }
    }
}
