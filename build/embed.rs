//! Gathers the site's files, compresses them, and lists them for the server to include.

use std::{
    fmt::Write as _,
    fs,
    path::{Path, PathBuf},
};

use crate::Result;

#[path = "../src/server/compress.rs"]
mod compress;

pub fn copy_public(site: &Path) -> Result {
    for file in files_under(Path::new("public"))? {
        if !file.to_string_lossy().ends_with(".d.ts") {
            let copy = site.join(file.strip_prefix("public")?);
            fs::create_dir_all(copy.parent().unwrap_or(site))?;
            fs::write(copy, fs::read(file)?)?;
        }
    }
    Ok(())
}

/// Cascade layers fix the sheets' precedence, so their order here does not matter.
pub fn join_styles(output: &Path) -> Result {
    let mut css = String::from("@layer base, components, pages, preferences;\n");
    for file in files_under(Path::new("style"))? {
        css += &fs::read_to_string(file)?;
    }
    Ok(fs::write(output, css)?)
}

pub fn write_table(site: &Path, output: &Path, release: bool) -> Result {
    let mut table = String::from("&[\n");
    for file in files_under(site)? {
        let name = file.strip_prefix(site)?.to_string_lossy().replace('\\', "/");
        let (plain, file) = (fs::read(&file)?, file.display().to_string());
        let (brotli, gzip) = (format!("{file}.br"), format!("{file}.gz"));
        fs::write(&brotli, compress::brotli(&plain, release)?)?;
        fs::write(&gzip, compress::gzip(&plain, release)?)?;
        let [plain, brotli, gzip] =
            [file, brotli, gzip].map(|path| format!("include_bytes!({path:?})"));
        writeln!(
            table,
            "Embedded {{ name: {name:?}, plain: {plain}, brotli: {brotli}, gzip: {gzip} }},"
        )?;
    }
    Ok(fs::write(output, table + "]")?)
}

/// In a fixed order, so that the same sources give the same version everywhere.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path)?);
        } else if !path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.')) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
