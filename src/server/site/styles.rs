//! Concatenates the style sheets. The build script includes this file too.

use std::{fs, io, path::Path};

/// The folders of the styles that are inlined in every page.
pub const FIRST_SCREEN: &[&str] = &["style"];
/// The folders of the styles that load on demand. Shared rules come first, so that a page's own
/// rules can override them.
pub const ON_DEMAND: &[&str] = &["style/on-demand/shared", "style/on-demand"];

/// Concatenates the CSS files in `folders`. The files in each folder are sorted by name, so that
/// the order is the same on every platform.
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
