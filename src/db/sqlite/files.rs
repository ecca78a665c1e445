//! The database's files, seen from outside SQLite.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub struct Files {
    /// The database, its log and the log's index.
    paths: [PathBuf; 3],
    identities: [Option<u64>; 3],
}

impl Files {
    pub fn at(path: &Path) -> io::Result<Self> {
        let paths = [beside(path, "")?, beside(path, "-wal")?, beside(path, "-shm")?];
        let inodes = paths.each_ref().map(|path| inode(path));
        Ok(Self { paths, identities: inodes })
    }

    /// SQLite goes on writing to files that have been removed or replaced, and all that it writes is lost.
    pub fn check_in_place(&self) -> io::Result<()> {
        if self.paths.each_ref().map(|path| inode(path)) == self.identities {
            Ok(())
        } else {
            Err(io::Error::other("the database's files have been removed or replaced"))
        }
    }
}

/// The database's path with a suffix. As for SQLite's own files, that is beside the file that a link leads to.
pub fn beside(database: &Path, suffix: &str) -> io::Result<PathBuf> {
    let mut name = fs::canonicalize(database)?.into_os_string();
    name.push(suffix);
    Ok(name.into())
}

#[cfg(unix)]
fn inode(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().as_ref().map(std::os::unix::fs::MetadataExt::ino)
}

/// Elsewhere a file that is open cannot be removed.
#[cfg(not(unix))]
fn inode(_: &Path) -> Option<u64> {
    None
}
