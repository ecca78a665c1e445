//! Writes a site into a folder, without overwriting anyone else's files.

use std::{
    collections::BTreeSet,
    fs,
    io::{self, ErrorKind},
    path::Path,
};

use anyhow::{Context, bail};
use sha2::{Digest, Sha256};

use super::unlisted;

/// The list of every file that an export has written to the folder, as `SHA-256  NAME` lines.
/// The hash tells our file from one that someone has since put in its place.
const LIST: &str = ".fourfall-export";
const LIST_HEADER: &str = "# Written by fourfall export-site, which overwrites only these files.\n";

/// Writes the files in order, or none of them if someone else's file is in the way.
pub fn write(folder: &Path, files: &[(String, impl AsRef<[u8]>)]) -> anyhow::Result<()> {
    let mut list = read_list(folder)?;
    let has_legacy_export = read(folder, unlisted::SERVICE_WORKER)?.is_some_and(|script| {
        !list.contains(&entry(unlisted::SERVICE_WORKER, &script))
            && unlisted::wrote(unlisted::SERVICE_WORKER, &script, &sha256(&script))
    });
    let mut conflicts = Vec::new();
    for (name, contents) in files {
        list.insert(entry(name, contents.as_ref()));
        let Some(existing) = read(folder, name)? else { continue };
        if has_legacy_export && unlisted::wrote(name, &existing, &sha256(&existing)) {
            list.insert(entry(name, &existing));
        }
        if !list.contains(&entry(name, &existing)) {
            conflicts.push(name.as_str());
        }
    }
    if !conflicts.is_empty() {
        bail!(refusal(folder, &conflicts));
    }
    // The list goes first and keeps its old entries, so that an interrupted export can be run again.
    let lines: String = list.into_iter().map(|entry| entry + "\n").collect();
    replace(&folder.join(LIST), format!("{LIST_HEADER}{lines}").as_bytes())?;
    files.iter().try_for_each(|(name, contents)| replace(&folder.join(name), contents.as_ref()))
}

fn refusal(folder: &Path, names: &[&str]) -> String {
    let paths: String =
        names.iter().map(|name| format!("\n  {}", folder.join(name).display())).collect();
    format!(
        "nothing was written, because it would overwrite files that an earlier export didn't write, or that have been changed since. Move them away, or export to another folder:{paths}"
    )
}

fn read_list(folder: &Path) -> anyhow::Result<BTreeSet<String>> {
    let Some(bytes) = read(folder, LIST)? else { return Ok(BTreeSet::new()) };
    let text = String::from_utf8_lossy(&bytes);
    let entries = text.strip_prefix(LIST_HEADER).with_context(|| refusal(folder, &[LIST]))?;
    Ok(entries.lines().map(String::from).collect())
}

fn entry(name: &str, contents: &[u8]) -> String {
    format!("{}  {name}", sha256(contents))
}

fn sha256(contents: &[u8]) -> String {
    Sha256::digest(contents).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// `None` if the name is free. A folder, a broken link or a file in place of a parent is an error.
fn read(folder: &Path, name: &str) -> anyhow::Result<Option<Vec<u8>>> {
    let path = folder.join(name);
    match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot write {}", path.display())),
    }
}

/// In one step, because a half-written file would look like someone else's.
fn replace(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let try_write = || -> io::Result<()> {
        let temp_path = path.with_added_extension("fourfall-tmp");
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&temp_path, contents)?;
        fs::rename(temp_path, path)
    };
    try_write().with_context(|| format!("cannot write {}", path.display()))
}
