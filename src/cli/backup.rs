//! `fourfall backup`: copies an SQLite database to a new file, even while a server is using it.

use std::{path::PathBuf, process::ExitCode};

use super::database_option::DatabaseOption;
use crate::db;

/// The arguments of `fourfall backup`.
#[derive(clap::Args)]
pub struct Args {
    /// The file to write. It must not exist yet
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseOption,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: Args) -> anyhow::Result<ExitCode> {
    let database = args.database.url()?;
    db::back_up(&database, &args.file).await?;
    eprintln!("fourfall: copied {database} to {}", args.file.display());
    Ok(ExitCode::SUCCESS)
}
