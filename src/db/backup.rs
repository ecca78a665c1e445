//! Makes a consistent backup of an SQLite database, even while a server is writing to it.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use sqlx::{ConnectOptions, Connection};
use tempfile::NamedTempFile;

use super::{ownership::has_our_tables, sqlite::connect_options, url::DatabaseUrl};

/// Copies the database to the path `copy`. The file appears only once it is complete and synced to
/// disk, and never replaces an existing file.
pub async fn back_up(database: &DatabaseUrl, copy: &Path) -> anyhow::Result<()> {
    let DatabaseUrl::Sqlite(source) = database else {
        bail!(
            "PostgreSQL has a tool for this: pg_dump --format custom --file backup.dump \"$DATABASE_URL\""
        );
    };
    ensure!(!copy.exists(), "{} already exists; choose another name", copy.display());
    ensure!(source.is_file(), "there is no database at {database}; give --database-url");
    sqlx::any::install_default_drivers();
    let mut db = connect_options(source, "rw")?.connect().await?;
    let cannot_read = || format!("cannot read {database}");
    let is_ours = has_our_tables(&mut db).await.with_context(cannot_read)?;
    ensure!(is_ours, "{database} has no tables to back up");

    let cannot_write = || format!("cannot write {}", copy.display());
    let copy = std::path::absolute(copy)?;
    let temp_file =
        NamedTempFile::new_in(copy.parent().unwrap_or(&copy)).with_context(cannot_write)?;
    // Unlike SQLite's backup API, `VACUUM INTO` does not restart whenever the database is written.
    let temp_path = temp_file.path().to_string_lossy().into_owned();
    let vacuum = sqlx::query("VACUUM INTO $1").bind(temp_path);
    vacuum.execute(&mut db).await.with_context(cannot_write)?;
    db.close().await?;
    temp_file.as_file().sync_all().with_context(cannot_write)?;
    temp_file.persist_noclobber(&copy).with_context(cannot_write).map(drop)
}
