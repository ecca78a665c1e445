//! `fourfall puzzles`: generates the puzzle file, `data/puzzles.txt`, on standard output.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::cli::{progress::ProgressLine, solver_options::SolverOptions};
use crate::engine::{
    Solver,
    puzzle_set::{
        HEADER,
        generator::{GOAL_COUNT, PuzzleGenerator},
    },
};

/// The arguments of `fourfall puzzles`.
#[derive(clap::Args)]
pub struct Args {
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many to make of each goal: a win in 2 to 7 moves, and holding
    #[arg(long, value_name = "N", default_value_t = 350)]
    each: u16,
    /// How many to add of each easy kind: four at once and a plain block, on a diagonal and not
    #[arg(long, value_name = "N", default_value_t = 0)]
    easy: u16,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let per_goal = usize::from(args.each);
    let solver = SolverOptions::default().solver()?;
    let mut generator = PuzzleGenerator::new(solver, Solver::new(1 << 20)?, args.seed, per_goal);
    let mut progress = ProgressLine::new(Some(per_goal * GOAL_COUNT), "puzzles");
    writeln!(io::stdout(), "{HEADER}")?;
    for (puzzle, done) in generator.by_ref().zip(1..) {
        progress.clear_before_output();
        writeln!(io::stdout(), "{puzzle}")?;
        progress.show(done);
    }
    progress.clear_before_output();
    for puzzle in generator.easy_puzzles(args.easy.into()) {
        writeln!(io::stdout(), "{puzzle}")?;
    }
    Ok(ExitCode::SUCCESS)
}
