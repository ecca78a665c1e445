//! `fourfall puzzles`: generates one of the puzzle files in `data/`, on standard output.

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
    /// Make the daily puzzles instead, for this many weeks
    #[arg(long, value_name = "WEEKS", conflicts_with_all = ["each", "easy", "rush"])]
    daily: Option<u16>,
    /// Make the puzzles for puzzle rush instead, with this many for each step of a run
    #[arg(long, value_name = "N", conflicts_with_all = ["each", "easy"])]
    rush: Option<u16>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let per_goal = usize::from(args.each);
    let solver = SolverOptions::default().solver()?;
    let mut generator = PuzzleGenerator::new(solver, Solver::new(1 << 20)?, args.seed, per_goal);
    writeln!(io::stdout(), "{HEADER}")?;
    let puzzles = match (args.daily, args.rush) {
        (Some(weeks), _) => generator.daily_puzzles(weeks.into()),
        (_, Some(per_step)) => generator.rush_puzzles(per_step.into()),
        _ => {
            print_as_found(&mut generator, per_goal * GOAL_COUNT)?;
            generator.easy_puzzles(args.easy.into())
        }
    };
    puzzles.iter().try_for_each(|puzzle| writeln!(io::stdout(), "{puzzle}"))?;
    Ok(ExitCode::SUCCESS)
}

fn print_as_found(generator: &mut PuzzleGenerator, total: usize) -> io::Result<()> {
    let mut progress = ProgressLine::new(Some(total), "puzzles");
    for (puzzle, done) in generator.zip(1..) {
        progress.clear_before_output();
        writeln!(io::stdout(), "{puzzle}")?;
        progress.show(done);
    }
    progress.clear_before_output();
    Ok(())
}
