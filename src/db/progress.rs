//! A player's progress in lessons, puzzles and practice: one row for each [`ProgressEntry`], keyed
//! by the entry's name.
//!
//! Each change gets a revision, which counts up, and a random stamp, which devices use as a cursor.

use sqlx::AnyConnection;

use super::player::random_number;
use crate::model::{
    protocol::{Epoch, MAX_PROGRESS_ENTRIES, ProgressEntries, ProgressReceipt, ProgressUpdate},
    record::ProgressEntry,
};

/// A caller whose stamp is more than this many changes old gets all the entries again.
const MAX_STAMPS: i64 = 500;

/// Returns the player's entries, or `None` if `seen_stamp` is current. With `wants_delta`, returns
/// only the changed entries, as long as `seen_stamp` is still known.
pub async fn changes_since(
    db: &mut AnyConnection,
    player: Epoch,
    seen_stamp: i64,
    wants_delta: bool,
) -> sqlx::Result<Option<ProgressUpdate>> {
    let stamp = current_stamp(db, player).await?;
    if stamp == seen_stamp {
        return Ok(None);
    }
    let since = if wants_delta { find_revision(db, player, seen_stamp).await? } else { None };
    let sql = "SELECT effort FROM progress WHERE player = $1 AND revision > $2 ORDER BY name";
    let query = sqlx::query_scalar(sql).bind(player).bind(since.unwrap_or(-1));
    let rows: Vec<String> = query.fetch_all(db).await?;
    let parsed = rows.iter().filter_map(|json| parse_entry(json)).collect();
    let entries = match since {
        Some(_) => ProgressEntries::Changed(parsed),
        None => ProgressEntries::All(parsed),
    };
    Ok(Some(ProgressUpdate { stamp, entries }))
}

/// Merges uploaded entries into the player's. An entry replaces a stored one only if it outranks
/// it.
pub async fn add(
    db: &mut AnyConnection,
    player: Epoch,
    entries: &[ProgressEntry],
) -> sqlx::Result<ProgressReceipt> {
    let before = current_stamp(db, player).await?;
    let revision = next_revision(db, player).await?;
    let mut capacity = MAX_PROGRESS_ENTRIES - count(db, player, player).await?;
    let mut receipt = ProgressReceipt { before, after: before, refused: 0 };
    let mut has_changed = false;
    for entry in entries {
        let sql = "SELECT effort FROM progress WHERE player = $1 AND name = $2";
        let query = sqlx::query_scalar(sql).bind(player).bind(entry.name());
        let stored: Option<String> = query.fetch_optional(&mut *db).await?;
        match &stored {
            None if capacity <= 0 => receipt.refused += 1,
            Some(stored) if !parse_entry(stored).is_some_and(|stored| entry.outranks(&stored)) => {}
            _ => {
                upsert(db, player, entry, revision).await?;
                capacity -= i64::from(stored.is_none());
                has_changed = true;
            }
        }
    }
    if has_changed {
        receipt.after = renew_stamp(db, player, revision).await?;
    }
    Ok(receipt)
}

/// The number of distinct entries that the two players have together.
pub async fn count(db: &mut AnyConnection, first: Epoch, second: Epoch) -> sqlx::Result<i64> {
    let sql = "SELECT COUNT(DISTINCT name) FROM progress WHERE player IN ($1, $2)";
    sqlx::query_scalar(sql).bind(first).bind(second).fetch_one(db).await
}

/// Merges all the source's entries into the target's.
pub async fn transfer(db: &mut AnyConnection, target: Epoch, source: Epoch) -> sqlx::Result<()> {
    let revision = next_revision(db, target).await?;
    let sql = "SELECT ours.effort, theirs.effort \
               FROM progress AS ours JOIN progress AS theirs USING (name)
               WHERE ours.player = $1 AND theirs.player = $2 AND ours.effort <> theirs.effort";
    let query = sqlx::query_as(sql).bind(target).bind(source);
    let differing: Vec<(String, String)> = query.fetch_all(&mut *db).await?;
    for (ours, theirs) in &differing {
        if let (Some(ours), Some(theirs)) = (parse_entry(ours), parse_entry(theirs))
            && theirs.outranks(&ours)
        {
            upsert(db, target, &theirs, revision).await?;
        }
    }
    let copy = sqlx::query(
        "INSERT INTO progress (player, name, effort, revision) SELECT $1, name, effort, $3 FROM progress WHERE player = $2
         ON CONFLICT (player, name) DO NOTHING",
    );
    let copied = copy.bind(target).bind(source).bind(revision).execute(&mut *db).await?;
    if copied.rows_affected() > 0 || !differing.is_empty() {
        renew_stamp(db, target, revision).await?;
    }
    Ok(())
}

/// Returns `None` for a kind of entry that only a newer server in the cluster knows.
fn parse_entry(json: &str) -> Option<ProgressEntry> {
    serde_json::from_str(json).ok()
}

async fn upsert(
    db: &mut AnyConnection,
    player: Epoch,
    entry: &ProgressEntry,
    revision: i64,
) -> sqlx::Result<()> {
    let json = serde_json::to_string(entry).map_err(|error| sqlx::Error::Encode(error.into()))?;
    let query = sqlx::query(
        "INSERT INTO progress (player, name, effort, revision) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player, name) DO UPDATE SET effort = excluded.effort, revision = excluded.revision",
    );
    query.bind(player).bind(entry.name()).bind(json).bind(revision).execute(db).await.map(drop)
}

async fn current_stamp(db: &mut AnyConnection, player: Epoch) -> sqlx::Result<i64> {
    let query = sqlx::query_scalar("SELECT progress_stamp FROM players WHERE epoch = $1");
    query.bind(player).fetch_one(db).await
}

/// The revision with this stamp, or `None` if the stamp is too old or was lost when a backup was
/// restored. Devices send stamps because a revision number can be reused after a restore.
async fn find_revision(
    db: &mut AnyConnection,
    player: Epoch,
    stamp: i64,
) -> sqlx::Result<Option<i64>> {
    let query = "SELECT revision FROM progress_stamps WHERE player = $1 AND stamp = $2";
    sqlx::query_scalar(query).bind(player).bind(stamp).fetch_optional(db).await
}

async fn next_revision(db: &mut AnyConnection, player: Epoch) -> sqlx::Result<i64> {
    let query = "SELECT COALESCE(MAX(revision), 0) + 1 FROM progress_stamps WHERE player = $1";
    sqlx::query_scalar(query).bind(player).fetch_one(db).await
}

/// Gives `revision` a new random stamp, prunes old stamps, and returns the new stamp.
async fn renew_stamp(db: &mut AnyConnection, player: Epoch, revision: i64) -> sqlx::Result<i64> {
    let stamp = random_number();
    let query = sqlx::query("UPDATE players SET progress_stamp = $1 WHERE epoch = $2");
    query.bind(stamp).bind(player).execute(&mut *db).await?;
    let insert = sqlx::query("INSERT INTO progress_stamps VALUES ($1, $2, $3)");
    insert.bind(player).bind(revision).bind(stamp).execute(&mut *db).await?;
    let prune = sqlx::query("DELETE FROM progress_stamps WHERE player = $1 AND revision <= $2");
    prune.bind(player).bind(revision - MAX_STAMPS).execute(db).await.map(|_| stamp)
}
