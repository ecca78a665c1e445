//! What `public/assets/solver-worker.js` calls. Work comes in slices, between which the worker hears new messages.

use wasm_bindgen::prelude::*;

use crate::{
    engine::{
        Book, MoveQuestion, Opponent, Position, Score, Solver,
        coach::explaining::Explaining,
        solver::{Analysis, BestLine},
    },
    worker::messages::{SolverAnswer, SolverQuestion, decode, encode},
};

/// About 5 ms.
const SLICE: u64 = 25_000;
/// A slice starts again from the root, and a small table can lose what the last one proved. So a
/// task gets longer slices after this many that found nothing, and is sure to end.
const PATIENCE: u64 = 5000;
const HELPERS_TABLE: usize = Solver::DEFAULT_TABLE / 4;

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
    Explaining { search: Explaining, is_reported: bool },
    Choice { analysis: Analysis, opponent: Opponent, position: Position, seed: u64 },
}

#[wasm_bindgen]
impl Engine {
    /// Takes the table's memory, or as much of it as there is.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        Ok(Self { solver: Solver::as_large_as_possible()? })
    }

    /// For the second worker, which the first can do without.
    pub fn for_a_helper() -> Result<Self, JsError> {
        Ok(Self { solver: Solver::new(HELPERS_TABLE)? })
    }

    /// Says whether the file was a sound book. If not, it is not used.
    pub fn open_book(&mut self, file: Vec<u8>) -> bool {
        Book::read(file.into()).map(|book| self.solver.set_book(book)).is_ok()
    }

    pub fn forget(&mut self) {
        self.solver.forget();
    }

    /// Does a slice of the task, and gives the piece of the answer that it found, if any.
    pub fn advance(&mut self, task: &mut Task) -> Option<Vec<u8>> {
        let slice = SLICE * (1 + task.fruitless_slices / PATIENCE);
        task.fruitless_slices += 1;
        let response = match &mut task.work {
            Work::Scores(analysis) => {
                let (column, score) = self.solver.advance(analysis, slice)?;
                SolverAnswer::Scored(column, score.get())
            }
            Work::Line(line) => SolverAnswer::Plays(line.advance(&mut self.solver, slice)?),
            Work::Explaining { search, is_reported } => {
                search.advance(&mut self.solver, slice);
                let pictured = search.pictured()?;
                *is_reported = true;
                SolverAnswer::Pictured(pictured)
            }
            Work::Choice { analysis, opponent, position, seed } => {
                self.solver.advance(analysis, slice).filter(|_| analysis.is_finished())?;
                SolverAnswer::Plays(opponent.choose_by(analysis, *position, *seed))
            }
        };
        task.fruitless_slices = 0;
        Some(encode(&response))
    }
}

#[wasm_bindgen]
impl Task {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &[u8]) -> Result<Self, JsError> {
        let work = match decode(request).ok_or_else(|| JsError::new("this is no question"))? {
            SolverQuestion::BestLine(game) => Work::Line(BestLine::after(game)),
            SolverQuestion::Explain(game) => {
                Work::Explaining { search: Explaining::new(game), is_reported: false }
            }
            SolverQuestion::Scores(game) => Work::Scores(Analysis::exact(game.position()?)),
            SolverQuestion::Move(MoveQuestion { game, opponent, seed }) => {
                let Some(horizon) = opponent.sight() else {
                    return Err(JsError::new("this opponent does not use the solver"));
                };
                let position = game.position()?;
                Work::Choice { analysis: horizon.analysis(position), opponent, position, seed }
            }
        };
        Ok(Self { work, fruitless_slices: 0 })
    }

    pub fn can_be_shared(&self) -> bool {
        matches!(self.work, Work::Scores(_))
    }

    pub fn begin_at_the_edges(&mut self) {
        if let Work::Scores(analysis) = &mut self.work {
            analysis.begin_at_the_edges();
        }
    }

    /// Takes a piece of the answer that the helper found, and says whether it was news.
    pub fn learn(&mut self, response: &[u8]) -> bool {
        match (&mut self.work, decode(response)) {
            (Work::Scores(analysis), Some(SolverAnswer::Scored(column, score))) => {
                analysis.learn(column, Score::new(score))
            }
            _ => false,
        }
    }

    pub fn is_finished(&self) -> bool {
        match &self.work {
            Work::Scores(analysis) | Work::Choice { analysis, .. } => analysis.is_finished(),
            Work::Line(line) => line.is_finished(),
            Work::Explaining { is_reported, .. } => *is_reported,
        }
    }
}
