//! The style sheets as one. The build script uses this file too.

use std::{fs, io, path::Path};

/// Cascade layers fix the sheets' precedence, so their order here matters only for being the same everywhere.
pub fn join(folder: &Path) -> io::Result<String> {
    let sheets = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut sheets = sheets.collect::<io::Result<Vec<_>>>()?;
    sheets.retain(|sheet| sheet.extension().is_some_and(|extension| extension == "css"));
    sheets.sort();
    let mut css = String::from("@layer base, components, pages, preferences;\n");
    for sheet in sheets {
        css += &fs::read_to_string(sheet)?;
    }
    Ok(css)
}
