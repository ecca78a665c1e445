//! The entry points for `public/assets/solver-worker.js`. The solver runs in short slices, so that
//! the worker can receive messages between them.

use wasm_bindgen::prelude::*;

use crate::engine::{
    Book, MoveRequest, Opponent, Position, Score, Solver,
    coach::explanation_search::ExplanationSearch,
    solver::{Analysis, BestLine},
};
use crate::worker::messages::{SolverRequest, SolverResponse, decode, encode};

/// The number of nodes in one slice: about 5 ms of work.
const SLICE_NODES: u64 = 25_000;
/// A task's slices get longer after every run of this many slices with no result, so the task is
/// sure to finish. Each slice restarts from the root, and a small table can lose what the previous
/// slice proved.
const SLICES_BEFORE_GROWTH: u64 = 5000;
const HELPER_TABLE_BYTES: usize = Solver::DEFAULT_TABLE / 4;

/// The worker's solver, which all of its tasks share.
#[wasm_bindgen]
pub struct Engine {
    solver: Solver,
}

/// A [`SolverRequest`] in progress.
#[wasm_bindgen]
pub struct Task {
    state: TaskState,
    empty_slices: u64,
}

enum TaskState {
    Scores(Analysis),
    Line(BestLine),
    Explaining { search: Box<ExplanationSearch>, is_reported: bool },
    Choice { analysis: Analysis, opponent: Opponent, position: Position, seed: u64 },
}

#[wasm_bindgen]
impl Engine {
    /// Allocates the transposition table, or a smaller one if memory is short.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        Ok(Self { solver: Solver::with_largest_table()? })
    }

    /// Creates an engine with a smaller table, for the optional helper worker.
    pub fn for_a_helper() -> Result<Self, JsError> {
        Ok(Self { solver: Solver::new(HELPER_TABLE_BYTES)? })
    }

    /// Loads the opening book, and returns whether the file was valid. An invalid file is ignored.
    pub fn open_book(&mut self, file: Vec<u8>) -> bool {
        Book::from_bytes(file.into()).map(|book| self.solver.set_book(book)).is_ok()
    }

    /// Clears the transposition table.
    pub fn forget(&mut self) {
        self.solver.forget();
    }

    /// Runs one slice of the task, and returns an encoded response if the slice produced one.
    pub fn advance(&mut self, task: &mut Task) -> Option<Vec<u8>> {
        let slice = SLICE_NODES * (1 + task.empty_slices / SLICES_BEFORE_GROWTH);
        task.empty_slices += 1;
        let response = match &mut task.state {
            TaskState::Scores(analysis) => {
                let (column, score) = self.solver.advance(analysis, slice)?;
                SolverResponse::Score(column, score.get())
            }
            TaskState::Line(line) => SolverResponse::Move(line.advance(&mut self.solver, slice)?),
            TaskState::Explaining { search, is_reported } => {
                search.advance(&mut self.solver, slice);
                let line_end = search.line_end()?;
                *is_reported = true;
                SolverResponse::Explained(line_end)
            }
            TaskState::Choice { analysis, opponent, position, seed } => {
                self.solver.advance(analysis, slice).filter(|_| analysis.is_finished())?;
                SolverResponse::Move(opponent.choose_from_analysis(analysis, *position, *seed))
            }
        };
        task.empty_slices = 0;
        Some(encode(&response))
    }
}

#[wasm_bindgen]
impl Task {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &[u8]) -> Result<Self, JsError> {
        let state = match decode(request).ok_or_else(|| JsError::new("this is no question"))? {
            SolverRequest::BestLine(game) => TaskState::Line(BestLine::new(game)),
            SolverRequest::Explain(game) => TaskState::Explaining {
                search: Box::new(ExplanationSearch::new(game)),
                is_reported: false,
            },
            SolverRequest::Scores(game) => TaskState::Scores(Analysis::exact(game.position()?)),
            SolverRequest::Move(MoveRequest { game, opponent, seed }) => {
                let Some(horizon) = opponent.solver_horizon() else {
                    return Err(JsError::new("this opponent does not use the solver"));
                };
                let position = game.position()?;
                TaskState::Choice { analysis: horizon.analysis(position), opponent, position, seed }
            }
        };
        Ok(Self { state, empty_slices: 0 })
    }

    /// Whether the helper worker can work on this task too.
    pub fn can_be_shared(&self) -> bool {
        matches!(self.state, TaskState::Scores(_))
    }

    /// Reverses the order of the columns, so that the helper doesn't repeat the main worker's work.
    pub fn begin_at_the_edges(&mut self) {
        if let TaskState::Scores(analysis) = &mut self.state {
            analysis.start_from_edges();
        }
    }

    /// Adds an encoded response from the helper worker, and returns whether the score in it was
    /// new.
    pub fn learn(&mut self, response: &[u8]) -> bool {
        match (&mut self.state, decode(response)) {
            (TaskState::Scores(analysis), Some(SolverResponse::Score(column, score))) => {
                analysis.insert_score(column, Score::new(score))
            }
            _ => false,
        }
    }

    pub fn is_finished(&self) -> bool {
        match &self.state {
            TaskState::Scores(analysis) | TaskState::Choice { analysis, .. } => {
                analysis.is_finished()
            }
            TaskState::Line(line) => line.is_finished(),
            TaskState::Explaining { is_reported, .. } => *is_reported,
        }
    }
}
