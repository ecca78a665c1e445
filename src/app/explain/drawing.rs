//! Converts an explanation into marks to draw on the board.

use crate::app::components::{DiscGrid, Mark};
use crate::engine::{
    Cell, Color, Game, Line,
    coach::{
        draw::DrawObstacle,
        explanation::{Explanation, Proof},
        plan::Plan,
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
        Self::with_marks(game, Vec::new())
    }

    pub fn with_marks(game: Game, marks: Vec<Mark>) -> Self {
        Self { game, marks, fours: Vec::new() }
    }

    /// Draws an explanation's line and picture on its starting position.
    pub fn from_explanation(explanation: &Explanation) -> Self {
        Self::at_step(explanation, 0)
    }

    /// Draws an explanation after its first `step` moves have been played.
    pub fn at_step(explanation: &Explanation, step: usize) -> Self {
        let move_count = explanation.from.moves().len().saturating_add(step);
        let game = explanation.played_out().truncated(move_count);
        if game.outcome().is_some() {
            return Self::plain(game);
        }
        let numbered = numbered_discs(explanation).into_iter().zip(1usize..);
        let ghosts =
            numbered.map(|((cell, side), number)| Mark::ghost(cell, side, &number.to_string()));
        let marks = ghosts.chain(proof_marks(explanation));
        let marks = marks.filter(|mark| game.board().get(mark.cell).is_none()).collect();
        Self { game, marks, fours: explanation.fours() }
    }

    /// The discs and highlighted fours, in the form that the board component takes.
    pub fn grid(&self) -> DiscGrid {
        DiscGrid {
            future_lines: self.fours.iter().map(|line| line.ends()).collect(),
            ..DiscGrid::from_game(self.game)
        }
    }

    /// The marks, plus the column letters and row numbers that the coach's text refers to.
    pub fn marks_with_axes(&self) -> Vec<Mark> {
        // The axes go first, so that their DOM elements are reused when the other marks change.
        Mark::axes().chain(self.marks.iter().cloned()).collect()
    }
}

/// The discs to draw with move numbers: the line, and then a run's forcing moves and blocks.
pub(super) fn numbered_discs(explanation: &Explanation) -> Vec<(Cell, Color)> {
    match &explanation.proof {
        _ if explanation.existing_threats().is_some() => Vec::new(),
        Proof::Threats(run) => {
            let discs = run.won.discs().skip(explanation.from.moves().len());
            discs.take(explanation.line().len() + run.forcing_cells().len()).collect()
        }
        Proof::Zugzwang(_) | Proof::Draw(_) => explanation.line(),
    }
}

fn proof_marks(explanation: &Explanation) -> Vec<Mark> {
    match &explanation.proof {
        Proof::Threats(run) => {
            let star = |cell| mark("star", cell, run.winner());
            explanation.final_threats().into_iter().map(star).collect()
        }
        Proof::Zugzwang(plan) => plan_marks(plan),
        Proof::Draw(obstacles) => {
            let side_marks = |(obstacle, side): (&DrawObstacle, Color)| {
                let mark = move |&cell: &Cell| match obstacle {
                    DrawObstacle::BlockedByFollowUp(_) => mark("cell-owner", cell, !side),
                    _ => Mark::threat(cell, side),
                };
                obstacle.cells().iter().map(mark).collect::<Vec<_>>()
            };
            obstacles.iter().zip(Color::ALL).flat_map(side_marks).collect()
        }
    }
}

/// Marks the owner of each cell in a plan, its threats and the cells under them, and its twins.
fn plan_marks(plan: &Plan) -> Vec<Mark> {
    let threats = plan.threats();
    let owner_mark = |(cell, owner): (Cell, Color)| match cell.above() {
        _ if threats.contains(&cell) => mark("star", cell, owner),
        Some(above) if threats.contains(&above) => mark("losing-cell", cell, owner),
        _ => mark("cell-owner", cell, owner),
    };
    let pair = |(twins, letter): (&[Cell; 2], char)| {
        twins.map(|cell| Mark::neutral("twin", cell, letter.into()))
    };
    let twins = plan.twins.iter().zip('A'..='Z').flat_map(pair);
    plan.cell_owners().map(owner_mark).chain(twins).collect()
}

fn mark(kind: &str, cell: Cell, color: Color) -> Mark {
    Mark::new(kind, cell, color, String::new())
}
