//! The options that configure the solver, which several commands share.

use std::num::NonZero;

use anyhow::Context;

use crate::engine::{Book, Solver};

/// The `--no-book` and `--table-mb` arguments.
#[derive(clap::Args)]
pub struct SolverOptions {
    /// Search the opening instead of looking it up
    #[arg(long)]
    no_book: bool,
    /// The size of each thread's table, in MiB
    #[arg(long, value_name = "N", default_value_t = Self::default().table_mb)]
    table_mb: u32,
}

impl Default for SolverOptions {
    fn default() -> Self {
        Self { no_book: false, table_mb: (Solver::DEFAULT_TABLE >> 20) as u32 }
    }
}

impl SolverOptions {
    pub fn solver(&self) -> anyhow::Result<Solver> {
        let solver = Solver::new(mib_to_bytes(self.table_mb))
            .with_context(|| format!("--table-mb {}", self.table_mb))?;
        Ok(if self.no_book { solver } else { solver.with_book(Book::built_in()) })
    }
}

pub fn mib_to_bytes(count: u32) -> usize {
    (count as usize).saturating_mul(1 << 20)
}

/// Resolves a `--threads` value, where 0 means one thread per core.
pub fn thread_count(requested: u8) -> usize {
    match requested {
        0 => std::thread::available_parallelism().map_or(1, NonZero::get),
        count => count.into(),
    }
}
