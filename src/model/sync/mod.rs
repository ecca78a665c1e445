//! The games and progress stored on a device, and the protocol that syncs them with the server.
//!
//! This module does no I/O. A [`Device`] is given a [`Storage`] and a [`Transport`]. In the browser
//! they are IndexedDB and the server functions, and in `simulation` they inject faults.
//!
//! Terms used throughout:
//! - **key**: the random secret that identifies a player. Linked devices share one key.
//! - **outbox**: the local changes that the server has not acknowledged.
//! - **feed**: the server's ordered log of a player's added and deleted games.
//! - **anchor**: the latest feed entry that a device knows of. If the server lacks that entry, it
//!   has been restored from a backup.
//! - **epoch**: a generation id for the player's data on the server. It changes after an erasure,
//!   so a stale device can't upload into the new generation.
//! - **sync pass**: one run of requests that brings the device and the server up to date.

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
