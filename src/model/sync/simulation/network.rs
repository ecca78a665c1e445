//! The simulated [`Transport`]. A request waits until the simulation delivers or drops it.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    rc::Rc,
    task::Poll,
};

use crate::{
    engine::random::scramble,
    model::{
        protocol::{ApiError, PlayerKey},
        sync::{Reply, Request, Transport},
    },
};

/// The slot in which a tab receives the reply to one request.
pub type Mailbox = Rc<RefCell<Option<Result<Reply, ApiError>>>>;

/// A transport that queues requests for the simulation, and generates deterministic keys.
#[derive(Clone, Default)]
pub struct Network {
    pub sent: Rc<RefCell<Vec<(Request, Mailbox)>>>,
    keys_drawn: Rc<Cell<u64>>,
}

impl Transport for Network {
    async fn send(&self, request: Request) -> Result<Reply, ApiError> {
        let reply_slot = Mailbox::default();
        self.sent.borrow_mut().push((request, reply_slot.clone()));
        poll_fn(|_| reply_slot.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    fn draw_key(&self) -> Option<PlayerKey> {
        let count = self.keys_drawn.replace(self.keys_drawn.get() + 1);
        Some(PlayerKey(scramble(count).into()))
    }
}
