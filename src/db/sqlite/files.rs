//! Detects when an SQLite database's files are removed or replaced while they are open.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// The paths of a database's files, and the inodes that they had when the database was opened.
pub struct SqliteFiles {
    /// The database, its write-ahead log and the log's index.
    paths: [PathBuf; 3],
    inodes: [Option<u64>; 3],
}

impl SqliteFiles {
    pub fn new(path: &Path) -> io::Result<Self> {
        let sibling = |suffix| sibling_path(path, suffix);
        let paths = [sibling("")?, sibling("-wal")?, sibling("-shm")?];
        let inodes = paths.each_ref().map(|path| inode(path));
        Ok(Self { paths, inodes })
    }

    /// Fails if a file has been removed or replaced. SQLite would keep writing to the old file, and
    /// those writes would be lost.
    pub fn check_not_replaced(&self) -> io::Result<()> {
        if self.paths.each_ref().map(|path| inode(path)) != self.inodes {
            return Err(io::Error::other("the database's files have been removed or replaced"));
        }
        Ok(())
    }
}

/// The database's path with a suffix. Symlinks are resolved first, as SQLite does for its own
/// files.
pub fn sibling_path(database: &Path, suffix: &str) -> io::Result<PathBuf> {
    let mut name = fs::canonicalize(database)?.into_os_string();
    name.push(suffix);
    Ok(name.into())
}

#[cfg(unix)]
fn inode(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().as_ref().map(std::os::unix::fs::MetadataExt::ino)
}

/// On other platforms an open file cannot be removed.
#[cfg(not(unix))]
fn inode(_: &Path) -> Option<u64> {
    None
}
