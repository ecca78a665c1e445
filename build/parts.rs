//! Cuts the parts that load on demand (see `src/ui/parts.rs`) out of the page's wasm.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{Result, shrink};

/// Code that parts share comes in a file for each set of them. Most of those are tiny, and on a
/// slow connection each would cost a round trip, so all under this size travel as one.
const SMALL: usize = 16_000;

/// Writes the parts and their loader, and returns the rest.
pub fn split(wasm: &[u8], out_dir: &Path, assets: &Path, release: bool) -> Result<Vec<u8>> {
    let (rest, script) = (out_dir.join("first_screen.wasm"), assets.join("parts.js"));
    let mut options = wasm_split_cli_support::Options::new(wasm);
    options.output_dir = assets;
    options.main_out_path = &rest;
    options.main_module = "./app.js";
    options.link_name = "./parts.js";
    let parts = wasm_split_cli_support::transform(options)?.split_modules;
    if release {
        parts.iter().try_for_each(|part| shrink::remove_names(part))?;
    }
    // Streaming needs the right media type, which not every file host sends.
    let loader = replace(
        &fs::read_to_string(&script)?,
        "WebAssembly.instantiateStreaming(src,",
        "WebAssembly.instantiate(await (await src).arrayBuffer(),",
    )?;
    fs::write(&script, pack_the_small(&parts, loader, assets)?)?;
    if release {
        shrink::text(&script)?;
    }
    Ok(fs::read(rest)?)
}

/// Returns the loader, changed to find them in the pack.
fn pack_the_small(parts: &[PathBuf], mut loader: String, assets: &Path) -> Result<String> {
    let mut pack = Vec::new();
    for part in parts {
        let (bytes, name) = (fs::read(part)?, part.file_name().unwrap_or_default().display());
        let fetch = format!(r#"fetch(new URL("./{name}", import.meta.url))"#);
        if bytes.len() < SMALL {
            let from_pack = format!("fromPack({}, {})", pack.len(), bytes.len());
            loader = replace(&loader, &fetch, &from_pack)?;
            pack.extend(bytes);
            fs::remove_file(part)?;
        }
    }
    fs::write(assets.join("small-parts.bin"), pack)?;
    Ok(format!("{loader}\n{}", include_str!("from-pack.js")))
}

fn replace(loader: &str, old: &str, new: &str) -> Result<String> {
    if !loader.contains(old) {
        return Err(format!("the loader of the page's parts has no `{old}`").into());
    }
    Ok(loader.replace(old, new))
}
