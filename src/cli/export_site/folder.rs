//! Writes the exported site into a folder, overwriting only files that an earlier export wrote.

use std::{collections::BTreeSet, fs, io::ErrorKind, path::Path};

use anyhow::{Context, bail};
use sha2::{Digest, Sha256};

use super::legacy;
use crate::{cli::atomic_file, formats::hex};

/// The list of every file that an export has written to the folder, as `SHA-256  NAME` lines. The
/// hash distinguishes an exported file from a file that the user has edited or replaced.
const FILE_LIST: &str = ".fourfall-export";
const FILE_LIST_HEADER: &str =
    "# Written by fourfall export-site, which overwrites only these files.\n";

/// Writes the files in order. Writes nothing if that would overwrite a file that no export wrote.
pub fn write(folder: &Path, files: &[(String, impl AsRef<[u8]>)]) -> anyhow::Result<()> {
    let mut list = read_list(folder)?;
    let has_legacy_export = read_if_exists(folder, legacy::SERVICE_WORKER)?.is_some_and(|script| {
        !list.contains(&list_entry(legacy::SERVICE_WORKER, &script))
            && legacy::is_export_file(legacy::SERVICE_WORKER, &script, &sha256(&script))
    });
    let mut conflicts = Vec::new();
    for (name, contents) in files {
        list.insert(list_entry(name, contents.as_ref()));
        let Some(existing) = read_if_exists(folder, name)? else { continue };
        if has_legacy_export && legacy::is_export_file(name, &existing, &sha256(&existing)) {
            list.insert(list_entry(name, &existing));
        }
        if !list.contains(&list_entry(name, &existing)) {
            conflicts.push(name.as_str());
        }
    }
    if !conflicts.is_empty() {
        bail!(conflict_message(folder, &conflicts));
    }
    // The list is written first and keeps its old entries, so that an interrupted export can be run
    // again.
    let lines: String = list.into_iter().map(|entry| entry + "\n").collect();
    write_atomically(&folder.join(FILE_LIST), format!("{FILE_LIST_HEADER}{lines}").as_bytes())?;
    files.iter().try_for_each(|(name, bytes)| write_atomically(&folder.join(name), bytes.as_ref()))
}

fn conflict_message(folder: &Path, names: &[&str]) -> String {
    let paths: String =
        names.iter().map(|name| format!("\n  {}", folder.join(name).display())).collect();
    format!(
        "nothing was written, because it would overwrite files that an earlier export didn't write, or that have been changed since. Move them away, or export to another folder:{paths}"
    )
}

fn read_list(folder: &Path) -> anyhow::Result<BTreeSet<String>> {
    let Some(bytes) = read_if_exists(folder, FILE_LIST)? else { return Ok(BTreeSet::new()) };
    let text = String::from_utf8_lossy(&bytes);
    let entries = text.strip_prefix(FILE_LIST_HEADER);
    let entries = entries.with_context(|| conflict_message(folder, &[FILE_LIST]))?;
    Ok(entries.lines().map(String::from).collect())
}

fn list_entry(name: &str, contents: &[u8]) -> String {
    format!("{}  {name}", sha256(contents))
}

fn sha256(contents: &[u8]) -> String {
    hex(&Sha256::digest(contents))
}

/// Returns `None` if nothing exists at the path. Fails if the path is a folder or a broken link, or
/// if one of its parents is a file.
fn read_if_exists(folder: &Path, name: &str) -> anyhow::Result<Option<Vec<u8>>> {
    let path = folder.join(name);
    match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => Ok(None),
        read => read.map(Some).with_context(|| format!("cannot write {}", path.display())),
    }
}

/// A half-written file would not match its hash in the list, and would block the next export.
fn write_atomically(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    atomic_file::replace(path, "fourfall-tmp", |temp_path| {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(temp_path, contents)
    })
}
