//! `fourfall move`

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{positions::Positions, solver_options::SolverOptions};
use crate::engine::{Opponent, Seat};

#[derive(clap::Args)]
pub struct Args {
    /// Who chooses the move
    #[arg(long, value_name = "SEAT", value_parser = opponent_parser())]
    opponent: Opponent,
    /// Decides between equally good columns; 0 takes them in centre order
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    positions: Positions,
}

fn opponent_parser() -> impl TypedValueParser<Value = Opponent> {
    let names = Opponent::ALL.iter().map(|&opponent| Seat::Computer(opponent).name());
    PossibleValuesParser::new(names).try_map(|name| match name.parse() {
        Ok(Seat::Computer(opponent)) => Ok(opponent),
        _ => Err("not a computer's seat"),
    })
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    args.positions.answer_each(vec![SolverOptions::default().solver()?], move |solver, position| {
        args.opponent.choose(position, args.seed, solver).to_string()
    })
}
