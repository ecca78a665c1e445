//! `fourfall review`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use serde::Serialize;

use super::{lines::parse_game, solver_options::SolverOptions, wording};
use crate::engine::{
    Color, Column,
    coach::{
        grade::Grade,
        judgement::Judgement,
        reason::Reason,
        summary::{self, Accuracy, Verdict},
    },
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    solver: SolverOptions,
    /// Print an array with one object a move
    #[arg(long)]
    json: bool,
    /// The game's moves, such as 4453. It need not be finished
    game: String,
}

#[derive(Serialize)]
struct Json {
    column: Column,
    score: i32,
    best_score: i32,
    best_columns: Vec<Column>,
    grade: Grade,
    reason: Option<String>,
    fact: Option<Reason>,
    deep: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let game = parse_game(args.game.trim())?;
    let review = args.solver.solver()?.review(game, 0);
    let text = if args.json { as_json(&review)? } else { for_people(&review) };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

fn as_json(review: &[Judgement]) -> serde_json::Result<String> {
    let object = |it: &Judgement| Json {
        column: it.column,
        score: it.score.get(),
        best_score: it.best_score.get(),
        best_columns: it.scores.best_columns().collect(),
        grade: it.grade,
        reason: wording::reason(it),
        fact: it.reason,
        deep: it.is_deep(),
    };
    serde_json::to_string(&review.iter().map(object).collect::<Vec<_>>())
}

fn for_people(review: &[Judgement]) -> String {
    let mut lines = vec![wording::verdict(Verdict::of(review))];
    if review.is_empty() {
        return lines.concat();
    }
    lines.extend(
        Color::ALL.map(|side| format!("{side} {}.", wording::accuracy(Accuracy::of(review, side)))),
    );
    let headings = ["Errors that could be seen", "Deep slips, which take a solver to punish"];
    for (heading, errors) in headings.into_iter().zip(summary::errors(review)) {
        if !errors.is_empty() {
            lines.push(format!("\n{heading}:"));
        }
        lines.extend(errors.iter().filter_map(|it| {
            Some(format!("{:>4}. {} {}", it.number(), wording::reason(it)?, wording::advice(it)))
        }));
    }
    lines.push("\nmove  side    column  grade       score  best  then, with best play".into());
    lines.extend(review.iter().map(|it| {
        let (number, side, grade) = (it.number(), it.mover().to_string(), it.grade.name());
        format!(
            "{number:>4}  {side:<6}  {:>6}  {grade:<10}  {:>5}  {:>4}  {}",
            it.column,
            it.score,
            it.best_score,
            wording::forecast(it.forecast())
        )
    }));
    lines.join("\n")
}
