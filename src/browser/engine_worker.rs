//! The page's end of the Web Worker in which the engine thinks.

use std::cell::RefCell;

use futures::channel::oneshot;
use js_sys::Array;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::assets;
use crate::{
    engine::{Column, Seat},
    play::MoveQuestion,
};

/// The worker could not be loaded or has died, or a newer question took this one's place.
pub struct NoAnswer;

#[derive(Default)]
struct Client {
    worker: Option<Worker>,
    last_id: u32,
    waiting: Option<oneshot::Sender<Column>>,
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
}

/// Starts the worker ahead of its first question.
pub fn warm_up() {
    CLIENT.with_borrow_mut(|client| drop(client.worker()));
}

pub async fn ask(question: MoveQuestion) -> Result<Column, NoAnswer> {
    let (sender, answer) = oneshot::channel();
    CLIENT.with_borrow_mut(|client| client.send(question, sender)).ok_or(NoAnswer)?;
    answer.await.map_err(|_| NoAnswer)
}

impl Client {
    fn send(&mut self, question: MoveQuestion, sender: oneshot::Sender<Column>) -> Option<()> {
        self.last_id = self.last_id.wrapping_add(1);
        self.waiting = Some(sender);
        let MoveQuestion { game, opponent, seed } = question;
        let (moves, seat) = (game.to_string(), Seat::Computer(opponent).name());
        let message = Array::of4(&self.last_id.into(), &moves.into(), &seat.into(), &seed.into());
        self.worker()?.post_message(&message).ok()
    }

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

    fn worker(&mut self) -> Option<Worker> {
        if self.worker.is_none() {
            self.worker = start();
        }
        self.worker.clone()
    }
}

fn start() -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&assets::url("worker.js"), &options).ok()?;

    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        CLIENT.with_borrow_mut(|client| client.receive(event.data().unchecked_ref()));
    });
    let on_error = Closure::<dyn Fn(Event)>::new(|_| CLIENT.with_borrow_mut(Client::bury));
    worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
    Some(worker)
}
