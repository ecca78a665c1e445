//! `fourfall explain`: prints why each position is won or drawn, as one JSON object per line.

use std::process::ExitCode;

use serde::Serialize;

use super::{solve, text};
use crate::engine::{
    Cell, Color, Game,
    coach::{
        draw::Obstacle,
        explanation::{Explanation, Proof},
        idea::Idea,
    },
};

/// The JSON form of an [`Explanation`]. `docs/command-line.md` describes the fields.
#[derive(Serialize)]
pub struct Json {
    position: String,
    winner: Option<&'static str>,
    #[serde(flatten)]
    picture: Picture,
    line: String,
    cells: Vec<Cell>,
    idea: Option<&'static str>,
    pub text: String,
}

/// The JSON form of a [`Proof`], which the docs call a picture.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Picture {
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
        red: Stopped,
        yellow: Stopped,
    },
}

/// The JSON form of an [`Obstacle`]: what stops one side from winning a drawn position.
#[derive(Serialize)]
struct Stopped {
    by: &'static str,
    cells: Vec<Cell>,
}

pub fn run(args: solve::Args) -> anyhow::Result<ExitCode> {
    let unfinished = |game: Game| Ok(game.position().map(|_| game)?);
    let solvers = args.solvers()?;
    args.positions.answer_lines(solvers, unfinished, |solver, _, game| {
        serde_json::to_string(&solver.explain(game).as_ref().map(Json::of)).unwrap_or_default()
    })
}

impl Json {
    pub fn of(explanation: &Explanation) -> Self {
        Self {
            position: explanation.from.word(),
            winner: explanation.winner().map(Color::name),
            picture: Picture::of(&explanation.proof),
            line: digits(explanation.from, explanation.pictured),
            cells: explanation.cells(),
            idea: Idea::of(explanation).map(text::idea),
            text: text::explanation(explanation),
        }
    }
}

impl Picture {
    fn of(proof: &Proof) -> Self {
        match proof {
            Proof::Threats(run) => Self::Threats { run: digits(run.from, run.won) },
            Proof::Zugzwang(plan) => {
                let [winner_gets, loser_gets] =
                    [plan.winner(), !plan.winner()].map(|side| plan.share_of(side));
                let (twins, threats) = (plan.twins.clone(), plan.threats());
                Self::Zugzwang { winner_gets, loser_gets, twins, threats }
            }
            Proof::Draw([red, yellow]) => {
                Self::Draw { red: Stopped::of(red), yellow: Stopped::of(yellow) }
            }
        }
    }
}

impl Stopped {
    fn of(obstacle: &Obstacle) -> Self {
        let by = match obstacle {
            Obstacle::NoRoom => "no_room",
            Obstacle::ShutOut(_) => "shut_out",
            Obstacle::WrongRows(_) => "wrong_rows",
            Obstacle::NoThreats => "no_threats",
            Obstacle::Unproved(_) => "unproved",
        };
        Self { by, cells: obstacle.cells().to_vec() }
    }
}

/// The moves that lead from `from` to `to`, as column digits.
fn digits(from: Game, to: Game) -> String {
    to.moves().iter().skip(from.moves().len()).map(ToString::to_string).collect()
}
