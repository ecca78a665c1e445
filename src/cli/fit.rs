//! `fourfall fit`: remakes `data/ordering.bin`. A tool for working on the solver, and no promise to anyone else.

use std::{
    fs,
    io::{self, BufRead, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::anyhow;

use crate::engine::solver::fit::{Sample, Sampler, Trainer};

#[derive(clap::Subcommand)]
pub enum Args {
    /// Print samples from searches of random positions, made with this build's ordering
    Sample {
        #[arg(long)]
        seed: u64,
        #[arg(long)]
        positions: u32,
    },
    /// Fit weights to the samples on standard input
    Train {
        #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..))]
        epochs: u16,
        output: PathBuf,
    },
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args {
        Args::Sample { seed, positions } => {
            let (mut sampler, mut out) = (Sampler::new(seed)?, BufWriter::new(io::stdout().lock()));
            for _ in 0..positions {
                sampler.next_position().iter().try_for_each(|sample| writeln!(out, "{sample}"))?;
                out.flush()?;
            }
        }
        Args::Train { epochs, output } => {
            let read = |(line, number): (io::Result<String>, u64)| {
                line?.parse().map_err(|error| anyhow!("line {number}: {error}"))
            };
            let samples: Vec<Sample> =
                io::stdin().lock().lines().zip(1..).map(read).collect::<Result<_, _>>()?;
            anyhow::ensure!(!samples.is_empty(), "there are no samples on standard input");
            let (mut trainer, share) =
                (Trainer::new(0), |epoch| f32::from(epoch) / f32::from(epochs));
            for epoch in 0..epochs {
                writeln!(
                    io::stdout(),
                    "epoch {}: regret {:.4}",
                    epoch + 1,
                    trainer.epoch(&samples, share(epoch)..share(epoch + 1))
                )?;
            }
            fs::write(output, trainer.rounded())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
