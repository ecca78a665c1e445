//! Allows only one server for each SQLite file. Two servers would not be notified of each other's
//! moves.

use std::{
    fs::{File, TryLockError},
    path::Path,
};

use super::files::sibling_path;
use crate::db::ownership::unusable_error;

/// An exclusive file lock, which the operating system releases however the process exits.
///
/// It uses a separate file, because closing any handle to the database file would release SQLite's
/// own locks.
pub struct ServerLock(File);

impl ServerLock {
    pub fn acquire(database: &Path) -> sqlx::Result<Self> {
        let path = sibling_path(database, "-lock")?;
        // Read access is enough to lock the file, which another user may have created.
        let file = File::open(&path).or_else(|_| File::create(&path))?;
        match file.try_lock() {
            Ok(()) => Ok(Self(file)),
            Err(TryLockError::WouldBlock) => Err(unusable_error(
                "another server is using this file. Stop that one, or use PostgreSQL for several servers",
            )),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    pub fn release(&self) {
        let _ = self.0.unlock();
    }
}
