//! `fourfall bench`: times the solver on a file of positions, and checks the expected scores.

use std::{
    fs::File,
    io::{self, BufReader, Write},
    path::PathBuf,
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::Context;

use crate::cli::{
    lines::{self, InputLine},
    progress::ProgressLine,
    solver_options::SolverOptions,
};
use crate::engine::Position;

/// The arguments of `fourfall bench`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    solver: SolverOptions,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
    /// Lines of POSITION SCORE
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let cases = read_cases(&args.file).with_context(|| args.file.display().to_string())?;
    let mut solver = args.solver.solver()?;
    let mut progress = ProgressLine::new(Some(cases.len()), "positions");
    let (mut wrong, mut total, mut longest) = (0, Duration::ZERO, Duration::ZERO);
    for (done, &(position, expected)) in cases.iter().enumerate() {
        progress.show(done);
        solver.forget();
        let started = Instant::now();
        let score = solver.solve(position);
        let time = started.elapsed();
        wrong += usize::from(score.get() != expected);
        (total, longest) = (total + time, longest.max(time));
    }
    progress.clear();

    let count = cases.len() as f64;
    let micros = |time: Duration| time.as_secs_f64() * 1e6;
    let stats = [
        ("positions", count.to_string()),
        ("wrong", wrong.to_string()),
        ("mean_us", format!("{:.2}", micros(total) / count)),
        ("max_us", format!("{:.2}", micros(longest))),
        ("mean_nodes", format!("{:.1}", solver.nodes() as f64 / count)),
    ];
    if args.json {
        let members = stats.map(|(name, value)| format!("\"{name}\":{value}"));
        writeln!(io::stdout(), "{{{}}}", members.join(","))?;
    } else {
        for (name, value) in stats {
            writeln!(io::stdout(), "{name:<10} {value:>14}")?;
        }
    }
    Ok(if wrong == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Parses the whole file, so that a bad line is reported before anything is timed.
fn read_cases(file: &PathBuf) -> anyhow::Result<Vec<(Position, i32)>> {
    let mut cases = Vec::new();
    for line in lines::read(BufReader::new(File::open(file)?)) {
        let line = line?;
        cases.push(parse_case(&line).context(line.location)?);
    }
    anyhow::ensure!(!cases.is_empty(), "it has no positions");
    Ok(cases)
}

fn parse_case(line: &InputLine) -> anyhow::Result<(Position, i32)> {
    let words: Vec<_> = line.text.split_whitespace().collect();
    let score = words.get(1).and_then(|word| word.parse().ok());
    // A score is required here, so `2 1` is not ambiguous.
    let game = if words.len() == 2 { lines::parse_game(words[0]) } else { line.game() };
    Ok((game?.position()?, score.context("no score after the position")?))
}
