//! Compresses the site's files, and writes the table of `include_bytes!` that the server embeds.

use std::{
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::{Path, PathBuf},
    thread,
};

use crate::Result;

#[path = "../../src/server/site/compress.rs"]
mod compress;

const CACHE: &str = "compressed";

/// Compresses a file into the cache, so that `write_table` finds it there.
pub fn precompress(file: &Path, out_dir: &Path) -> Result {
    fs::create_dir_all(out_dir.join(CACHE))?;
    compressed(&fs::read(file)?, &out_dir.join(CACHE)).map(drop)
}

/// Writes `embedded.rs`. Only a release build compresses the files.
pub fn write_table(site: &Path, files: &[PathBuf], out_dir: &Path, release: bool) -> Result {
    let cache = out_dir.join(CACHE);
    fs::create_dir_all(&cache)?;
    let rows = thread::scope(|scope| {
        let cache = release.then_some(cache.as_path());
        let rows: Vec<_> =
            files.iter().map(|file| scope.spawn(move || row(site, file, cache))).collect();
        let finished = rows.into_iter().map(|row| row.join().map_err(|_| "compression failed")?);
        finished.collect::<Result<String>>()
    })?;
    for entry in fs::read_dir(&cache)? {
        let file = entry?.path();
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

/// The path of a file that holds these bytes compressed with brotli. Files are cached by a hash of
/// their contents, because most don't change between builds.
fn compressed(plain: &[u8], cache: &Path) -> Result<PathBuf> {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(plain);
    let [complete, partial] = ["br", "part"].map(|kind| cache.join(format!("{hash:016x}.{kind}")));
    if !complete.exists() {
        // Write and then rename, so that an interrupted build leaves no truncated file in the cache.
        fs::write(&partial, compress::brotli(plain)?)?;
        fs::rename(partial, &complete)?;
    }
    Ok(complete)
}

fn include(file: &Path) -> String {
    format!("include_bytes!({:?})", file.display().to_string())
}
