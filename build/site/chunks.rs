//! Splits the chunks that load on demand (see `src/app/chunks.rs`) out of the page's wasm.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use crate::Result;

/// The splitter writes a file for each set of chunks that share code. Most are tiny, and each would
/// cost a round trip, so all the files under this size are packed into one download.
const SMALL_BYTES: usize = 16_000;

/// Writes the chunks and their loader script. Returns the main module and the chunks' paths.
pub fn split(wasm: &[u8], out_dir: &Path, assets: &Path) -> Result<(Vec<u8>, Vec<PathBuf>)> {
    let main = out_dir.join("first_screen.wasm");
    let mut options = wasm_split_cli_support::Options::new(wasm);
    options.output_dir = assets;
    options.main_out_path = &main;
    options.main_module = "./app.js";
    options.link_name = "./chunks.js";
    let chunks = wasm_split_cli_support::transform(options)?.split_modules;
    Ok((fs::read(main)?, chunks))
}

/// Prepares the chunks and their loader for download.
pub fn finish(chunks: &[PathBuf], assets: &Path, release: bool) -> Result {
    if release {
        for chunk in chunks {
            without_debug_names(chunk)?.emit_wasm_file(chunk)?;
        }
    }
    let script = assets.join("chunks.js");
    // Streaming needs the right media type, which not every static host sends.
    let loader = replace(
        &fs::read_to_string(&script)?,
        "WebAssembly.instantiateStreaming(src,",
        "WebAssembly.instantiate(await (await src).arrayBuffer(),",
    )?;
    Ok(fs::write(&script, pack(chunks, loader, assets)?)?)
}

/// Parses a wasm file without its debug names. Leptos's type names are so long that they would be
/// two thirds of a chunk's size.
pub fn without_debug_names(wasm: &Path) -> Result<walrus::Module> {
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    Ok(config.parse_file(wasm)?)
}

/// Concatenates the small chunks into packs. Returns the loader, changed to read from the packs.
fn pack(chunks: &[PathBuf], mut loader: String, assets: &Path) -> Result<String> {
    let saved_files = files_of("saved", &loader).ok_or("the loader has no chunk called `saved`")?;
    let mut packs = BTreeMap::<_, Vec<u8>>::new();
    for chunk in chunks {
        let (bytes, name) =
            (fs::read(chunk)?, chunk.file_stem().unwrap_or_default().to_string_lossy());
        // A returning player's board waits for the `saved` chunk, so that has its own pack.
        let file = match bytes.len() {
            _ if saved_files.contains(&name.to_string()) => "saved-chunks.bin",
            ..SMALL_BYTES => "small-chunks.bin",
            _ => continue,
        };
        let pack = packs.entry(file).or_default();
        let fetch = format!(r#"fetch(new URL("./{name}.wasm", import.meta.url))"#);
        let from_pack = format!("fromPack({file:?}, {}, {})", pack.len(), bytes.len());
        loader = replace(&loader, &fetch, &from_pack)?;
        pack.extend(bytes);
        fs::remove_file(chunk)?;
    }
    packs.into_iter().try_for_each(|(file, pack)| fs::write(assets.join(file), pack))?;
    Ok(format!("{loader}\n{}", include_str!("../from-pack.js")))
}

/// The names of a chunk's own file and of the shared files that it needs.
fn files_of(chunk: &str, loader: &str) -> Option<Vec<String>> {
    let (_, definition) = loader.split_once(&format!("__wasm_split_load_{chunk} ="))?;
    let (shared, _) = definition.split_once(", [")?.1.split_once(']')?;
    let shared = shared.split(", ").map(|name| name.trim_start_matches('_').to_owned());
    Some(shared.chain([format!("split_{chunk}")]).collect())
}

/// Like `str::replace`, but fails if the splitter's output has changed and `old` isn't there.
fn replace(loader: &str, old: &str, new: &str) -> Result<String> {
    if !loader.contains(old) {
        return Err(format!("the chunk loader has no `{old}`").into());
    }
    Ok(loader.replace(old, new))
}
