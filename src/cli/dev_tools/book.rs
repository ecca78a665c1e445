//! `fourfall book`: generates the opening book, with checkpoints so that a run can be resumed.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::Context;

use crate::cli::{
    atomic_file,
    progress::ProgressLine,
    solver_options::{mib_to_bytes, thread_count},
};
use crate::engine::{Book, solver::book_builder::BookBuilder};

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(30);

/// The arguments of `fourfall book`.
#[derive(clap::Args)]
pub struct Args {
    /// The book to make, or to go on with
    file: PathBuf,
    /// The size of the table that the threads share. The more, the quicker
    #[arg(long, value_name = "N", default_value_t = 4096, value_parser = clap::value_parser!(u32).range(1..))]
    table_mb: u32,
    /// 0 uses every core
    #[arg(long, value_name = "N", default_value_t = 0)]
    threads: u8,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    fill(args, BookBuilder::new)
}

/// Loads the book in `args.file`, solves the positions that `plan` finds missing, and saves it.
pub fn fill(args: &Args, plan: impl FnOnce(Book) -> BookBuilder) -> anyhow::Result<ExitCode> {
    let context = || format!("cannot go on with {}", args.file.display());
    let mut builder = plan(open(&args.file).with_context(context)?);
    save(&builder, &args.file)?;
    let mut progress = ProgressLine::new(Some(builder.total), "positions");
    let mut last_saved = Instant::now();
    builder.fill(thread_count(args.threads), mib_to_bytes(args.table_mb), |builder| {
        progress.show(builder.solved);
        if last_saved.elapsed() > CHECKPOINT_INTERVAL {
            last_saved = Instant::now();
            progress.clear();
            save(builder, &args.file)?;
        }
        anyhow::Ok(())
    })?;
    progress.clear();
    save(&builder, &args.file)?;
    Ok(ExitCode::SUCCESS)
}

/// Reads a book, or returns an empty book if the file does not exist.
fn open(file: &Path) -> anyhow::Result<Book> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Book::default()),
        read => Ok(Book::from_bytes(read?.into())?),
    }
}

/// Replaces the file atomically, so that killing the process at any moment leaves a valid book.
fn save(builder: &BookBuilder, file: &Path) -> anyhow::Result<()> {
    atomic_file::replace(file, "tmp", |temp_path| {
        let mut temp_file = fs::File::create(temp_path)?;
        temp_file.write_all(&builder.to_bytes())?;
        temp_file.sync_all()
    })?;
    Ok(writeln!(io::stdout(), "{} of {} positions saved", builder.solved, builder.total)?)
}
