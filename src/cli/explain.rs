//! `fourfall explain`: prints why each position is won or drawn, as one JSON object per line.

use std::process::ExitCode;

use serde::Serialize;

use super::{solve, text};
use crate::engine::{
    Cell, Color, Game,
    coach::{
        draw::DrawObstacle,
        explanation::{Explanation, Proof},
        idea::Idea,
    },
};

/// The JSON form of an [`Explanation`]. `docs/command-line.md` describes the fields.
#[derive(Serialize)]
pub struct ExplanationJson {
    position: String,
    winner: Option<&'static str>,
    #[serde(flatten)]
    picture: PictureJson,
    line: String,
    cells: Vec<Cell>,
    four: Vec<Cell>,
    needs: Vec<Cell>,
    idea: Option<&'static str>,
    pub text: String,
}

/// The JSON form of a [`Proof`], which the docs call a picture.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum PictureJson {
    Threats {
        run: String,
    },
    Zugzwang {
        winner_gets: Vec<Cell>,
        loser_gets: Vec<Cell>,
        twins: Vec<[Cell; 2]>,
        threats: Vec<Cell>,
    },
    Draw {
        red: ObstacleJson,
        yellow: ObstacleJson,
    },
}

/// The JSON form of a [`DrawObstacle`]: what stops one side from winning a drawn position.
#[derive(Serialize)]
struct ObstacleJson {
    by: &'static str,
    cells: Vec<Cell>,
}

pub fn run(args: solve::Args) -> anyhow::Result<ExitCode> {
    let unfinished = |game: Game| Ok(game.position().map(|_| game)?);
    let solvers = args.solvers()?;
    args.positions.answer_games(solvers, unfinished, |solver, _, game| {
        let json = solver.explain(game).as_ref().map(ExplanationJson::new);
        serde_json::to_string(&json).unwrap_or_default()
    })
}

impl ExplanationJson {
    pub fn new(explanation: &Explanation) -> Self {
        let target = explanation.target();
        Self {
            position: explanation.from.to_notation(),
            winner: explanation.winner().map(Color::name),
            picture: PictureJson::new(&explanation.proof),
            line: moves_between(explanation.from, explanation.line_end),
            cells: explanation.key_cells(),
            four: target.iter().flat_map(|target| target.four.cells()).collect(),
            needs: target.map(|target| target.needs(explanation.from.board())).unwrap_or_default(),
            idea: Idea::from_explanation(explanation).map(text::idea_code),
            text: text::explanation(explanation),
        }
    }
}

impl PictureJson {
    fn new(proof: &Proof) -> Self {
        match proof {
            Proof::Threats(run) => Self::Threats { run: moves_between(run.from, run.won) },
            Proof::Zugzwang(plan) => Self::Zugzwang {
                winner_gets: plan.cells_for(plan.winner()),
                loser_gets: plan.cells_for(!plan.winner()),
                twins: plan.twins.clone(),
                threats: plan.threats(),
            },
            Proof::Draw([red, yellow]) => {
                Self::Draw { red: ObstacleJson::new(red), yellow: ObstacleJson::new(yellow) }
            }
        }
    }
}

impl ObstacleJson {
    fn new(obstacle: &DrawObstacle) -> Self {
        let by = match obstacle {
            DrawObstacle::NoRoom => "no_room",
            DrawObstacle::BlockedByFollowUp(_) => "shut_out",
            DrawObstacle::WrongRows(_) => "wrong_rows",
            DrawObstacle::NoThreats => "no_threats",
            DrawObstacle::Unproved(_) => "unproved",
        };
        Self { by, cells: obstacle.cells().to_vec() }
    }
}

/// The moves that lead from `from` to `to`, as column digits.
pub fn moves_between(from: Game, to: Game) -> String {
    to.moves().iter().skip(from.moves().len()).map(ToString::to_string).collect()
}
