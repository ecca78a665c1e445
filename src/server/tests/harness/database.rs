//! An empty database for one test, with raw SQL access.

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

use super::postgres;

/// A handle to one test's database.
#[derive(Clone)]
pub struct TestDatabase {
    pub url: String,
    /// The directory of an SQLite database, which is deleted with the last handle.
    directory: Option<Rc<TempDir>>,
}

impl TestDatabase {
    /// Uses a RAM disk if there is one, because every commit waits for a sync.
    pub fn sqlite() -> Self {
        let directory = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
        let url = format!("sqlite:{}?mode=rwc", directory.path().join("games.db").display());
        Self { url, directory: Some(Rc::new(directory)) }
    }

    pub async fn postgres() -> Self {
        let (name, admin_url) = (postgres::new_database_name(), postgres::url("postgres"));
        Self { url: admin_url, directory: None }.execute(&format!("CREATE DATABASE {name}")).await;
        Self { url: postgres::url(&name), directory: None }
    }

    pub fn is_sqlite(&self) -> bool {
        self.directory.is_some()
    }

    /// Opens a connection that is separate from any server's.
    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    /// Runs one or more statements.
    pub async fn execute(&self, sql: &str) {
        let mut connection = self.connect().await;
        connection.execute(sqlx::raw_sql(AssertSqlSafe(sql))).await.unwrap();
        connection.close().await.unwrap();
    }

    /// Runs a query that returns one integer.
    pub async fn number(&self, sql: &str) -> i64 {
        let mut connection = self.connect().await;
        let number = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(&mut connection).await;
        connection.close().await.unwrap();
        number.unwrap()
    }

    /// Runs the SQL fixtures of these formats. From format 4 on, each adds to the one before.
    pub async fn load_formats(&self, formats: &[u32]) {
        let backend = if self.is_sqlite() { "sqlite" } else { "postgres" };
        for format in formats {
            self.execute(&super::fixture(&format!("database-v{format}.{backend}.sql"))).await;
        }
    }

    /// The paths of an SQLite database's files, including its write-ahead log.
    pub fn files(&self) -> Vec<PathBuf> {
        let directory: &Path = self.directory.as_ref().expect("this isn't SQLite").path();
        fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    /// The contents of all the [`files`](Self::files).
    pub fn bytes(&self) -> Vec<u8> {
        self.files().iter().flat_map(|path| fs::read(path).unwrap()).collect()
    }
}
