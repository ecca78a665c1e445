//! Keeps the server out of a database that belongs to another app.

use sqlx::AnyConnection;

/// The first migration makes it, and no other app would have one of this name.
const OUR_TABLE: &str = "write_probe";

const SQLITE_TABLES: &str =
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'";
/// A host who has given Fourfall a schema of its own means it to share the database. Extensions bring tables too.
/// A table outside the search path comes with its schema's name, so it is never taken for ours.
const POSTGRES_TABLES: &str = "
    SELECT pg_class.oid::regclass::TEXT FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE relkind IN ('r', 'p') AND nspname !~ '^(pg_|information_schema$)'
      AND (nspname = current_schema() OR current_schema() = 'public')
      AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')";

/// Says whether the database has Fourfall's tables. It is an error if it has only other tables.
pub async fn has_our_tables(db: &mut AnyConnection) -> sqlx::Result<bool> {
    let query = if db.backend_name() == "SQLite" { SQLITE_TABLES } else { POSTGRES_TABLES };
    let tables: Vec<String> = sqlx::query_scalar(query).fetch_all(db).await?;
    if tables.iter().any(|table| table == OUR_TABLE) {
        return Ok(true);
    }
    // sqlx and Litestream make these before any migration has run.
    let is_foreign =
        |table: &&String| *table != "_sqlx_migrations" && !table.starts_with("_litestream");
    match tables.iter().find(is_foreign) {
        Some(table) => Err(unusable(format!(
            "it has another app's tables, such as `{table}`, and none of Fourfall's. Check DATABASE_URL or --database-url"
        ))),
        None => Ok(false),
    }
}

/// An error that waiting will not cure, so the server refuses to start.
pub fn unusable(cause: impl Into<String>) -> sqlx::Error {
    sqlx::Error::Io(std::io::Error::other(Unusable(cause.into())))
}

/// The cause, if the error is one of those.
pub fn why_unusable(error: &sqlx::Error) -> Option<String> {
    let sqlx::Error::Io(error) = error else { return None };
    Some(error.get_ref()?.downcast_ref::<Unusable>()?.to_string())
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Unusable(String);
