//! The page's end of a Web Worker.
//!
//! The page asks with `[id, …]`, and withdraws the question with `[id]`. The worker
//! answers in pieces, each `[id, …numbers]`, and then says `[id]`.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use futures::{
    StreamExt,
    channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded},
};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{assets, document};

/// The worker could not be loaded, or has died.
#[derive(Clone, Copy)]
pub struct NoAnswer;

/// The worker is ended when the last owner of this has gone.
pub struct Channel {
    worker: Worker,
    last_id: Cell<u32>,
    /// `None` once the worker has died.
    open: RefCell<Option<Vec<Listener>>>,
    _handler: Closure<dyn Fn(MessageEvent)>,
}

type Listener = (u32, UnboundedSender<Vec<i32>>);

/// The pieces of one answer. Dropping it withdraws the question.
pub struct Answer {
    channel: Rc<Channel>,
    id: u32,
    pieces: UnboundedReceiver<Vec<i32>>,
}

impl Channel {
    pub fn start(script: &str) -> Result<Rc<Self>, NoAnswer> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&document::root_attribute("data-book").unwrap_or_default());
        let worker =
            Worker::new_with_options(&assets::url(script), &options).map_err(|_| NoAnswer)?;
        Ok(Rc::new_cyclic(|channel: &Weak<Self>| {
            let channel = channel.clone();
            let handler = Closure::<dyn Fn(MessageEvent)>::new(move |event| {
                channel.upgrade().inspect(|channel| channel.receive(&event));
            });
            worker.set_onmessage(Some(handler.as_ref().unchecked_ref()));
            worker.set_onerror(Some(handler.as_ref().unchecked_ref()));
            Self {
                worker,
                last_id: Cell::new(0),
                open: RefCell::new(Some(Vec::new())),
                _handler: handler,
            }
        }))
    }

    pub fn is_alive(&self) -> bool {
        self.open.borrow().is_some()
    }

    pub fn ask(self: Rc<Self>, question: &[JsValue]) -> Answer {
        let (id, (sender, pieces)) = (self.last_id.get().wrapping_add(1), unbounded());
        self.last_id.set(id);
        if let (Ok(()), Some(open)) = (self.post(id, question), &mut *self.open.borrow_mut()) {
            open.push((id, sender));
        }
        Answer { channel: self, id, pieces }
    }

    fn post(&self, id: u32, rest: &[JsValue]) -> Result<(), JsValue> {
        self.worker.post_message(&[&id.into()].into_iter().chain(rest).collect::<Array>())
    }

    fn receive(&self, event: &MessageEvent) {
        if event.type_() == "error" {
            // Dropping the senders settles every open question.
            return drop(self.open.take());
        }
        let message: Array = event.data().unchecked_into();
        if let Some((_, sender)) =
            self.open.borrow().iter().flatten().find(|(id, _)| message.get(0) == *id)
        {
            let numbers = message.iter().skip(1).filter_map(|number| number.as_f64());
            let _ = sender.unbounded_send(numbers.map(|number| number as i32).collect());
        }
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

impl Answer {
    /// `None` after the last piece.
    pub async fn next(&mut self) -> Result<Option<Vec<i32>>, NoAnswer> {
        let piece = self.pieces.next().await.ok_or(NoAnswer)?;
        Ok(Some(piece).filter(|piece| !piece.is_empty()))
    }
}

impl Drop for Answer {
    fn drop(&mut self) {
        if let Some(open) = &mut *self.channel.open.borrow_mut() {
            open.retain(|&(id, _)| id != self.id);
            let _ = self.channel.post(self.id, &[]);
        }
    }
}
