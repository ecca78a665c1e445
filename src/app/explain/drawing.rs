//! The coach's drawings on the board.

use crate::app::components::{DiscGrid, Mark};
use crate::engine::{
    Cell, Color, Game,
    coach::{
        explanation::{Explanation, Proof},
        target::Target,
    },
};

/// A board position with the coach's annotations: outlined fours, and marks on cells.
#[derive(Clone, PartialEq)]
pub struct Drawing {
    pub game: Game,
    marks: Vec<Mark>,
    /// The fours to outline. Their empty cells are marked, and the other discs are faded.
    pub(super) targets: Vec<Target>,
    /// This side's fours are coloured as chances, and the other side's fours as dangers.
    perspective: Color,
}

impl Drawing {
    pub fn plain(game: Game) -> Self {
        Self::with_marks(game, Vec::new())
    }

    pub fn with_marks(game: Game, marks: Vec<Mark>) -> Self {
        Self { game, marks, targets: Vec::new(), perspective: game.side_to_move() }
    }

    #[must_use]
    pub fn with_targets(mut self, targets: impl IntoIterator<Item = Target>) -> Self {
        for target in targets {
            if !self.targets.contains(&target) {
                self.targets.push(target);
            }
        }
        self
    }

    #[must_use]
    pub fn seen_by(self, perspective: Color) -> Self {
        Self { perspective, ..self }
    }

    /// The same fours on a later board, with no other marks. A finished game is shown as it is.
    pub(super) fn moved_on_to(self, game: Game) -> Self {
        let targets = if game.outcome().is_some() { Vec::new() } else { self.targets };
        Self { game, marks: Vec::new(), targets, ..self }
    }

    /// The discs, in the form that the board component takes.
    pub fn grid(&self) -> DiscGrid {
        let mut grid = DiscGrid::from_game(self.game);
        let is_outlined = |cell: Cell| self.targets.iter().any(|target| target.contains(cell));
        for disc in grid.discs.iter_mut().filter(|_| !self.targets.is_empty()) {
            disc.is_faded = !disc.is_last && !is_outlined(disc.cell);
        }
        grid
    }

    pub fn marks(&self) -> Vec<Mark> {
        let board = self.game.board();
        let tone =
            |target: &Target| if target.side == self.perspective { "chance" } else { "danger" };
        let mut marks: Vec<_> =
            self.targets.iter().map(|target| Mark::outline(target.four, tone(target))).collect();
        for target in self.targets.iter().filter(|target| target.is_open(board)) {
            let is_unmarked = |cell: &Cell| self.marks.iter().all(|mark| mark.cell != *cell);
            let kind = format!("needed {}", tone(target));
            let needed = target.needs(board).into_iter().filter(is_unmarked);
            marks.extend(needed.map(|cell| Mark::new(&kind, cell, target.side, String::new())));
        }
        marks.extend(self.marks.iter().cloned());
        marks
    }

    /// The marks, plus the row numbers that the coach's text refers to.
    pub fn marks_with_rows(&self) -> Vec<Mark> {
        // The numbers go first, so that their DOM elements are reused when the other marks change.
        Mark::row_numbers().chain(self.marks()).collect()
    }
}

/// The discs to draw with numbers: the line, and then a run's forcing moves and blocks.
pub fn numbered_discs(explanation: &Explanation) -> Vec<(Cell, Color)> {
    match &explanation.proof {
        _ if explanation.existing_threats().is_some() => Vec::new(),
        Proof::Threats(run) => {
            let discs = run.won.discs().skip(explanation.from.moves().len());
            discs.take(explanation.line().len() + run.forcing_cells().len()).collect()
        }
        Proof::Zugzwang(_) | Proof::Draw(_) => explanation.line(),
    }
}
