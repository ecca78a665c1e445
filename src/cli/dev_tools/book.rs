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
    let mut draft = plan(
        open(&args.file).with_context(|| format!("cannot go on with {}", args.file.display()))?,
    );
    save(&draft, &args.file)?;
    let (mut progress, mut last_saved) =
        (ProgressLine::new(Some(draft.total), "positions"), Instant::now());
    draft.fill(thread_count(args.threads), mib_to_bytes(args.table_mb), |draft| {
        progress.show(draft.solved);
        if last_saved.elapsed() > CHECKPOINT_INTERVAL {
            last_saved = Instant::now();
            progress.clear();
            save(draft, &args.file)?;
        }
        anyhow::Ok(())
    })?;
    progress.clear();
    save(&draft, &args.file)?;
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
fn save(draft: &BookBuilder, file: &Path) -> anyhow::Result<()> {
    let replace = || {
        let temp_path = file.with_added_extension("tmp");
        let mut temp_file = fs::File::create(&temp_path)?;
        temp_file.write_all(&draft.to_bytes())?;
        temp_file.sync_all()?;
        fs::rename(temp_path, file)
    };
    replace().with_context(|| format!("cannot write {}", file.display()))?;
    Ok(writeln!(io::stdout(), "{} of {} positions saved", draft.solved, draft.total)?)
}
