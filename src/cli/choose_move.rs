//! `fourfall move`: prints the column that a computer player chooses in each position.

use std::process::ExitCode;

use super::{positions::PositionArgs, solver_options::SolverOptions};
use crate::engine::arena::Contestant;

/// The arguments of `fourfall move`.
#[derive(clap::Args)]
pub struct Args {
    /// Who chooses: classic, easy, hard, expert, perfect, level-1 to level-10, random or minimax:PLIES[:THREE:TWO]
    #[arg(long, value_name = "SEAT")]
    opponent: Contestant,
    /// Decides ties, and what a level notices. The same seed gives the same column
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    positions: PositionArgs,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let solvers = vec![SolverOptions::default().solver()?];
    args.positions.answer_positions(solvers, move |solver, position| {
        args.opponent.choose(position, args.seed, solver).to_string()
    })
}
