//! The `fourfall` command line: argument parsing and dispatch. Each subcommand has its own module.
//!
//! clap turns the doc comments on argument fields and subcommand variants into `--help` text.

mod atomic_file;
#[cfg(feature = "ssr")]
mod backup;
mod choose_move;
mod convert;
#[cfg(feature = "ssr")]
mod database_option;
mod dev_tools;
mod explain;
#[cfg(feature = "ssr")]
mod export_site;
mod lines;
mod matches;
mod move_reason;
mod positions;
mod progress;
mod review;
#[cfg(feature = "ssr")]
mod serve;
#[cfg(feature = "ssr")]
mod site_options;
mod solve;
mod solver_options;
mod text;

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use self::dev_tools::{bench, book, fit, puzzles};

/// Four in a row: a web app, and its engine for scripts.
#[derive(Parser)]
#[command(name = "fourfall", version, args_conflicts_with_subcommands = true)]
#[cfg_attr(not(feature = "ssr"), command(arg_required_else_help = true))]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[cfg(feature = "ssr")]
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Serve the game (the default)
    #[cfg(feature = "ssr")]
    Serve(serve::Args),
    /// Print the column that an opponent plays in each position
    Move(choose_move::Args),
    /// Print each position's exact score
    Solve(solve::Args),
    /// Print the exact score of each column of each position
    Analyze(solve::Args),
    /// Say why each position is won or drawn, as JSON
    Explain(solve::Args),
    /// Grade every move of a game, and explain its errors
    Review(review::Args),
    /// Read games as people write them, and print each as a position
    Convert(convert::Args),
    /// Play seeded matches between opponents
    Arena(matches::Args),
    /// Write the app as static files, for any file host
    #[cfg(feature = "ssr")]
    ExportSite(export_site::Args),
    /// Copy the SQLite database to a file, while the server runs
    #[cfg(feature = "ssr")]
    Backup(backup::Args),
    /// Time the solver on a file of positions, and check its scores
    Bench(bench::Args),
    /// Make the opening book, or go on with one that was interrupted
    Book(book::Args),
    /// Make a file of puzzles, on standard output
    Puzzles(puzzles::Args),
    #[command(subcommand, hide = true)]
    Fit(fit::Args),
}

/// Parses the process's arguments and runs the subcommand. A closed output pipe counts as success.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        Some(CliCommand::Move(args)) => choose_move::run(args),
        Some(CliCommand::Solve(args)) => solve::run(args, solve::score_text),
        Some(CliCommand::Analyze(args)) => solve::run(args, solve::column_scores_text),
        Some(CliCommand::Explain(args)) => explain::run(args),
        Some(CliCommand::Review(args)) => review::run(args),
        Some(CliCommand::Convert(args)) => convert::run(&args),
        Some(CliCommand::Arena(args)) => matches::run(&args),
        Some(CliCommand::Puzzles(args)) => puzzles::run(&args),
        #[cfg(feature = "ssr")]
        Some(CliCommand::ExportSite(args)) => export_site::run(args),
        #[cfg(feature = "ssr")]
        Some(CliCommand::Backup(args)) => backup::run(args),
        Some(CliCommand::Bench(args)) => bench::run(&args),
        Some(CliCommand::Book(args)) => book::run(&args),
        Some(CliCommand::Fit(args)) => fit::run(args),
        #[cfg(feature = "ssr")]
        Some(CliCommand::Serve(args)) => serve::run(args),
        #[cfg(feature = "ssr")]
        None => serve::run(cli.serve),
        #[cfg(not(feature = "ssr"))]
        None => Err(anyhow::anyhow!("this build has no server; see `fourfall --help`")),
    };
    result.unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(is_broken_pipe) {
            return ExitCode::SUCCESS;
        }
        print_diagnostic(&format!("{error:#}"));
        ExitCode::FAILURE
    })
}

/// Prints `fourfall: MESSAGE` to standard error, and returns false if the pipe is broken. Unlike
/// `eprintln!`, it does not panic when standard error is closed.
fn print_diagnostic(message: &str) -> bool {
    !writeln!(io::stderr(), "fourfall: {message}").as_ref().is_err_and(is_broken_pipe)
}

fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}
