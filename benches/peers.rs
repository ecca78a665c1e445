//! Benchmarks the solver against other solvers, on files of `POSITION [SCORE]` lines. Run it with
//! `scripts/bench peers`.
//!
//! Each solver has one thread, no book, and a 64 MB table that is cleared (untimed) before each
//! position. The solvers take turns on each position, so that machine noise affects them equally.

use std::{
    error::Error,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    time::Instant,
};

use fourfall::engine::{Game, Solver};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// A solver under test. It returns a position's score, the seconds taken and the node count.
type Contender = Box<dyn FnMut(&str) -> Result<(i32, f64, u64)>>;

fn timed(solve: impl FnOnce() -> i32) -> (i32, f64) {
    let started = Instant::now();
    (solve(), started.elapsed().as_secs_f64())
}

fn fourfall() -> Result<Contender> {
    let mut solver = Solver::new(Solver::DEFAULT_TABLE)?;
    Ok(Box::new(move |moves| {
        let (position, before) = (moves.parse::<Game>()?.position()?, solver.nodes());
        solver.forget();
        let (score, seconds) = timed(|| solver.solve(position).get());
        Ok((score, seconds, solver.nodes() - before))
    }))
}

fn connect_four_ai() -> Contender {
    let mut solver = connect_four_ai::Solver::empty();
    Box::new(move |moves| {
        let position = connect_four_ai::Position::from_moves(moves)?;
        solver.reset();
        let (score, seconds) = timed(|| solver.solve(&position).into());
        Ok((score, seconds, solver.explored_positions as u64))
    })
}

/// Runs an external solver, which must answer each line of moves with `SCORE SECONDS NODES`.
fn program(command: &str) -> Result<Contender> {
    let mut child = Command::new("sh")
        .args(["-c", command])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let mut responses = BufReader::new(output).lines();
    Ok(Box::new(move |moves| {
        writeln!(input, "{moves}")?;
        let response = responses.next().ok_or("a peer has stopped")??;
        let [score, seconds, nodes] = response.split(' ').collect::<Vec<_>>()[..] else {
            return Err(response.into());
        };
        Ok((score.parse()?, seconds.parse()?, nodes.parse()?))
    }))
}

/// Each argument is `FILE`, `FILE:LINES` to use only a file's first lines, `NAME=COMMAND` to add a
/// solver, or `NAME=` to remove a solver.
fn main() -> Result<()> {
    let (peers, files): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).filter(|arg| arg != "--bench").partition(|arg| arg.contains('='));
    let mut contenders = vec![("Fourfall", fourfall()?), ("connect-four-ai", connect_four_ai())];
    for (name, command) in peers.iter().filter_map(|peer| peer.split_once('=')) {
        contenders.retain(|&(existing, _)| existing != name);
        if !command.is_empty() {
            contenders.push((name, program(command)?));
        }
    }
    for file in &files {
        let (path, max_lines) =
            file.split_once(':').map_or(Ok((file.as_str(), usize::MAX)), |(path, max_lines)| {
                max_lines.parse().map(|max_lines| (path, max_lines))
            })?;
        let text = std::fs::read_to_string(path)?;
        let (mut totals, mut count) = (vec![(0.0, 0); contenders.len()], 0.0);
        for mut words in text.lines().take(max_lines).map(str::split_whitespace) {
            let Some(moves) = words.next() else { continue };
            let mut expected = words.next().map(str::parse).transpose()?;
            for ((name, solve), total) in contenders.iter_mut().zip(&mut totals) {
                let (score, seconds, nodes) = solve(moves)?;
                assert_eq!(score, *expected.get_or_insert(score), "{name} on {moves}");
                *total = (total.0 + seconds, total.1 + nodes);
            }
            count += 1.0;
        }
        println!("{file}");
        for ((name, _), &(seconds, nodes)) in contenders.iter().zip(&totals) {
            let (micros, nodes, ratio) =
                (seconds * 1e6 / count, nodes as f64 / count, seconds / totals[0].0);
            println!("  {name:<16} {micros:>12.1} µs {nodes:>12.0} nodes {ratio:>6.1} times");
        }
    }
    Ok(())
}
