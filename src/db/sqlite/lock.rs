//! One server for each SQLite file. Two would not hear of each other's moves.

use std::{
    fs::{File, TryLockError},
    path::Path,
};

use super::files::beside;
use crate::db::ownership::unusable;

/// A lock that ends with the process, however that ends.
///
/// It is on a file of its own, because closing any handle on the database would drop SQLite's locks on it.
pub struct ServerLock(File);

impl ServerLock {
    pub fn take(database: &Path) -> sqlx::Result<Self> {
        let path = beside(database, "-lock")?;
        // Reading is enough to lock it, and another user may have made it.
        let file = File::open(&path).or_else(|_| File::create(&path))?;
        match file.try_lock() {
            Ok(()) => Ok(Self(file)),
            Err(TryLockError::WouldBlock) => Err(unusable(
                "another server is using this file. Stop that one, or use PostgreSQL for several servers",
            )),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    pub fn release(&self) {
        let _ = self.0.unlock();
    }
}
