//! `fourfall review`

use std::process::ExitCode;

use serde::Serialize;

use super::{
    explain, lines::parse_game, positions::Positions, solver_options::SolverOptions, text,
};
use crate::engine::{
    Color, Column, Solver,
    coach::{
        grade::Grade,
        judgement::Judgement,
        reason::Reason,
        story::Story,
        summary::{self, Accuracy, Verdict},
    },
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    solver: SolverOptions,
    /// Print a line for each game: an array with one object a move
    #[arg(long)]
    json: bool,
    /// A game's moves, such as 4453. It need not be finished. With none, reads one a line from standard input
    #[arg(value_name = "GAME")]
    games: Vec<String>,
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
    key_moment: bool,
    explanation: Option<explain::Json>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    // One game alone needs no number in its message, and no blank line after it.
    let gap = match &args.games[..] {
        [game] => parse_game(game.trim()).map(|_| "")?,
        _ => "\n",
    };
    let solvers = vec![args.solver.solver()?];
    Positions::from_arguments(args.games).answer_lines(solvers, Ok, move |solver, _, game| {
        let review = solver.review(game, 0);
        let story = solver.story(&review);
        if args.json { as_json(&review, &story, solver) } else { for_people(&review, &story) + gap }
    })
}

/// That of a key moment, or else of any move that changed the outcome.
fn explanation(it: &Judgement, story: &Story, solver: &mut Solver) -> Option<explain::Json> {
    let Some(moment) = story.at(it.number()) else {
        return solver.explain(it.subject()?).as_ref().map(explain::Json::of);
    };
    let mut json = explain::Json::of(&moment.explanation);
    json.text = text::moment(moment);
    Some(json)
}

fn as_json(review: &[Judgement], story: &Story, solver: &mut Solver) -> String {
    let object = |it: &Judgement| Json {
        column: it.column,
        score: it.score.get(),
        best_score: it.best_score.get(),
        best_columns: it.scores.best_columns().collect(),
        grade: it.grade,
        reason: text::reason(it),
        fact: it.reason,
        deep: it.is_deep(),
        key_moment: story.at(it.number()).is_some(),
        explanation: explanation(it, story, solver),
    };
    serde_json::to_string(&review.iter().map(object).collect::<Vec<_>>()).unwrap_or_default()
}

fn for_people(review: &[Judgement], story: &Story) -> String {
    let mut lines = vec![text::verdict(Verdict::of(review))];
    if review.is_empty() {
        return lines.concat();
    }
    lines.extend(
        Color::ALL.map(|side| format!("{side} {}.", text::accuracy(Accuracy::of(review, side)))),
    );
    let moments = story.for_side(None);
    lines.extend(moments.first().map(|_| "\nKey moments:".into()));
    lines.extend(moments.iter().map(|it| format!("{:>4}. {}", it.lead.number(), text::moment(it))));
    let headings = ["Errors that could be seen", "Deep slips, which take a solver to punish"];
    for (heading, errors) in headings.into_iter().zip(summary::errors(review)) {
        if !errors.is_empty() {
            lines.push(format!("\n{heading}:"));
        }
        lines.extend(errors.iter().filter_map(|it| {
            Some(format!("{:>4}. {} {}", it.number(), text::reason(it)?, text::advice(it)))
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
            text::forecast(it.forecast())
        )
    }));
    lines.join("\n")
}
