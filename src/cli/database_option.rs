//! The `--database-url` option, which `serve` and `backup` share.

use anyhow::{Context, anyhow};

use crate::db::DatabaseUrl;

/// The `--database-url` argument.
#[derive(clap::Args)]
pub struct DatabaseOption {
    /// Where players' games are kept: sqlite:PATH or postgres://… [default: an SQLite file in your data folder]
    #[arg(long, value_name = "URL", env = "DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,
}

impl DatabaseOption {
    /// The given URL, or by default an SQLite file in the user's data folder.
    pub fn url(&self) -> anyhow::Result<DatabaseUrl> {
        if let Some(url) = self.database_url.as_deref().filter(|url| !url.is_empty()) {
            return url.parse().map_err(|error| anyhow!("bad database URL: {error}"));
        }
        let folder = dirs::data_dir().context("found no data folder; give --database-url")?;
        Ok(DatabaseUrl::Sqlite(folder.join("fourfall").join("fourfall.db")))
    }
}
