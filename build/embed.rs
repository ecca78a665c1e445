//! Gathers the site's files, compresses them, and lists them for the server to include.

use std::{
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::{Path, PathBuf},
    thread,
};

use crate::Result;

#[path = "../src/server/site/compress.rs"]
mod compress;
#[path = "../src/server/site/styles.rs"]
mod styles;

pub const BOOK: &str = "book.bin";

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

pub fn join_styles(assets: &Path) -> Result {
    for (folders, name) in [(styles::FIRST_SCREEN, "app.css"), (styles::ON_DEMAND, "on-demand.css")]
    {
        fs::write(assets.join(name), styles::join(Path::new("."), folders)?)?;
    }
    Ok(())
}

/// Does part of `write_table`'s work while a core is free. The book takes as long as all the rest.
pub fn compress_ahead(files: &[PathBuf], out_dir: &Path) -> Result {
    let cache = cache_folder(out_dir)?;
    files.iter().try_for_each(|file| compressed(&fs::read(file)?, &cache).map(drop))
}

fn cache_folder(out_dir: &Path) -> Result<PathBuf> {
    let cache = out_dir.join("compressed");
    fs::create_dir_all(&cache)?;
    Ok(cache)
}

/// Writes `embedded.rs`. Only a release is compressed.
pub fn write_table(site: &Path, out_dir: &Path, release: bool) -> Result {
    let cache = cache_folder(out_dir)?;
    let files = files_under(site)?;
    let rows = thread::scope(|scope| {
        let cache = release.then_some(cache.as_path());
        let rows: Vec<_> =
            files.iter().map(|file| scope.spawn(move || row(site, file, cache))).collect();
        let finished = rows.into_iter().map(|row| row.join().map_err(|_| "compression failed")?);
        finished.collect::<Result<String>>()
    })?;
    for file in files_under(&cache)? {
        if !rows.contains(&include(&file)) {
            fs::remove_file(file)?;
        }
    }
    Ok(fs::write(out_dir.join("embedded.rs"), format!("&[\n{rows}]"))?)
}

fn row(site: &Path, file: &Path, cache: Option<&Path>) -> Result<String> {
    let name = file.strip_prefix(site)?.to_string_lossy().replace('\\', "/");
    let contents = match cache {
        Some(cache) => {
            format!("Embedded::Brotli({})", include(&compressed(&fs::read(file)?, cache)?))
        }
        None => format!("Embedded::Plain({})", include(file)),
    };
    Ok(format!("({name:?}, {contents}),\n"))
}

/// The file that holds these bytes in brotli. It is kept by content, as most outlast a change.
fn compressed(plain: &[u8], cache: &Path) -> Result<PathBuf> {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(plain);
    let [whole, partial] = ["br", "part"].map(|kind| cache.join(format!("{hash:016x}.{kind}")));
    if !whole.exists() {
        // A build that is cut short must not leave half a file under the name that marks it as done.
        fs::write(&partial, compress::brotli(plain)?)?;
        fs::rename(partial, &whole)?;
    }
    Ok(whole)
}

fn include(file: &Path) -> String {
    format!("include_bytes!({:?})", file.display().to_string())
}

/// In a fixed order, so that the same sources give the same version everywhere.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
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
