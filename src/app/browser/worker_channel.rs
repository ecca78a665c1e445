//! The page's side of the connection to a Web Worker.
//!
//! The page sends a request as `[id, request]` and cancels it with `[id]`. The worker sends any
//! number of `[id, response]` messages, followed by `[id]` on success or `[id, null]` on failure.
//! It sends `[0]` once it has loaded. Requests and responses are bytes: see [`messages`].

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
    rc::{Rc, Weak},
    time::Duration,
};

use futures::{
    StreamExt,
    channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded},
};
use js_sys::{Array, Uint8Array};
use leptos::prelude::set_timeout;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::assets;
use crate::worker::messages::{self, WorkerRequest};

/// A timeout is needed because a stalled download raises no error.
const LOAD_TIMEOUT: Duration = Duration::from_secs(30);

/// The error for a worker that failed to load, crashed, or couldn't complete a request.
#[derive(Clone, Copy)]
pub struct WorkerError;

/// A running Web Worker and its pending requests. Dropping the channel terminates the worker.
pub struct WorkerChannel {
    worker: Worker,
    has_loaded: Cell<bool>,
    last_id: Cell<u32>,
    /// `None` once the worker has died.
    pending: RefCell<Option<Vec<PendingRequest>>>,
    _handler: Closure<dyn Fn(MessageEvent)>,
}

/// One encoded response, or `None` to mark the end of the responses.
type RawResponse = Option<Vec<u8>>;
type PendingRequest = (u32, UnboundedSender<RawResponse>);

/// The responses to one request. Dropping the stream cancels the request.
pub struct ResponseStream<Q>(RequestHandle, PhantomData<Q>);

/// The non-generic part of a [`ResponseStream`].
struct RequestHandle {
    channel: Rc<WorkerChannel>,
    id: u32,
    receiver: UnboundedReceiver<RawResponse>,
}

impl WorkerChannel {
    pub fn spawn(script: &str) -> Result<Rc<Self>, WorkerError> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let url = assets::url(script);
        let worker = Worker::new_with_options(&url, &options).map_err(|_| WorkerError)?;
        Ok(Rc::new_cyclic(|channel: &Weak<Self>| {
            let (channel, loading) = (channel.clone(), channel.clone());
            let on_timeout = move || {
                let hung = loading.upgrade().filter(|channel| !channel.has_loaded.get());
                drop(hung.map(|channel| channel.pending.take()));
            };
            set_timeout(on_timeout, LOAD_TIMEOUT);
            let handler = Closure::<dyn Fn(MessageEvent)>::new(move |event| {
                let Some(channel) = channel.upgrade() else { return };
                channel.receive(&event);
            });
            worker.set_onmessage(Some(handler.as_ref().unchecked_ref()));
            worker.set_onerror(Some(handler.as_ref().unchecked_ref()));
            Self {
                worker,
                has_loaded: Cell::new(false),
                last_id: Cell::new(0),
                pending: RefCell::new(Some(Vec::new())),
                _handler: handler,
            }
        }))
    }

    pub fn is_alive(&self) -> bool {
        self.pending.borrow().is_some()
    }

    pub fn request<Q: WorkerRequest>(self: Rc<Self>, request: &Q) -> ResponseStream<Q> {
        ResponseStream(self.send(&messages::encode(request)), PhantomData)
    }

    fn send(self: Rc<Self>, request: &[u8]) -> RequestHandle {
        let id = self.last_id.get().wrapping_add(1);
        self.last_id.set(id);
        let (sender, receiver) = unbounded();
        let posted = self.worker.post_message(&Array::of2(&id.into(), &Uint8Array::from(request)));
        if let (Ok(()), Some(pending)) = (posted, &mut *self.pending.borrow_mut()) {
            pending.push((id, sender));
        }
        RequestHandle { channel: self, id, receiver }
    }

    fn receive(&self, event: &MessageEvent) {
        if event.type_() == "error" {
            // Dropping the senders fails every pending request.
            return drop(self.pending.take());
        }
        self.has_loaded.set(true);
        let message: Array = event.data().unchecked_into();
        let pending = self.pending.borrow();
        if let Some((_, sender)) = pending.iter().flatten().find(|(id, _)| message.get(0) == *id) {
            if message.get(1).is_null() {
                return sender.close_channel();
            }
            let response = message.get(1).dyn_into::<Uint8Array>().ok();
            let _ = sender.unbounded_send(response.map(|bytes| bytes.to_vec()));
        }
    }
}

impl Drop for WorkerChannel {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

impl<Q: WorkerRequest> ResponseStream<Q> {
    /// The next response, or `None` after the last one.
    pub async fn next(&mut self) -> Result<Option<Q::Response>, WorkerError> {
        let response = self.0.receiver.next().await.ok_or(WorkerError)?;
        response.map(|bytes| messages::decode(&bytes).ok_or(WorkerError)).transpose()
    }
}

impl Drop for RequestHandle {
    fn drop(&mut self) {
        if let Some(pending) = &mut *self.channel.pending.borrow_mut() {
            pending.retain(|&(id, _)| id != self.id);
            let _ = self.channel.worker.post_message(&Array::of1(&self.id.into()));
        }
    }
}
