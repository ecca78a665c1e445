//! Replaces a file atomically, so that killing the process never leaves it half written.

use std::{fs, io, path::Path};

use anyhow::Context;

/// Calls `write` with a temporary path, which is `path` plus `temp_extension`, then renames that
/// file to `path`.
pub fn replace(
    path: &Path,
    temp_extension: &str,
    write: impl FnOnce(&Path) -> io::Result<()>,
) -> anyhow::Result<()> {
    let temp_path = path.with_added_extension(temp_extension);
    let replaced = write(&temp_path).and_then(|()| fs::rename(&temp_path, path));
    replaced.with_context(|| format!("cannot write {}", path.display()))
}
