//! `fourfall convert`

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, anyhow};

use super::{complain, wording};
use crate::reading::{self, Counting, Form, SIZE_LIMIT};

#[derive(clap::Args)]
pub struct Args {
    /// Count columns from 0 where the text could count either way
    #[arg(long)]
    from_zero: bool,
    /// Cut a game that runs past its end, instead of refusing it
    #[arg(long)]
    cut: bool,
    /// Moves in digits, letters or cell names, links, or drawn boards. With none, reads standard input
    file: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let file = args.file.as_ref().filter(|file| *file != "-");
    let read = || {
        let input: Box<dyn Read> = match file {
            Some(file) => Box::new(File::open(file)?),
            None => Box::new(io::stdin()),
        };
        let mut bytes = Vec::new();
        input.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        reading::check_size(bytes.len())
            .and_then(|()| reading::read(&text, args.from_zero.then_some(Counting::FromZero)))
            .map_err(|problem| anyhow!(wording::problem(&problem)))
    };
    let entries = read()
        .with_context(|| file.map_or("standard input".into(), |file| file.display().to_string()))?;

    let mut status = ExitCode::SUCCESS;
    for entry in &entries {
        match entry
            .game
            .as_ref()
            .copied()
            .or_else(|problem| problem.cut().filter(|_| args.cut).ok_or(problem))
        {
            Ok(game) if game.moves().is_empty() => writeln!(io::stdout(), "start")?,
            Ok(game) => writeln!(io::stdout(), "{game}")?,
            Err(problem) => {
                let fix = if problem.cut().is_some() { " (--cut ends it there)" } else { "" };
                complain(&format!("line {}: {}{fix}", entry.line, wording::problem(problem)));
                status = ExitCode::FAILURE;
            }
        }
    }
    if io::stderr().is_terminal()
        && entries.iter().any(|entry| entry.form == Form::Board && entry.game.is_ok())
    {
        complain("a board does not show its moves, so their order is made up");
    }
    Ok(status)
}
