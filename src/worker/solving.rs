//! What `public/assets/solver-worker.js` calls. Work comes in slices, between which the worker hears new messages.

use wasm_bindgen::prelude::*;

use crate::engine::{
    Book, Game, Position, Seat, Solver,
    opponent::{self, Method, Sight},
    solver::{Analysis, BestLine},
};

/// About 10 ms.
const SLICE: u64 = 60_000;
/// A slice starts again from the root, and a small table can lose what the last one proved. So a
/// task gets longer slices after this many that found nothing, and is sure to end.
const PATIENCE: u64 = 2000;

#[wasm_bindgen]
pub struct Engine {
    solver: Solver,
}

/// A question being worked on.
#[wasm_bindgen]
pub struct Task {
    work: Work,
    fruitless_slices: u64,
}

enum Work {
    Scores(Analysis),
    Line(BestLine),
    Choice { analysis: Analysis, sight: Sight, position: Position, seed: u64 },
}

#[wasm_bindgen]
impl Engine {
    /// Takes the table's memory, or as much of it as there is.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        Ok(Self { solver: Solver::as_large_as_possible()? })
    }

    /// Says whether the file was a sound book. If not, it is not used.
    pub fn open_book(&mut self, file: Vec<u8>) -> bool {
        Book::read(file.into()).map(|book| self.solver.set_book(book)).is_ok()
    }

    pub fn forget(&mut self) {
        self.solver.forget();
    }

    /// Does a slice of the task, and gives the piece of the answer that it found, if any:
    /// a column's number, and after it for `scores` that column's score.
    pub fn advance(&mut self, task: &mut Task) -> Option<Vec<i32>> {
        let slice = SLICE * (1 + task.fruitless_slices / PATIENCE);
        task.fruitless_slices += 1;
        let (column, score) = match &mut task.work {
            Work::Scores(analysis) => {
                self.solver.advance(analysis, slice).map(|(column, score)| (column, Some(score)))?
            }
            Work::Line(line) => (line.advance(&mut self.solver, slice)?, None),
            Work::Choice { analysis, sight, position, seed } => {
                self.solver.advance(analysis, slice).filter(|_| analysis.is_finished())?;
                (opponent::choose_by(*sight, analysis, *position, *seed), None)
            }
        };
        task.fruitless_slices = 0;
        Some([column.number().into()].into_iter().chain(score.map(|score| score.get())).collect())
    }
}

#[wasm_bindgen]
impl Task {
    /// `kind` is `scores`, `line`, or the seat of an opponent whose move is wanted.
    #[wasm_bindgen(constructor)]
    pub fn new(kind: &str, moves: &str, seed: u64) -> Result<Self, JsError> {
        let game: Game = moves.parse()?;
        let work = match kind {
            "line" => Work::Line(BestLine::after(game)),
            "scores" => Work::Scores(Analysis::exact(game.position()?)),
            seat => {
                let sight = sight(seat.parse()?)
                    .ok_or_else(|| JsError::new("this seat does not use the solver"))?;
                let position = game.position()?;
                Work::Choice { analysis: sight.analysis(position), sight, position, seed }
            }
        };
        Ok(Self { work, fruitless_slices: 0 })
    }

    pub fn is_finished(&self) -> bool {
        match &self.work {
            Work::Scores(analysis) | Work::Choice { analysis, .. } => analysis.is_finished(),
            Work::Line(line) => line.is_finished(),
        }
    }
}

fn sight(seat: Seat) -> Option<Sight> {
    let Seat::Computer(opponent) = seat else { return None };
    let Method::Solving(sight) = opponent.method() else { return None };
    Some(sight)
}
