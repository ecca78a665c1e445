//! The simulated [`Transport`]. A request waits until the simulation delivers or drops it.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    rc::Rc,
    task::Poll,
};

use crate::engine::random::scramble;
use crate::model::{
    protocol::{ApiError, PlayerKey},
    sync::{Reply, Request, Transport},
};

/// The slot in which a tab receives the reply to one request.
pub type ReplySlot = Rc<RefCell<Option<Result<Reply, ApiError>>>>;

/// A transport that queues requests for the simulation, and generates deterministic keys.
#[derive(Clone, Default)]
pub struct SimNetwork {
    pub sent: Rc<RefCell<Vec<(Request, ReplySlot)>>>,
    keys_generated: Rc<Cell<u64>>,
}

impl Transport for SimNetwork {
    async fn send(&self, request: Request) -> Result<Reply, ApiError> {
        let reply_slot = ReplySlot::default();
        self.sent.borrow_mut().push((request, reply_slot.clone()));
        poll_fn(|_| reply_slot.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    fn generate_key(&self) -> Option<PlayerKey> {
        let count = self.keys_generated.replace(self.keys_generated.get() + 1);
        Some(PlayerKey(scramble(count).into()))
    }
}
