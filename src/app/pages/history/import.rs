//! Imports an exported history file, and builds the success or error message.

use std::time::Duration;

use web_sys::File;

use crate::app::{
    browser::{clock::sleep, files},
    messages::bad_moves_text,
    syncing::SyncStore,
};
use crate::i18n::{join_sentences, t};
use crate::model::{
    game_history::import::{self, ImportError, Imported, MAX_FILE_BYTES},
    record::{Name, RecordError},
    sync::StorageError,
};

/// The fraction of the progress bar that covers parsing the file. The rest covers storing its
/// games.
const PARSE_FRACTION: f64 = 0.25;

/// Imports `upload`. Both `Ok` and `Err` hold a message for the player. If the future is dropped
/// before `on_progress` has reported 1, nothing is changed.
pub async fn import(
    syncing: SyncStore,
    upload: &File,
    on_progress: impl Fn(f64),
) -> Result<String, String> {
    let file = &upload.name();
    if upload.size() > MAX_FILE_BYTES as f64 {
        return Err(t!(import_too_large, file, limit = MAX_FILE_BYTES / 1_000_000));
    }
    let text = files::read_text(upload).await.ok_or_else(|| t!(import_open_failed, file))?;
    let pause = async |fraction| {
        on_progress(PARSE_FRACTION * fraction);
        sleep(Duration::ZERO).await;
    };
    let Imported { games, progress } =
        import::read(&text, pause).await.map_err(|error| file_error_text(file, error))?;
    let storage_error = |error| t!(import_storage_error, file, full = error == StorageError::Full);
    let on_store_progress =
        |fraction| on_progress(PARSE_FRACTION + (1.0 - PARSE_FRACTION) * fraction);
    // Load it now: once the games are imported, the import can no longer be cancelled.
    syncing.load_progress().await;
    let count = syncing.import(&games, &on_store_progress).await.map_err(storage_error)?;
    let games_text = match games.len() - count {
        0 => t!(imported, count),
        skipped => t!(imported_and_skipped, count, skipped),
    };
    let has_progress = syncing.progress().add(&progress) && syncing.refresh_progress().await;
    let progress_text = if has_progress { t!(imported_progress) } else { "" };
    Ok(join_sentences([games_text.as_str(), progress_text]))
}

fn file_error_text(file: &str, error: ImportError) -> String {
    match error {
        ImportError::Empty => t!(import_empty, file),
        ImportError::Csv => t!(import_csv_unsupported, file),
        ImportError::NotAnExport => t!(import_wrong_format, file),
        ImportError::Truncated => t!(import_truncated, file),
        ImportError::Syntax { line } => t!(import_invalid_json, file, line),
        ImportError::NewerVersion(number) => t!(import_newer_version, file, number),
        ImportError::Game { number, cause } => {
            t!(import_bad_game, file, number, cause = record_error_text(cause))
        }
        ImportError::Progress { number } => t!(import_bad_progress, file, number),
        ImportError::Puzzle { number } => t!(import_bad_puzzle, file, number),
    }
}

fn record_error_text(cause: Option<RecordError>) -> String {
    match cause {
        None => t!(record_wrong_type).into(),
        Some(RecordError::Missing(field)) => t!(record_missing_field, field),
        Some(RecordError::Id(_)) => t!(record_bad_id).into(),
        Some(RecordError::Moves(error)) => bad_moves_text(error),
        Some(RecordError::Seat(_)) => t!(record_bad_seat).into(),
        Some(RecordError::Time(_)) => t!(record_bad_time, value = "2026-03-01T18:30:00Z"),
        Some(RecordError::Unfinished) => t!(record_unfinished).into(),
        Some(RecordError::Ending) => t!(record_bad_ending).into(),
        Some(RecordError::EndedOnTheBoard) => t!(record_conflicting_ending).into(),
        Some(RecordError::Result) => t!(record_bad_result).into(),
        Some(RecordError::Friend(_)) => t!(record_name_too_long, limit = Name::MAX_CHARS),
        Some(RecordError::Venue) => t!(record_bad_venue).into(),
    }
}
