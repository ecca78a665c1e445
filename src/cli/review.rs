//! `fourfall review`: grades every move of a game and explains its errors, as text or JSON.

use std::process::ExitCode;

use serde::Serialize;

use super::{
    explain::ExplanationJson, lines::parse_game, move_reason::ComparisonJson,
    positions::PositionArgs, solver_options::SolverOptions, text,
};
use crate::engine::{
    Color, Column, Solver,
    coach::{
        error_fact::ErrorFact,
        explanation::Explanation,
        grade::Grade,
        judgement::Judgement,
        key_moments::{KeyMoment, KeyMoments, MomentKind},
        story::GameStory,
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
    fact: Option<ErrorFact>,
    deep: bool,
    key_moment: bool,
    explanation: Option<ExplanationJson>,
    comparison: Option<ComparisonJson>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    // A single game argument is checked here, so that its error has no "position 1" prefix. Its
    // review also needs no blank line after it.
    let separator = match &args.games[..] {
        [game] => parse_game(game.trim()).map(|_| "")?,
        _ => "\n",
    };
    let solvers = vec![args.solver.solver()?];
    PositionArgs { positions: args.games }.answer_games(solvers, Ok, move |solver, _, game| {
        let review = solver.review(game, 0);
        let key_moments = KeyMoments::new(&review);
        if args.json {
            return to_json(&review, &key_moments, solver);
        }
        to_text(&review, &key_moments, solver) + separator
    })
}

/// The explanation of a move, if the move is a key moment or changed the outcome.
fn explanation(
    judgement: &Judgement,
    key_moments: &KeyMoments,
    solver: &mut Solver,
) -> Option<ExplanationJson> {
    let Some(moment) = key_moments.at_ply(judgement.ply()) else {
        return solver.explain(judgement.game_to_explain()?).as_ref().map(ExplanationJson::new);
    };
    let explanation = explain_moment(moment, key_moments, solver)?;
    let mut json = ExplanationJson::new(&explanation);
    json.text = text::key_moment(moment, &explanation);
    Some(json)
}

/// The reasons for the move and for a better one, if the move is a key moment that had a better one.
fn comparison(
    judgement: &Judgement,
    key_moments: &KeyMoments,
    solver: &mut Solver,
) -> Option<ComparisonJson> {
    let error = key_moments.at_ply(judgement.ply()).filter(|moment| moment.has_better_move())?;
    ComparisonJson::new(error.judgement, solver)
}

fn explain_moment(moment: KeyMoment, all: &KeyMoments, solver: &mut Solver) -> Option<Explanation> {
    match moment.kind {
        MomentKind::Finish => all.finish.clone(),
        _ => solver.explain(moment.game_to_explain()),
    }
}

fn to_json(review: &[Judgement], key_moments: &KeyMoments, solver: &mut Solver) -> String {
    let object = |judgement: &Judgement| ReviewedMoveJson {
        column: judgement.column,
        score: judgement.score.get(),
        best_score: judgement.best_score.get(),
        best_columns: judgement.scores.best_columns().collect(),
        grade: judgement.grade,
        reason: text::reason(judgement),
        fact: judgement.fact,
        deep: judgement.is_deep(),
        key_moment: key_moments.at_ply(judgement.ply()).is_some(),
        explanation: explanation(judgement, key_moments, solver),
        comparison: comparison(judgement, key_moments, solver),
    };
    serde_json::to_string(&review.iter().map(object).collect::<Vec<_>>()).unwrap_or_default()
}

fn to_text(review: &[Judgement], key_moments: &KeyMoments, solver: &mut Solver) -> String {
    let mut lines = vec![text::verdict(ReviewVerdict::from_review(review))];
    if review.is_empty() {
        return lines.concat();
    }
    for side in Color::ALL {
        lines.push(format!("{side} {}.", text::accuracy(Accuracy::for_side(review, side))));
    }
    let moments = GameStory::new(review, key_moments, None).moments;
    lines.extend(moments.first().map(|_| "\nKey moments:".into()));
    for moment in moments {
        let Some(explanation) = explain_moment(moment, key_moments, solver) else { continue };
        lines.push(format!("{:>4}. {}", moment.ply(), text::key_moment(moment, &explanation)));
    }
    let headings = ["Errors that could be seen", "Deep slips, which take a solver to punish"];
    for (heading, errors) in headings.into_iter().zip(summary::errors_by_depth(review)) {
        if !errors.is_empty() {
            lines.push(format!("\n{heading}:"));
        }
        for error in &errors {
            let Some(reason) = text::reason(error) else { continue };
            lines.push(format!("{:>4}. {reason} {}", error.ply(), text::advice(error)));
        }
    }
    lines.push("\nmove  side    column  grade       score  best  then, with best play".into());
    for judgement @ Judgement { column, score, best_score: best, .. } in review {
        let (number, grade) = (judgement.ply(), judgement.grade.name());
        let side = judgement.mover().to_string();
        let row =
            format!("{number:>4}  {side:<6}  {column:>6}  {grade:<10}  {score:>5}  {best:>4}");
        lines.push(format!("{row}  {}", text::forecast(judgement.forecast())));
    }
    lines.join("\n")
}
