//! What `public/assets/solver-worker.js` calls. Work comes in slices, between which the worker hears new messages.

use wasm_bindgen::prelude::*;

use crate::engine::{
    Book, Column, Game, Opponent, Position, Seat, Solver,
    opponent::{self, Method},
    solver::Analysis,
};

/// About 10 ms.
const SLICE: u64 = 60_000;

#[wasm_bindgen]
pub struct Engine {
    solver: Solver,
}

/// A question being worked on.
#[wasm_bindgen]
pub struct Task {
    position: Position,
    analysis: Analysis,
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

    /// Does a slice of the task. If that finishes a column, gives its number and its score.
    pub fn advance(&mut self, task: &mut Task) -> Option<Vec<i32>> {
        let (column, score) = self.solver.advance(&mut task.analysis, SLICE)?;
        Some(vec![column.number().into(), score.get()])
    }
}

#[wasm_bindgen]
impl Task {
    /// The analysis that an opponent chooses by or, with no seat, every column's exact score.
    #[wasm_bindgen(constructor)]
    pub fn new(moves: &str, seat: Option<String>) -> Result<Self, JsError> {
        let position = moves.parse::<Game>()?.position()?;
        let analysis = match seat.map(|seat| method(&seat)).transpose()? {
            None => Analysis::exact(position),
            Some(Method::Solving(sight)) => sight.analysis(position),
            Some(_) => return Err(JsError::new("this opponent does not use the solver")),
        };
        Ok(Self { position, analysis })
    }

    pub fn is_finished(&self) -> bool {
        self.analysis.is_finished()
    }

    /// The number of the column that the opponent plays, once the task is finished.
    pub fn choice(&self, seat: &str, seed: u64) -> Option<u8> {
        let Method::Solving(sight) = method(seat).ok().filter(|_| self.is_finished())? else {
            return None;
        };
        Some(Column::number(opponent::choose_by(sight, &self.analysis, self.position, seed)))
    }
}

fn method(seat: &str) -> Result<Method, JsError> {
    match seat.parse()? {
        Seat::Computer(opponent) => Ok(Opponent::method(opponent)),
        Seat::Human => Err(JsError::new("a person chooses their own move")),
    }
}
