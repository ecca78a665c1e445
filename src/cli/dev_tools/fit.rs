//! `fourfall fit`: regenerates the move-ordering weights in `data/ordering.bin`, and the book's
//! scores for positions of 11 to 14 discs.
//!
//! This is a hidden tool for working on the solver. Its interface is not stable.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
    str::FromStr,
};

use anyhow::anyhow;

use super::book;
use crate::engine::{
    Book,
    solver::fit::{CostEstimator, OrderingTrainer, Sample, Sampler, Shortlist, SolveCost},
};

// The subcommands of `fourfall fit`. Not a doc comment, because clap would add it to the help.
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
    /// Print the nodes that it takes to solve random positions of 11 to 14 discs
    Efforts {
        #[arg(long)]
        seed: u64,
        #[arg(long)]
        positions: usize,
    },
    /// Add to a book the positions that are likely to be hard, going by the efforts on standard input
    Extend {
        /// How many of 11 discs, of 12, of 13 and of 14
        #[arg(long, required = true, value_delimiter = ',')]
        positions: Vec<usize>,
        #[command(flatten)]
        book: book::Args,
    },
    /// Copy an extended book with only the hardest of those, going by the efforts on standard input
    Prune {
        #[arg(long)]
        positions: usize,
        book: PathBuf,
        output: PathBuf,
    },
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args {
        Args::Sample { seed, positions } => {
            let mut sampler = Sampler::new(seed)?;
            let mut out = BufWriter::new(io::stdout().lock());
            for _ in 0..positions {
                for sample in sampler.sample_position() {
                    writeln!(out, "{sample}")?;
                }
                out.flush()?;
            }
        }
        Args::Train { epochs, output } => {
            let samples: Vec<Sample> = read_samples()?;
            let mut trainer = OrderingTrainer::new(0);
            let fraction = |epoch| f32::from(epoch) / f32::from(epochs);
            for epoch in 0..epochs {
                let regret = trainer.epoch(&samples, fraction(epoch)..fraction(epoch + 1));
                writeln!(io::stdout(), "epoch {}: regret {regret:.4}", epoch + 1)?;
            }
            fs::write(output, trainer.to_bytes())?;
        }
        Args::Efforts { seed, positions } => {
            let mut costs = SolveCost::measure(seed)?.take(positions);
            costs.try_for_each(|cost| writeln!(io::stdout(), "{cost}"))?;
        }
        Args::Extend { positions, book } => {
            let estimator = CostEstimator::fit(&read_samples()?);
            let plan = |book| Shortlist::new(&estimator).book_builder(book, &positions);
            return book::fill(&book, plan);
        }
        Args::Prune { positions, book, output } => {
            let book = Book::from_bytes(fs::read(book)?.into())?;
            let estimator = CostEstimator::fit(&read_samples()?);
            fs::write(output, Shortlist::new(&estimator).pruned_book(&book, positions))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn read_samples<T: FromStr<Err = &'static str>>() -> anyhow::Result<Vec<T>> {
    let mut samples = Vec::new();
    for (line, number) in io::stdin().lines().zip(1_u64..) {
        samples.push(line?.parse().map_err(|error| anyhow!("line {number}: {error}"))?);
    }
    anyhow::ensure!(!samples.is_empty(), "there are no samples on standard input");
    Ok(samples)
}
