//! Builds the site's static files in `OUT_DIR/site`, and lists them for the server to embed.

mod chunks;
mod embed;
#[path = "../../src/server/site/minify.rs"]
mod minify;
#[path = "../../src/server/site/styles.rs"]
mod styles;
mod wasm;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use crate::Result;

/// The sources of the wasm. An edit to `src/server`, `src/db` or `src/cli` doesn't rebuild it.
const WASM_SOURCES: [&str; 7] = ["lib.rs", "app", "engine", "formats", "i18n", "model", "worker"];

pub fn build(out_dir: &Path) -> Result {
    let sources = WASM_SOURCES.map(|source| format!("src/{source}"));
    for input in
        sources.iter().map(String::as_str).chain(["public", "data", "Cargo.toml", "Cargo.lock"])
    {
        println!("cargo::rerun-if-changed={input}");
    }
    let release = env::var("PROFILE")? == "release";
    let (site, assets) = (out_dir.join("site"), out_dir.join("site/assets"));
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    copy_static_files(&site)?;
    // The development server reads the styles from disk for each request.
    if !cfg!(live_reload) {
        println!("cargo::rerun-if-changed=style");
        let root = Path::new(".");
        fs::write(assets.join("app.css"), styles::join(root, styles::FIRST_SCREEN)?)?;
        fs::write(assets.join("on-demand.css"), styles::join(root, styles::ON_DEMAND)?)?;
    }
    // The book takes as long to compress as all the other files together.
    let compress_book =
        || if release { embed::precompress(&site.join("book.bin"), out_dir) } else { Ok(()) };
    match wasm::reason_to_skip()? {
        None => wasm::build(out_dir, &assets, release, compress_book)?,
        Some(reason) if release && !wasm::is_clippy() => return Err(reason.into()),
        // Tests and lints don't need the wasm. `serve` does, and fails with this reason.
        Some(reason) => println!("cargo::rustc-env=FOURFALL_WHY_NO_WASM={reason}"),
    }
    let files = files_under(&site)?;
    for file in &files {
        if release
            && file.extension().is_some_and(|extension| extension == "js" || extension == "css")
        {
            fs::write(file, minify::minify(&fs::read_to_string(file)?))?;
        }
    }
    embed::write_table(&site, &files, out_dir, release)
}

fn copy_static_files(site: &Path) -> Result {
    for file in files_under(Path::new("public"))? {
        if !file.to_string_lossy().ends_with(".d.ts") {
            let copy = site.join(file.strip_prefix("public")?);
            fs::create_dir_all(copy.parent().unwrap_or(site))?;
            // Not `fs::copy`, which would keep a read-only source's permissions.
            fs::write(copy, fs::read(file)?)?;
        }
    }
    let assets = ["lessons.txt", "puzzles.txt", "daily-puzzles.txt", "rush-puzzles.txt"];
    for (name, folder) in assets.map(|name| (name, "assets")).into_iter().chain([("book.bin", "")])
    {
        fs::write(site.join(folder).join(name), fs::read(Path::new("data").join(name))?)?;
    }
    Ok(())
}

/// Lists a folder recursively, without hidden files. The list is sorted, so that the same sources
/// give the same version hash on every machine.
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
