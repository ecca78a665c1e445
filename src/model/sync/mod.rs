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
mod bucket;
mod buckets;
mod device;
mod games;
mod keys;
pub mod link_code;
mod local_db;
#[cfg(test)]
mod memory;
mod outbox;
mod pass;
mod progress;
#[cfg(test)]
#[cfg(feature = "ssr")]
mod simulation;
mod status;
mod storage;
#[cfg(test)]
mod tests;
mod transport;
mod upgrade;

pub use account::{Erasure, Incident, LinkState, SharingMode};
pub use device::{Device, Identity, StoredGames};
pub use pass::SyncError;
pub use status::{SyncState, SyncStatus};
pub use storage::{Access, LocalTable, Storage, StorageError, Transaction};
pub use transport::{Reply, Request, Transport};
