//! The entry points for `public/assets/solver-worker.js`. The solver runs in short slices, so that
//! the worker can receive messages between them.

use wasm_bindgen::prelude::*;

use crate::{
    engine::{
        Book, MoveQuestion, Opponent, Position, Score, Solver,
        coach::explaining::Explaining,
        solver::{Analysis, BestLine},
    },
    worker::messages::{SolverAnswer, SolverQuestion, decode, encode},
};

/// The number of nodes in one slice: about 5 ms of work.
const SLICE: u64 = 25_000;
/// A task's slices get longer after every run of this many slices with no result, so the task is
/// sure to finish. Each slice restarts from the root, and a small table can lose what the previous
/// slice proved.
const PATIENCE: u64 = 5000;
const HELPERS_TABLE: usize = Solver::DEFAULT_TABLE / 4;

/// The worker's solver, which all of its tasks share.
#[wasm_bindgen]
pub struct Engine {
    solver: Solver,
}

/// A [`SolverRequest`] in progress.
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
    /// Allocates the transposition table, or a smaller one if memory is short.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        Ok(Self { solver: Solver::as_large_as_possible()? })
    }

    /// Creates an engine with a smaller table, for the optional helper worker.
    pub fn for_a_helper() -> Result<Self, JsError> {
        Ok(Self { solver: Solver::new(HELPERS_TABLE)? })
    }

    /// Loads the opening book, and returns whether the file was valid. An invalid file is ignored.
    pub fn open_book(&mut self, file: Vec<u8>) -> bool {
        Book::read(file.into()).map(|book| self.solver.set_book(book)).is_ok()
    }

    /// Clears the transposition table.
    pub fn forget(&mut self) {
        self.solver.forget();
    }

    /// Runs one slice of the task, and returns an encoded response if the slice produced one.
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

    /// Whether the helper worker can work on this task too.
    pub fn can_be_shared(&self) -> bool {
        matches!(self.work, Work::Scores(_))
    }

    /// Reverses the order of the columns, so that the helper doesn't repeat the main worker's work.
    pub fn begin_at_the_edges(&mut self) {
        if let Work::Scores(analysis) = &mut self.work {
            analysis.begin_at_the_edges();
        }
    }

    /// Adds an encoded response from the helper worker, and returns whether the score in it was
    /// new.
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
