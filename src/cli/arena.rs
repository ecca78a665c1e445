//! `fourfall arena`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Context;

use super::{progress::Progress, solver_options::SolverOptions};
use crate::engine::arena::{Contestant, Match, Openings, Results};

#[derive(clap::Args)]
pub struct Args {
    /// Two or more of classic, easy, hard, expert, perfect, level-1 to level-10, random and minimax:PLIES[:THREE:TWO]. Each plays the next
    #[arg(value_name = "SEAT", num_args = 2.., required = true)]
    seats: Vec<Contestant>,
    /// Games in each match: half with either colour, so an odd number is rounded up
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Draws the openings and the players' chances. The same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The number of random moves in each opening
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u8).range(..=20))]
    opening_plies: u8,
    /// Use any opening, not only those that are drawn with best play
    #[arg(long)]
    any_opening: bool,
    /// Do not count thrown wins and draws, which takes the solver
    #[arg(long)]
    quick: bool,
    /// Print one JSON object a line for each match, with the first seat's results
    #[arg(long)]
    json: bool,
}

/// A match, from the first seat's side.
#[derive(serde::Serialize)]
struct Report {
    first: String,
    second: String,
    won: u32,
    drawn: u32,
    lost: u32,
    /// Built-in players never forfeit.
    forfeits: u32,
    won_as_red: u32,
    won_as_yellow: u32,
    score: f64,
    margin: f64,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut solver = SolverOptions::default().solver()?;
    let pairs = args.games.div_ceil(2) as usize;
    let mut progress = Progress::new(Some(2 * pairs * (args.seats.len() - 1)), "games");
    for (played, &sides) in args.seats.array_windows().enumerate() {
        let mut openings = Openings::new(args.seed, args.opening_plies.into(), !args.any_opening);
        let mut contest = Match::new(sides, !args.quick);
        for pair in 0..pairs {
            progress.show(2 * (played * pairs + pair));
            let (opening, seed) = openings.draw(&mut solver).with_context(|| {
                format!("found no drawn opening of {} moves; try --any-opening", args.opening_plies)
            })?;
            contest.play_both_ways(opening, seed, &mut solver);
        }
        progress.make_way_for_output();
        if args.json {
            let [results, _] = contest.results();
            writeln!(io::stdout(), "{}", serde_json::to_string(&report(sides, results))?)?;
        } else {
            let gap = if played == 0 { "" } else { "\n" };
            writeln!(io::stdout(), "{gap}{}", table(sides, contest.results(), !args.quick))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn report([first, second]: [Contestant; 2], results: Results) -> Report {
    let score = results.score();
    Report {
        first: first.to_string(),
        second: second.to_string(),
        won: results.wins,
        drawn: results.draws,
        lost: results.losses,
        forfeits: 0,
        won_as_red: results.wins_as_red,
        won_as_yellow: results.wins - results.wins_as_red,
        score: score.mean,
        margin: score.margin,
    }
}

fn table(sides: [Contestant; 2], results: [Results; 2], audited: bool) -> String {
    let names = sides.map(|side| side.to_string());
    let width = names.iter().map(String::len).max().unwrap_or(0);
    let thrown = if audited { "  threw a win  threw a draw" } else { "" };
    let mut table = format!(
        "{:width$}  {:>19}  {:>19}  {:>19}  {:>14}{thrown}",
        "", "wins", "draws", "losses", "score"
    );
    for (name, results) in names.iter().zip(results) {
        let [wins, draws, losses] = [results.wins, results.draws, results.losses]
            .map(|count| format!("{count} ({})", results.share(count)));
        table += &format!(
            "\n{name:width$}  {wins:>19}  {draws:>19}  {losses:>19}  {:>14}",
            results.score().to_string()
        );
        if audited {
            let [win, draw] = [results.threw_a_win, results.threw_a_draw]
                .map(|games| 100.0 * results.share(games).mean);
            table += &format!("  {win:>10.1}%  {draw:>11.1}%");
        }
    }
    table
}
