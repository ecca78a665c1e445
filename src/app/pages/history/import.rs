//! Imports an exported history file, and builds the success or error message.

use std::time::Duration;

use web_sys::File;

use crate::{
    app::{
        browser::{clock::sleep, files},
        messages::bad_moves,
        syncing::Syncing,
    },
    i18n::{sentences, t},
    model::{
        game_history::import::{self, BadFile, Imported, SIZE_LIMIT},
        record::{Invalid, Name},
        sync::StorageError,
    },
};

/// The fraction of the progress bar that covers parsing the file. The rest covers storing its
/// games.
const READING: f64 = 0.25;

/// Imports `upload`. Both `Ok` and `Err` hold a message for the player. If the future is dropped
/// before `on_progress` has reported 1, nothing is changed.
pub async fn import(
    syncing: Syncing,
    upload: &File,
    on_progress: impl Fn(f64),
) -> Result<String, String> {
    let file = &upload.name();
    if upload.size() > SIZE_LIMIT as f64 {
        return Err(t!(import_too_large, file, limit = SIZE_LIMIT / 1_000_000));
    }
    let text = files::read(upload).await.ok_or_else(|| t!(import_unopened, file))?;
    let pause = async |fraction| {
        on_progress(READING * fraction);
        sleep(Duration::ZERO).await;
    };
    let Imported { games, progress } =
        import::read(&text, pause).await.map_err(|error| bad_file(file, error))?;
    let storage_error = |error| t!(import_lacks_storage, file, full = error == StorageError::Full);
    let on_store_progress = |fraction| on_progress(READING + (1.0 - READING) * fraction);
    let count = syncing.import(&games, &on_store_progress).await.map_err(storage_error)?;
    let games_text = match games.len() - count {
        0 => t!(imported, count),
        skipped => t!(imported_and_skipped, count, skipped),
    };
    Ok(sentences([
        games_text.as_str(),
        if syncing.learner().add(&progress) { t!(imported_puzzles) } else { "" },
    ]))
}

fn bad_file(file: &str, error: BadFile) -> String {
    match error {
        BadFile::Empty => t!(import_empty, file),
        BadFile::Csv => t!(import_csv, file),
        BadFile::Foreign => t!(import_foreign, file),
        BadFile::CutShort => t!(import_cut_short, file),
        BadFile::Syntax { line } => t!(import_syntax, file, line),
        BadFile::Newer(number) => t!(import_newer, file, number),
        BadFile::Game { number, cause } => {
            t!(import_bad_game, file, number, cause = bad_record(cause))
        }
        BadFile::Progress { number } => t!(import_bad_progress, file, number),
        BadFile::Puzzle { number } => t!(import_bad_puzzle, file, number),
    }
}

fn bad_record(cause: Option<Invalid>) -> String {
    match cause {
        None => t!(record_wrong_type).into(),
        Some(Invalid::Missing(field)) => t!(record_lacks_field, field),
        Some(Invalid::Id(_)) => t!(record_bad_id).into(),
        Some(Invalid::Moves(error)) => bad_moves(error),
        Some(Invalid::Seat(_)) => t!(record_bad_seat).into(),
        Some(Invalid::Time(_)) => t!(record_bad_time, written = "2026-03-01T18:30:00Z"),
        Some(Invalid::Unfinished) => t!(record_unfinished).into(),
        Some(Invalid::Ending) => t!(record_bad_ending).into(),
        Some(Invalid::EndedOnTheBoard) => t!(record_ended_twice).into(),
        Some(Invalid::Result) => t!(record_bad_result).into(),
        Some(Invalid::Friend(_)) => t!(record_bad_friend, limit = Name::LONGEST),
        Some(Invalid::Venue) => t!(record_bad_venue).into(),
    }
}
