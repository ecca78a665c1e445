//! `fourfall solve` and `fourfall analyze`: print the exact score of a position or of its columns.

use std::process::ExitCode;

use super::{
    positions::PositionArgs,
    solver_options::{SolverOptions, thread_count},
};
use crate::engine::{Position, Solver};

/// The arguments of `fourfall solve`, `analyze` and `explain`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    solver: SolverOptions,
    /// Work on this many positions at once; 0 uses every core. Answers keep their order
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: u8,
    #[command(flatten)]
    pub positions: PositionArgs,
}

impl Args {
    /// Creates one solver per thread.
    pub fn solvers(&self) -> anyhow::Result<Vec<Solver>> {
        (0..thread_count(self.threads)).map(|_| self.solver.solver()).collect()
    }
}

pub fn score_text(solver: &mut Solver, position: Position) -> String {
    solver.solve(position).to_string()
}

/// The seven column scores, with `-` for a full column.
pub fn column_scores_text(solver: &mut Solver, position: Position) -> String {
    let scores = solver.analyze(position);
    scores.map(|score| score.map_or("-".into(), |score| score.to_string())).join(" ")
}

pub fn run(args: Args, answer: fn(&mut Solver, Position) -> String) -> anyhow::Result<ExitCode> {
    let solvers = args.solvers()?;
    args.positions.answer_positions(solvers, answer)
}
