//! `fourfall backup`

use std::{path::PathBuf, process::ExitCode};

use super::database_option::DatabaseOption;
use crate::store;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write. It must not exist yet
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseOption,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: Args) -> anyhow::Result<ExitCode> {
    store::back_up(&args.database.url()?, &args.file).await.map(|()| ExitCode::SUCCESS)
}
