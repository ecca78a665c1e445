//! Converts an explanation into marks to draw on the board.

use crate::{
    app::components::{Mark, Picture},
    engine::{
        Cell, Color, Game, Line,
        coach::{
            draw::Obstacle,
            explanation::{Explanation, Proof},
            plan::Plan,
        },
    },
};

/// A board position with the coach's annotations: marks on cells, and highlighted fours.
#[derive(Clone, PartialEq)]
pub struct Drawing {
    game: Game,
    pub marks: Vec<Mark>,
    fours: Vec<Line>,
}

impl Drawing {
    pub fn plain(game: Game) -> Self {
        Self::marked(game, Vec::new())
    }

    pub fn marked(game: Game, marks: Vec<Mark>) -> Self {
        Self { game, marks, fours: Vec::new() }
    }

    /// Draws an explanation's line and picture on its starting position.
    pub fn of(explanation: &Explanation) -> Self {
        Self::at_step(explanation, 0)
    }

    /// Draws an explanation after its first `step` moves have been played.
    pub fn at_step(explanation: &Explanation, step: usize) -> Self {
        let game =
            explanation.played_out().truncated(explanation.from.moves().len().saturating_add(step));
        if game.outcome().is_some() {
            return Self::plain(game);
        }
        let number = |((cell, color), number): ((Cell, Color), usize)| {
            (cell, Mark::ghost(cell, color, &number.to_string()))
        };
        let marks =
            numbered(explanation).into_iter().zip(1..).map(number).chain(picture(explanation));
        let marks = marks.filter(|&(cell, _)| game.board().get(cell).is_none());
        Self { game, marks: marks.map(|(_, mark)| mark).collect(), fours: explanation.fours() }
    }

    /// The discs and highlighted fours, in the form that the board component takes.
    pub fn picture(&self) -> Picture {
        Picture {
            foreseen: self.fours.iter().map(|line| line.ends()).collect(),
            ..Picture::of(self.game)
        }
    }

    /// The marks, plus the column letters and row numbers that the coach's text refers to.
    pub fn lettered_marks(&self) -> Vec<Mark> {
        // The axes go first, so that their DOM elements are reused when the other marks change.
        Mark::axes().chain(self.marks.iter().cloned()).collect()
    }
}

/// The discs to draw with move numbers: the line, and then a run's forcing moves and blocks.
pub(super) fn numbered(explanation: &Explanation) -> Vec<(Cell, Color)> {
    match &explanation.proof {
        _ if explanation.standing_threats().is_some() => Vec::new(),
        Proof::Threats(run) => {
            let discs = run.won.discs().skip(explanation.from.moves().len());
            discs.take(explanation.line().len() + run.forcing().len()).collect()
        }
        Proof::Zugzwang(_) | Proof::Draw(_) => explanation.line(),
    }
}

fn picture(explanation: &Explanation) -> Vec<(Cell, Mark)> {
    match &explanation.proof {
        Proof::Threats(run) => explanation
            .last_threats()
            .into_iter()
            .map(|cell| mark("star", cell, run.winner()))
            .collect(),
        Proof::Zugzwang(plan) => shares(plan),
        Proof::Draw(obstacles) => {
            let side_marks = |(obstacle, side): (&Obstacle, Color)| {
                let mark = move |&cell: &Cell| match obstacle {
                    Obstacle::ShutOut(_) => mark("share", cell, !side),
                    _ => (cell, Mark::threat(cell, side)),
                };
                obstacle.cells().iter().map(mark).collect::<Vec<_>>()
            };
            obstacles.iter().zip(Color::ALL).flat_map(side_marks).collect()
        }
    }
}

/// Marks the owner of each cell in a plan, its threats and the cells under them, and its twins.
fn shares(plan: &Plan) -> Vec<(Cell, Mark)> {
    let threats = plan.threats();
    let share = |(cell, owner): (Cell, Color)| match cell.above() {
        _ if threats.contains(&cell) => mark("star", cell, owner),
        Some(above) if threats.contains(&above) => mark("fatal", cell, owner),
        _ => mark("share", cell, owner),
    };
    let pair = |(twins, letter): (&[Cell; 2], char)| {
        twins.map(|cell| (cell, Mark::plain("twin", cell, letter.into())))
    };
    let twins = plan.twins.iter().zip('A'..='Z').flat_map(pair);
    plan.shares().map(share).chain(twins).collect()
}

fn mark(kind: &str, cell: Cell, color: Color) -> (Cell, Mark) {
    (cell, Mark::new(kind, cell, color, String::new()))
}
