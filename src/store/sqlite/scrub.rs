//! Clears the file and its log of all that has been deleted.
//!
//! `secure_delete` overwrites a row where it lies, and a checkpoint empties the log. But when SQLite packs a page
//! it leaves the rows' earlier copies in the page's unused middle, and one erasure in twenty would leave a game
//! there. `VACUUM` removes them, and holds up every write while it copies the whole database. So this zeroes
//! the unused middles, a slice of the file at a time. See <https://sqlite.org/fileformat2.html#b_tree_pages>.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    ops::Range,
    time::Duration,
};

use sqlx::{AnyPool, Connection, Executor};

use super::files::Files;

/// In bytes: a whole number of pages of any size.
const SLICE: u64 = 8 << 20;
/// Writers wait while this waits for readers, so it gives up soon.
const EMPTY_THE_LOG: &str =
    "PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000";
const PAUSE: Duration = Duration::from_millis(100);
const TRIES: u32 = 50;

pub async fn scrub(writer: &AnyPool, files: &Files) -> sqlx::Result<()> {
    let layout = sqlx::query_as(
        "SELECT page_size, page_count, auto_vacuum FROM pragma_page_size, pragma_page_count, pragma_auto_vacuum",
    );
    let (page_size, pages, auto_vacuum): (i64, i64, i64) = layout.fetch_one(writer).await?;
    // In such a file, other kinds of page may begin as a b-tree's do.
    if auto_vacuum != 0 || pages >= 1 << 25 {
        writer.execute("VACUUM").await?;
        return with_the_file_alone(writer, files, |_| Ok(false)).await;
    }
    // The first page has only the schema.
    let (page_size, end) = (page_size as u64, (page_size * pages) as u64);
    for start in (page_size..end).step_by(SLICE as usize) {
        with_the_file_alone(writer, files, |file| wipe(file, start, page_size as usize)).await?;
    }
    Ok(())
}

/// With the log empty and the write lock held, no connection of any process can write to the file.
/// `change` says whether it has.
async fn with_the_file_alone(
    writer: &AnyPool,
    files: &Files,
    change: impl Fn(&mut File) -> io::Result<bool>,
) -> sqlx::Result<()> {
    for _ in 0..TRIES {
        // Held across both steps, or a waiting write would fill the log again between them.
        let mut connection = writer.acquire().await?;
        connection.execute(EMPTY_THE_LOG).await?;
        let mut lock = connection.begin_with("BEGIN IMMEDIATE").await?;
        if files.log_is_empty()? {
            // On this thread, so that it cannot outlast the lock.
            if files.with_database(&change)? {
                // Cached pages would bring it all back. A write makes other connections drop theirs.
                lock.execute("PRAGMA shrink_memory; UPDATE write_probe SET count = count + 1")
                    .await?;
            }
            return lock.commit().await;
        }
        lock.rollback().await?;
        drop(connection);
        tokio::time::sleep(PAUSE).await;
    }
    Err(io::Error::other("a reader keeps the database's log in use").into())
}

/// Says whether there was anything to wipe in the slice that starts there.
fn wipe(file: &mut File, start: u64, page_size: usize) -> io::Result<bool> {
    let (mut page, mut has_wiped) = (vec![0; page_size], false);
    for at in (start..file.metadata()?.len().min(start + SLICE)).step_by(page_size) {
        file.seek(SeekFrom::Start(at))?;
        file.read_exact(&mut page)?;
        let unused = unused_middle(&page);
        if let Some(stale) = page.get_mut(unused.clone()).filter(|it| it.iter().any(|&it| it != 0))
        {
            stale.fill(0);
            file.seek(SeekFrom::Start(at + unused.start as u64))?;
            file.write_all(stale)?;
            has_wiped = true;
        }
    }
    if has_wiped {
        file.sync_data()?;
    }
    Ok(has_wiped)
}

/// From the end of a b-tree page's list of cells to the first cell.
fn unused_middle(page: &[u8]) -> Range<usize> {
    let number = |at: usize| usize::from(u16::from_be_bytes([page[at], page[at + 1]]));
    let header = match page[0] {
        2 | 5 => 12,
        10 | 13 => 8,
        _ => return 0..0,
    };
    let first_cell = if number(5) == 0 { 1 << 16 } else { number(5) };
    header + 2 * number(3)..first_cell
}
