//! Cuts the parts that load on demand (see `src/app/chunks.rs`) out of the page's wasm.

use std::{
    collections::BTreeMap,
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
    fs::write(&script, pack(&parts, loader, assets)?)?;
    if release {
        shrink::text(&script)?;
    }
    Ok(fs::read(rest)?)
}

/// Returns the loader, changed to find them in their packs.
fn pack(parts: &[PathBuf], mut loader: String, assets: &Path) -> Result<String> {
    let for_saved = needs_of("saved", &loader).ok_or("the loader has no part called `saved`")?;
    let mut packs = BTreeMap::<_, Vec<u8>>::new();
    for part in parts {
        let (bytes, name) =
            (fs::read(part)?, part.file_stem().unwrap_or_default().to_string_lossy());
        // A returning player's board waits for this one, so it has a pack to itself.
        let file = match bytes.len() {
            _ if for_saved.contains(&name.to_string()) => "saved-parts.bin",
            ..SMALL => "small-parts.bin",
            _ => continue,
        };
        let pack = packs.entry(file).or_default();
        let fetch = format!(r#"fetch(new URL("./{name}.wasm", import.meta.url))"#);
        let from_pack = format!("fromPack({file:?}, {}, {})", pack.len(), bytes.len());
        loader = replace(&loader, &fetch, &from_pack)?;
        pack.extend(bytes);
        fs::remove_file(part)?;
    }
    packs.into_iter().try_for_each(|(file, pack)| fs::write(assets.join(file), pack))?;
    Ok(format!("{loader}\n{}", include_str!("from-pack.js")))
}

/// The names of a part's own file and of those that it shares.
fn needs_of(part: &str, loader: &str) -> Option<Vec<String>> {
    let (_, definition) = loader.split_once(&format!("__wasm_split_load_{part} ="))?;
    let (shared, _) = definition.split_once(", [")?.1.split_once(']')?;
    let shared = shared.split(", ").map(|name| name.trim_start_matches('_').to_owned());
    Some(shared.chain([format!("split_{part}")]).collect())
}

fn replace(loader: &str, old: &str, new: &str) -> Result<String> {
    if !loader.contains(old) {
        return Err(format!("the loader of the page's parts has no `{old}`").into());
    }
    Ok(loader.replace(old, new))
}
