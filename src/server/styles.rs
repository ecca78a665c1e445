//! The style sheets as one. The build script uses this file too.

use std::{fs, io, path::Path};

pub const FIRST_SCREEN: &[&str] = &["style"];
/// A page's own rules come after those that it shares, and so can override them.
pub const ON_DEMAND: &[&str] = &["style/on-demand/shared", "style/on-demand"];

/// Within a folder the sheets go by name, so as to be in the same order everywhere.
pub fn join(root: &Path, folders: &[&str]) -> io::Result<String> {
    let mut css = String::from("@layer base, components, pages, preferences;\n");
    for folder in folders {
        let sheets = fs::read_dir(root.join(folder))?;
        let mut sheets = sheets.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        sheets.retain(|sheet| sheet.extension().is_some_and(|extension| extension == "css"));
        sheets.sort();
        for sheet in sheets {
            css += &fs::read_to_string(sheet)?;
        }
    }
    Ok(css)
}
