//! Stops the server from using a database that belongs to another app.

use sqlx::AnyConnection;

/// A table that the first migration creates, with a name that no other app is likely to use.
const MARKER_TABLE: &str = "write_probe";

const SQLITE_TABLES: &str =
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'";
/// Lists the tables that show who owns the database. If Fourfall has its own schema, the database
/// is meant to be shared, so other schemas are ignored. Extensions' tables are ignored too. A table
/// outside the search path is listed with its schema's name, so it is never mistaken for ours.
const POSTGRES_TABLES: &str = "
    SELECT pg_class.oid::regclass::TEXT FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE relkind IN ('r', 'p') AND nspname !~ '^(pg_|information_schema$)'
      AND (nspname = current_schema() OR current_schema() = 'public')
      AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')";

/// Returns whether the database has Fourfall's tables, or an error if it has only other tables.
pub async fn has_our_tables(db: &mut AnyConnection) -> sqlx::Result<bool> {
    let query = if db.backend_name() == "SQLite" { SQLITE_TABLES } else { POSTGRES_TABLES };
    let tables: Vec<String> = sqlx::query_scalar(query).fetch_all(db).await?;
    if tables.iter().any(|table| table == MARKER_TABLE) {
        return Ok(true);
    }
    // sqlx and Litestream create their tables before any migration has run.
    let is_tooling = |table: &str| table == "_sqlx_migrations" || table.starts_with("_litestream");
    let Some(table) = tables.iter().find(|table| !is_tooling(table)) else { return Ok(false) };
    Err(unusable_error(format!(
        "it has another app's tables, such as `{table}`, and none of Fourfall's. Check DATABASE_URL or --database-url"
    )))
}

/// Makes an error that retrying will not fix, so the server refuses to start.
pub fn unusable_error(cause: impl Into<String>) -> sqlx::Error {
    sqlx::Error::Io(std::io::Error::other(UnusableError(cause.into())))
}

/// The error's message, if it was made by [`unusable_error`].
pub fn unusable_reason(error: &sqlx::Error) -> Option<String> {
    let sqlx::Error::Io(error) = error else { return None };
    Some(error.get_ref()?.downcast_ref::<UnusableError>()?.to_string())
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct UnusableError(String);
