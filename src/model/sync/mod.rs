//! A device's history, and keeping it in step with the server's copy.
//!
//! Nothing here does I/O. A [`Device`] is given a [`Storage`] and a [`Transport`]: in the page they are
//! IndexedDB and the server functions, and in `simulation` they misbehave on purpose.

mod account;
mod archive;
mod device;
mod games;
mod keys;
pub mod link_code;
#[cfg(test)]
mod memory;
mod outbox;
mod progress;
mod round;
mod shelf;
mod shelves;
#[cfg(all(test, feature = "ssr"))]
mod simulation;
mod status;
mod storage;
#[cfg(test)]
mod tests;
mod transport;
mod upgrade;

pub use account::{Erasure, Incident, Link, Sharing};
pub use device::{Contents, Device, Identity};
pub use round::Interrupted;
pub use status::{Status, Whereabouts};
pub use storage::{Access, Storage, StorageError, Table, Transaction};
pub use transport::{Reply, Request, Transport};
