//! `fourfall review`: grades every move of a game and explains its errors, as text or JSON.

use std::process::ExitCode;

use serde::Serialize;

use super::{
    explain, lines::parse_game, positions::PositionArgs, solver_options::SolverOptions, text,
};
use crate::engine::{
    Color, Column, Solver,
    coach::{
        grade::Grade,
        judgement::Judgement,
        key_moments::KeyMoments,
        reason::Reason,
        summary::{self, Accuracy, ReviewVerdict},
    },
};

/// The arguments of `fourfall review`.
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

/// The JSON form of one reviewed move. `docs/command-line.md` describes the fields.
#[derive(Serialize)]
struct ReviewedMoveJson {
    column: Column,
    score: i32,
    best_score: i32,
    best_columns: Vec<Column>,
    grade: Grade,
    reason: Option<String>,
    fact: Option<Reason>,
    deep: bool,
    key_moment: bool,
    explanation: Option<explain::ExplanationJson>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    // A single game argument is checked here, so that its error has no "position 1" prefix. Its
    // review also needs no blank line after it.
    let separator = match &args.games[..] {
        [game] => parse_game(game.trim()).map(|_| "")?,
        _ => "\n",
    };
    let solvers = vec![args.solver.solver()?];
    PositionArgs::from_arguments(args.games).answer_games(solvers, Ok, move |solver, _, game| {
        let review = solver.review(game, 0);
        let story = solver.key_moments(&review);
        if args.json {
            to_json(&review, &story, solver)
        } else {
            to_text(&review, &story) + separator
        }
    })
}

/// The explanation of a move, if the move is a key moment or changed the outcome.
fn explanation(
    judgement: &Judgement,
    story: &KeyMoments,
    solver: &mut Solver,
) -> Option<explain::ExplanationJson> {
    let Some(moment) = story.at_move(judgement.number()) else {
        return solver
            .explain(judgement.game_to_explain()?)
            .as_ref()
            .map(explain::ExplanationJson::new);
    };
    let mut json = explain::ExplanationJson::new(&moment.explanation);
    json.text = text::key_moment(moment);
    Some(json)
}

fn to_json(review: &[Judgement], story: &KeyMoments, solver: &mut Solver) -> String {
    let object = |judgement: &Judgement| ReviewedMoveJson {
        column: judgement.column,
        score: judgement.score.get(),
        best_score: judgement.best_score.get(),
        best_columns: judgement.scores.best_columns().collect(),
        grade: judgement.grade,
        reason: text::reason(judgement),
        fact: judgement.reason,
        deep: judgement.is_deep(),
        key_moment: story.at_move(judgement.number()).is_some(),
        explanation: explanation(judgement, story, solver),
    };
    serde_json::to_string(&review.iter().map(object).collect::<Vec<_>>()).unwrap_or_default()
}

fn to_text(review: &[Judgement], story: &KeyMoments) -> String {
    let mut lines = vec![text::verdict(ReviewVerdict::from_review(review))];
    if review.is_empty() {
        return lines.concat();
    }
    lines.extend(
        Color::ALL
            .map(|side| format!("{side} {}.", text::accuracy(Accuracy::for_side(review, side)))),
    );
    let moments = story.for_side(None);
    lines.extend(moments.first().map(|_| "\nKey moments:".into()));
    lines.extend(
        moments.iter().map(|moment| {
            format!("{:>4}. {}", moment.candidate.number(), text::key_moment(moment))
        }),
    );
    let headings = ["Errors that could be seen", "Deep slips, which take a solver to punish"];
    for (heading, errors) in headings.into_iter().zip(summary::errors_by_depth(review)) {
        if !errors.is_empty() {
            lines.push(format!("\n{heading}:"));
        }
        lines.extend(errors.iter().filter_map(|judgement| {
            Some(format!(
                "{:>4}. {} {}",
                judgement.number(),
                text::reason(judgement)?,
                text::advice(judgement)
            ))
        }));
    }
    lines.push("\nmove  side    column  grade       score  best  then, with best play".into());
    lines.extend(review.iter().map(|judgement| {
        let (number, side, grade) =
            (judgement.number(), judgement.mover().to_string(), judgement.grade.name());
        format!(
            "{number:>4}  {side:<6}  {:>6}  {grade:<10}  {:>5}  {:>4}  {}",
            judgement.column,
            judgement.score,
            judgement.best_score,
            text::forecast(judgement.forecast())
        )
    }));
    lines.join("\n")
}
