//! The page's end of the Web Workers in which the engine thinks.

use std::cell::RefCell;

use futures::channel::oneshot;
use js_sys::Array;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{assets, document};
use crate::{
    engine::{Column, Opponent, Seat, opponent::Method},
    play::MoveQuestion,
};

/// The worker could not be loaded or has died, or the question was abandoned.
pub struct NoAnswer;

#[derive(Clone, Copy)]
enum Kind {
    Quick,
    /// It takes a 64 MB table and the book, so it is not started until an opponent needs it.
    Solver,
}

#[derive(Default)]
struct Client {
    worker: Option<Worker>,
    last_id: u32,
    waiting: Option<oneshot::Sender<Column>>,
}

thread_local! {
    static CLIENTS: RefCell<[Client; 2]> = RefCell::default();
}

/// Starts an opponent's worker ahead of its first question.
pub fn warm_up(opponent: Opponent) {
    Kind::of(opponent).worker();
}

pub async fn ask(MoveQuestion { game, opponent, seed }: MoveQuestion) -> Result<Column, NoAnswer> {
    let (kind, (sender, answer)) = (Kind::of(opponent), oneshot::channel());
    let id = kind.with(|client| {
        (client.last_id, client.waiting) = (client.last_id.wrapping_add(1), Some(sender));
        client.last_id
    });
    let message = Array::of4(
        &id.into(),
        &game.to_string().into(),
        &Seat::Computer(opponent).name().into(),
        &seed.into(),
    );
    kind.worker().and_then(|worker| worker.post_message(&message).ok()).ok_or(NoAnswer)?;
    answer.await.map_err(|_| NoAnswer)
}

/// Stops the solver's search, if it is in one. The quick opponents finish sooner than they could be told.
pub fn abandon() {
    Kind::Solver.with(|client| {
        if let (Some(_), Some(worker)) = (client.waiting.take(), &client.worker) {
            let _ = worker.post_message(&Array::of1(&client.last_id.into()));
        }
    });
}

impl Kind {
    fn of(opponent: Opponent) -> Self {
        if matches!(opponent.method(), Method::Solving(_)) { Self::Solver } else { Self::Quick }
    }

    fn with<T>(self, change: impl FnOnce(&mut Client) -> T) -> T {
        CLIENTS.with_borrow_mut(|clients| change(&mut clients[self as usize]))
    }

    fn worker(self) -> Option<Worker> {
        let worker = self.with(|client| client.worker.clone()).or_else(|| self.start());
        self.with(|client| client.worker.clone_from(&worker));
        worker
    }

    fn start(self) -> Option<Worker> {
        let script = match self {
            Self::Quick => "worker.js",
            Self::Solver => "solver-worker.js",
        };
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&document::root_attribute("data-book")?);
        let worker = Worker::new_with_options(&assets::url(script), &options).ok()?;

        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            self.with(|client| client.receive(event.data().unchecked_ref()));
        });
        let on_error = Closure::<dyn Fn(Event)>::new(move |_| self.with(Client::bury));
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        Some(worker)
    }
}

impl Client {
    fn receive(&mut self, message: &Array) {
        if message.get(0) == self.last_id
            && let Some(waiting) = self.waiting.take()
            && let Some(column) =
                message.get(1).as_f64().and_then(|number| Column::from_number(number as u8))
        {
            let _ = waiting.send(column);
        }
    }

    /// Settles the open question. The next one starts a new worker.
    fn bury(&mut self) {
        self.waiting = None;
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
    }
}
