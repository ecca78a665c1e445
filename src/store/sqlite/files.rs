//! The database's files, seen from outside SQLite.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

pub struct Files {
    /// The database, its log and the log's index.
    paths: [PathBuf; 3],
    identities: [Option<u64>; 3],
    /// Closing any handle on a file drops every lock that the process has on it, SQLite's too. So this one is
    /// opened once, and closed after the last connection.
    database: Mutex<Option<File>>,
}

impl Files {
    pub fn at(path: &Path) -> io::Result<Self> {
        // SQLite keeps the log beside the file that a link leads to.
        let path = fs::canonicalize(path)?;
        let paths = ["", "-wal", "-shm"].map(|suffix| {
            let mut name = path.clone().into_os_string();
            name.push(suffix);
            PathBuf::from(name)
        });
        let identities = paths.each_ref().map(|path| identity(path));
        Ok(Self { paths, identities, database: Mutex::default() })
    }

    /// SQLite goes on writing to files that have been removed or replaced, and all that it writes is lost.
    pub fn check_in_place(&self) -> io::Result<()> {
        if self.paths.each_ref().map(|path| identity(path)) == self.identities {
            Ok(())
        } else {
            Err(io::Error::other("the database's files have been removed or replaced"))
        }
    }

    pub fn log_is_empty(&self) -> io::Result<bool> {
        Ok(fs::metadata(&self.paths[1])?.len() == 0)
    }

    pub fn with_database<T>(&self, work: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
        let mut database = self.database.lock().unwrap_or_else(PoisonError::into_inner);
        let file = match &mut *database {
            Some(file) => file,
            None => database.insert(File::options().read(true).write(true).open(&self.paths[0])?),
        };
        self.check_in_place()?;
        work(file)
    }

    pub fn close(&self) {
        self.database.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().as_ref().map(std::os::unix::fs::MetadataExt::ino)
}

/// Elsewhere a file that is open cannot be removed.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<u64> {
    None
}
